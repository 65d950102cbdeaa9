import fc from 'fast-check';
import {expect, test} from 'vitest';
import {holesOf, makeBoard} from '../../../source/rules/board.js';
import {lattices} from '../../../source/rules/lattice.js';
import {formatPuzzle} from '../../../source/text/boards/format-puzzle.js';
import {parsePuzzle} from '../../../source/text/boards/parse-puzzle.js';
import {catalogue, cataloguePuzzle} from '../../../source/text/catalogue.js';
import {printable} from '../../../source/text/printable.js';
import {lines, plus, read, refusalOf, triangle} from './support.js';

const puzzleIn = text => parsePuzzle(lines(text)).puzzle;

test('a file says its format, name, lattice and goal', () => {
	expect(formatPuzzle(cataloguePuzzle('triangle-4'))).toBe(
		lines('format: 1/name: Triangle 4/lattice: triangular/max-pegs: 1//   O/  . O/ O O O/O O O O/'),
	);
});

test('every puzzle of the catalogue reads back as it was written', () => {
	for (const puzzle of catalogue.map(({name}) => cataloguePuzzle(name))) {
		expect(parsePuzzle(formatPuzzle(puzzle))).toEqual({puzzle, notes: []});
	}
});

/** Cells at random, or on every second or third row and column only, and one line of three. */
const boards = fc
	.record({
		lattice: fc.constantFrom(...lattices),
		points: fc.array(fc.tuple(fc.nat(9), fc.nat(9)), {maxLength: 90, size: 'max'}),
		keep: fc.constantFrom(0, 1, 3, 90),
		stretch: fc.tuple(fc.nat(3), fc.nat(3)),
		line: fc.constantFrom([1, 0], [0, 1]),
		origin: fc.tuple(fc.nat(6), fc.nat(6)),
	})
	.map(({lattice, points, keep, stretch, line, origin}) => {
		const three = [0, 1, 2].map(step => origin.map((at, axis) => at + step * line[axis]));
		const others = points.slice(0, keep).map(point => point.map((at, axis) => at * stretch[axis]));
		const cells = [...new Map([...three, ...others].map(point => [point.join(), point])).values()];
		return makeBoard(
			lattice,
			cells.map(([x, y]) => ({x: lattice === 'triangular' ? 2 * x - y : x, y})),
		);
	});

const names = fc
	.oneof(
		fc.string({unit: 'grapheme-ascii'}),
		fc.string({unit: 'grapheme'}).map(name => printable(name).replaceAll('\uFFFD', '')),
		fc.constantFrom(
			'OO.',
			'# 1 // two',
			'goal:',
			'Goal Post',
			'Diagonal solitaire',
			'vacant: [3, 3]',
			'a & b & c <br>',
			'no\u00A0break\u200Bhere\uFFFF',
			'Finish in the centre, diagonals allowed',
			'"Cross",',
			'X = peg, O = empty',
			'[1,1,0],[1,1,1]',
			'"a" "bcd"',
			'3x1:PPH',
			'né 十字 🔴',
		),
	)
	.map(name => name.trim() || undefined);

const puzzles = boards.chain(board => {
	const positions = fc.subarray(holesOf(board));
	const goal = fc.oneof(
		fc.record({maxPegs: fc.integer({min: 1, max: 300})}),
		fc.record({finish: positions}),
	);
	return fc.record({name: names, board: fc.constant(board), start: positions, goal});
});

test('any puzzle reads back as it was written', () => {
	fc.assert(
		fc.property(puzzles, puzzle => {
			expect(parsePuzzle(formatPuzzle(puzzle))).toEqual({puzzle, notes: []});
		}),
		{seed: 1, numRuns: 300},
	);
});

test.each(lattices)('the longest row and column on the %s lattice read back', lattice => {
	for (const step of lattice === 'triangular'
		? [
				[2, 0],
				[1, 1],
			]
		: [
				[1, 0],
				[0, 1],
			]) {
		const board = makeBoard(
			lattice,
			Array.from({length: 256}, (_, at) => ({x: at * step[0], y: at * step[1]})),
		);
		const puzzle = {board, start: [0, 1], goal: {finish: [2, 3, 4, 5]}};
		expect(parsePuzzle(formatPuzzle(puzzle)).puzzle).toEqual(puzzle);
	}
});

test.each([
	['OO.O', {maxPegs: 1}],
	['finish: 1/OO.O', {finish: [1]}],
	['OO.O/Finish: d1, 0  # both ends', {finish: [0, 3]}],
	['OO.O//finish: any', {maxPegs: 1}],
	[`finish: center/${plus}`, {finish: [16]}],
	['max-pegs: 2/OO.O', {maxPegs: 2}],
	['OO.O/goal:/.O..', {finish: [1]}],
	['OO.O//goal://. O . .', {finish: [1]}],
	['**o*/goal:/o*oo', {finish: [1]}],
	['xxo/xxx/xxx/goal:/ooo/oxo/ooo', {finish: [4]}],
	['O/OO/O.O/OOOO/goal:/./../.../..O.', {finish: [8]}],
])('%s has the goal %j', (text, goal) => {
	expect(puzzleIn(text).goal).toEqual(goal);
});

test.each([
	['format: 1/O O ./O O O', 'square OO./OOO'],
	['format: 1/  O/OO./  O', 'square XXO/OO./XXO'],
	['lattice: Diagonal/oo./ooo', 'diagonal OO./OOO'],
	[`format: 1/${triangle}`, `triangular ${triangle}`],
	['lattice: triangular/O/OO/O.O/OOOO/OOOOO', `triangular ${triangle}`],
	['lattice: square/O/OO/O.O/OOOO', 'square OXXX/OOXX/O.OX/OOOO'],
	['format: 1/legend: peg=x, empty=o, wall=./.xxo/xxxx', 'square XOO./OOOO'],
	[
		'format: 1/..XXX../..XXX../XXXOXXX/XXXXXXX/XXXXXXX/..XXX../..XXX../OOO',
		'square ..XXX../..XXX../XXXOXXX/XXXXXXX/XXXXXXX/..XXX../..XXX../OOOXXXX',
	],
])('%s is taken as drawn', (text, expected) => {
	expect(read(lines(text))).toBe(expected);
});

test('options override headers', () => {
	const text = lines('lattice: square/legend: peg=a,empty=b/aab');
	expect(read(text, {lattice: 'diagonal', legend: 'peg=b,empty=a'})).toBe('diagonal ..O');
});

test('each puzzle of several keeps its own headers', () => {
	const wanted = ['cross', 'triangle', 'french'].map(cataloguePuzzle);
	const text = wanted.map(formatPuzzle).join('');
	expect([1, 2, 3].map(pick => parsePuzzle(text, {pick}).puzzle)).toEqual(wanted);
});

test('a name loses its control characters', () => {
	expect(puzzleIn('name: a\u001B[2Jb\u0007\u009B/OO.').name).toBe('ab');
});

test.each([
	['format: 2/whatever: next', /^line 1, column 9: .*format 2.*update/],
	['format: one/OO.', /not a format number/],
	['format: 1/**o', /^line 2, column 1: "\*"/],
	['format: 1/OO./abcd', /^line 3/],
	['lattice: hex/OO.', /^line 1, column 10: .*square, triangular or diagonal/],
	['latice: square/OO.', /did you mean "lattice:"/],
	['name: a/name: b/OO.', /^line 2: .*second name/],
	['finish: 9/OO.', /^line 1, column 9: there is no hole 9/],
	['max-pegs: 0/OO.', /whole number from 1/],
	['finish: 2/max-pegs: 1/OO.', /^line 2: .*two goals/],
	['OO./goal:', /^line 2.*second picture/],
	['OO./goal:/..O.', /^line 3.*other holes/],
	['lattice: square/OXOX.', /no three holes/],
	['goal:/.O..//OO.O', /^line 1: .*start first/],
	['name: nothing', /no board/],
])('%s is refused', (text, message) => {
	expect(refusalOf(() => puzzleIn(text))).toMatch(message);
});
