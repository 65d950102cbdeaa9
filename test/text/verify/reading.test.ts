// What the manual promises of formats, typed jumps, namings and pictures.
import {describe, expect, test} from 'vitest';
import {positionsAlong} from '../../../source/rules/position.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {holeNames, notations} from '../../../source/text/notation.js';
import {checkSolutions, gameIn} from '../../../source/text/verify/check.js';

const triangle = cataloguePuzzle('triangle');
const english = cataloguePuzzle('english');

function read(text, options?, puzzle = triangle) {
	const {verdict, problem} = checkSolutions(puzzle, text, options).deciding;
	return problem ?? verdict.jumps.map(({from, over, into}) => `${from}-${over}-${into}`).join(' ');
}

const opening = '3-1-0 5-4-3 0-2-5';
const solution = `${opening} 6-3-1 9-5-2 11-7-4 12-8-5 1-4-8 2-5-9 14-9-5 5-8-12 13-12-11 10-11-12`;
const game = checkSolutions(triangle, solution).deciding.verdict.jumps;

describe('a format', () => {
	test.each([
		['Move {}: {from} to {into}', 'Go! Move 1:  3 to 0, Move two: 5\tto 3\nMove 3: 0 to 5. 9 to 2'],
		['do {from} {over}', 'do 3 1\nundo 3 1\ndo 5 4\n# do 9 5\ndo 0 2 // do 9 5'],
		['.{from}*({into}|', '.3*(0| .5*(3| x9(2 .0*(5|'],
		['{direction} from {from}', 'NE from 3; left from 5; Down-Right from 0'],
		['r{from} c{from} > r{into} c{into}', 'r2 c0 > r0 c0 r2 c2 > r2 c0 r0 c0 > r2 c2', 'rowcol0'],
		['{from}{from}{}{into}{into}', '31 to 11 33 to 31 11 to 33', 'rowcol1'],
	])('%j is literal, and matches anywhere', (format, text, notation) => {
		expect(read(text, {format, notation})).toBe(opening);
	});

	test('is believed', () => {
		expect(read('0 x 3', {format: '{from} x {into}'})).toMatch(/^jump 1 .*no peg in 0/);
	});

	test.each([
		['{from}', undefined, /needs \{from\}, and one of/],
		['{over} {into}', undefined, /needs \{from\}/],
		['{from} {into}', 'rowcol0', /needs \{from\} twice/],
		['{from},{from} {into},{into}', undefined, /more than once/],
		['go {from} {into}', undefined, /no line matches/],
	])('%j is refused with its cause', (format, notation, cause) => {
		expect(() => read('3 0', {format, notation})).toThrow(cause);
	});
});

describe('typed jumps', () => {
	test.each(
		[
			['3-1-0', '(3, 1, 0)', '3 over 1 into 0', '3 1 0', '[3,1,0]'],
			['3-0', '3 to 0', '3x0', '3 -> 0', '{"to": 0, "from": 3}', 'a3-a1', 'Move 1: 3-0 # forced'],
			['3 NE', 'a3 up', '(2, 0, UP)', '(2,0) -> (0,0)', 'r2c0-r0c0', 'D-A'],
			[
				'from to over\n3 0 1',
				',from,,over,to\n0,3.0,,,0.0',
				'| step | to | from |\n|---|---|---|\n| 1 | 0 | 3 |',
			],
		].flat(),
	)('%j is one jump', text => {
		expect(read(text)).toBe('3-1-0');
	});

	test('three holes are a chain only if they are no triple, and stand among none', () => {
		const puzzle = {...english, start: [4, 9, 29, 30, 31]};
		expect(read('c7-e7-e5 D2-center', {}, puzzle)).toBe('30-31-32 32-29-24 4-9-16');
		expect(read('4-9-16 30-32-24', {}, puzzle)).toMatch(/^jump 2 .*not neighbours/);
	});

	test('may be spread over lines inside brackets', () => {
		expect(read(JSON.stringify(game, undefined, 2))).toBe(solution);
	});

	test.each([
		['3-0 3 to 5', 'jump 2 (3 to 5): there is no peg in 3 to move', [3, 4, 5]],
		['3-0 6-3-1', 'jump 2 (6-3-1): there is no peg in 3 to jump over', [6, 3, 1]],
		['3-0-5', 'jump 2 (0-5): 5 already holds a peg', [0, 2, 5]],
		['3-0 4-3', 'jump 2 (4-3): 4 and 3 are not in a line with one hole between them', [4, 3]],
		['3-1-0 (5, 3, 4)', 'jump 2 (5, 3, 4): 5, 3 and 4 are not neighbours in a line', [5, 3, 4]],
		['3-0 2 over 0', 'jump 2 (2 over 0): no hole lies in line beyond 2 and 0', [2, 0]],
		['a1-a3', 'jump 1 (a1-a3): there is no peg in a1 to move', [0, 1, 3]],
	])('%s is illegal', (text, problem, refused) => {
		expect(gameIn(triangle, text)).toMatchObject({problem, refused});
	});
});

test.each(notations)('holes in %s are found, and believed when given', notation => {
	const names = holeNames(triangle.board, notation);
	const print = jumps =>
		jumps.map(({from, into}) => `hop ${names[from]} onto ${names[into]}`).join('\n');
	const status = (jumps, options) =>
		checkSolutions(triangle, print(jumps), options).deciding.verdict;
	expect(status(game, notation === 'index1' ? {notation} : {}).status).toBe('solved');
	expect(status(game.toSpliced(6, 0, game[5]), {notation}).at).toBe(7);
});

describe('pictures', () => {
	const rowsOf = cells => [0, 1, 3, 6, 10].map((first, y) => cells.slice(first, first + y + 1));
	const picturesOf = (draw, peg = () => 'x') =>
		positionsAlong(triangle.start, game).map(pegs =>
			draw(triangle.board.cells.map((_, hole) => (pegs.includes(hole) ? peg(hole) : 'o'))),
		);
	const inRows = cells =>
		rowsOf(cells)
			.map(row => row.join(' '))
			.join('\n');

	test.each([
		['rows', picturesOf(inRows)],
		['rows, without the start', picturesOf(inRows).slice(1)],
		['numbered pegs', picturesOf(inRows, String)],
		['a list', picturesOf(cells => `Board: [${cells.join(', ')}]`)],
		[
			'labelled rows',
			picturesOf(cells => inRows(cells).replaceAll(/^.*/gm, row => `${row.length} | ${row}`)),
		],
	])('in %s are a game', (_, pictures) => {
		expect(read(pictures.join('\n\n'))).toBe(solution);
	});

	test('are illegal if a peg goes where no jump takes it', () => {
		const pictures = picturesOf(inRows);
		const wrong = pictures[4].replace(/o([^]*)x/, 'x$1o');
		expect(read(pictures.with(4, wrong).join('\n'))).toMatch(/^jump 4 \(the board at line 21\)/);
	});

	test('may skip a board on purpose, so that is no verdict', () => {
		expect(() => read(picturesOf(inRows).toSpliced(4, 1).join('\n'))).toThrow(/one jump at a time/);
	});

	test('do not vouch for jumps beside them that cannot be read', () => {
		const pictures = picturesOf(inRows).map((each, at) => `${each}\n${game[at]?.from ?? ''} quer`);
		expect(() => read(pictures.join('\n'))).toThrow(/boards come with jumps/);
	});
});

test.each([
	'OO.O',
	'    .\n   O O\n  O O O\n O O O O\nO O O O O',
	'1 1 0\n1 1 1\n0 1 1',
	'0 1 1 1',
])('the board %j holds no game', text => {
	expect(gameIn(triangle, text)).toBeUndefined();
});
