import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatPuzzle, pictureRows} from '../../../source/text/boards/format-puzzle.js';
import {parsePuzzle} from '../../../source/text/boards/parse-puzzle.js';
import {maxInputBytes} from '../../../source/text/limits.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {orRefusal} from '../../../source/text/input-error.js';
import {decode} from '../../../source/text/decode.js';
import {cleanMessage, english, lines, read, refusalOf, spelled, triangle} from './support.js';

const wasRead = 'read as a puzzle';

/** The message for the input, once any puzzle in it has proved fit to show, save and read again. */
function outcomeOf(input, options) {
	let reading;
	const refusal = refusalOf(() => (reading = parsePuzzle(input, options)));
	if (refusal) return refusal;
	const {puzzle, notes} = reading;
	expect(`${puzzle.name}${notes.join('')}`).not.toMatch(/\p{Cc}/u);
	expect(parsePuzzle(formatPuzzle(puzzle)).puzzle).toEqual(puzzle);
	return wasRead;
}

const characters = Array.from(
	'OOO..XXox01#*-_,;|+=/\\"\'[]{}()?:\t  \n\n\n\r●🔴\u001B\uFE0F\uD83D',
);
const words = 'OO.~O O~-1~1.0~None~\n\n~---~[ ]~// ~a b c~3x1:PPH~0x0:~Title~x = peg'.split('~');
const headers =
	'\nformat: 1~\nlattice: triangular~\nlegend: peg=~\ngoal:~\nfinish: ~\nname: '.split('~');
const pieces = fc.constantFrom(...characters, ...words, ...headers);

const scraps = fc.array(pieces, {maxLength: 40, size: 'max'}).map(parts => parts.join(''));

const damaged = fc
	.tuple(
		fc.constantFrom(lines(english), lines(triangle), '[[1,1,0],\n[1,1,-1]]', 'OO.O\ngoal:\n.O..'),
		fc.array(fc.tuple(fc.nat(60), fc.nat(2), pieces), {maxLength: 4}),
	)
	.map(([sample, edits]) =>
		edits.reduce(
			(text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
			sample,
		),
	);

const options = fc.record(
	{
		lattice: fc.constantFrom('square', 'triangular'),
		legend: pieces.map(piece => `peg=${piece}`),
		pick: fc.nat(2),
	},
	{requiredKeys: []},
);

// The least that must be read is about two thirds of what is, so that refusing too much fails too.
test.each([
	['scraps of boards', scraps, fc.constant({}), 3],
	['damaged boards', damaged, fc.constant({}), 80],
	['damaged boards with options', damaged, options, 6],
])('%s give a puzzle or a clean refusal', (_, inputs, choices, leastRead) => {
	const outcomes = fc
		.sample(fc.tuple(inputs, choices), {seed: 2, numRuns: 300})
		.map(([input, choice]) => outcomeOf(input, choice));
	for (const outcome of outcomes) expect(outcome).toMatch(cleanMessage);
	expect(outcomes.filter(outcome => outcome === wasRead).length).toBeGreaterThanOrEqual(leastRead);
});

test('random bytes are refused cleanly', () => {
	for (const bytes of fc.sample(fc.uint8Array({minLength: 20, maxLength: 60}), {seed: 2})) {
		expect(refusalOf(() => parsePuzzle(decode(bytes)))).toMatch(cleanMessage);
	}
});

/** A game in play on a board of no catalogue: a rectangle that may lack its corners. */
const pictures = fc
	.record({
		width: fc.integer({min: 4, max: 8}),
		height: fc.integer({min: 4, max: 8}),
		corner: fc.constantFrom('X', undefined),
		cells: fc.array(fc.constantFrom('O', 'O', '.'), {minLength: 64, maxLength: 64}),
	})
	.map(({width, height, corner, cells}) =>
		Array.from({length: height}, (_, y) =>
			Array.from({length: width}, (_, x) => {
				const isCorner = x % (width - 1) === 0 && y % (height - 1) === 0;
				return (isCorner && corner) || (y === 1 && 'OO.'[x]) || cells[y * 8 + x];
			}).join(''),
		).join('/'),
	);

const pictureOf = name => pictureRows(cataloguePuzzle(name).board, []).join('/');

const eachRow = write => text => text.replaceAll(/.+/g, row => write([...row]));

const styles = fc.constantFrom(
	text => text,
	eachRow(cells => cells.join(' ')),
	eachRow(cells => `\t${cells.join('')}  // a row`),
	eachRow(cells => cells.join(',')),
	eachRow(cells => `| ${cells.join(' | ')} |`),
	eachRow(cells => `rows.push("${cells.join('')}");`),
	eachRow(cells => `  listOf(${cells.join(', ')}),`),
	eachRow(cells => cells.map(cell => `\u001B[1m${cell}\u001B[m\u001B[K`).join('')),
);

const surroundings = fc.constantFrom(
	text => text,
	text => `Level 12, a hard one\n${text}\n\nThanks for any help!`,
	text => `${text.split('\n').length} 9\n${text}`,
	text => `\`\`\`\n${text}\n\`\`\``,
	text => `\uFEFF\n${text}\n\n`.replaceAll('\n', ' \r\n'),
);

test('any game in play is read, whatever it is dressed in', () => {
	const alphabets = fc.constantFrom('O.X', 'o.#', '●○#', '10#', '@_#');
	fc.assert(
		fc.property(pictures, alphabets, styles, surroundings, (picture, alphabet, style, surround) => {
			expect(read(surround(style(spelled(picture, alphabet))))).toBe(`square ${picture}`);
		}),
		{seed: 3, numRuns: 300},
	);
});

/** Any position with a jump, on a built-in board or on a rectangle with walls anywhere. */
const games = fc
	.record({
		outline: fc.oneof(
			fc.constantFrom(english, triangle, pictureOf('french'), pictureOf('hexagon')),
			pictures,
		),
		walls: fc.array(fc.nat(70), {maxLength: 4}),
		empties: fc.array(fc.nat(70), {minLength: 1, maxLength: 60, size: 'max'}),
	})
	.map(({outline, walls, empties}) =>
		outline.replaceAll(/[O.]/g, (_, at) => {
			if (walls.includes(at) && !outline.includes(' ')) return 'X';
			return empties.includes(at) ? '.' : 'O';
		}),
	)
	.filter(picture => /OO\.|O O \./.test(picture));

const wordings = fc.constantFrom(
	['', {maxPegs: 1}],
	['Goal Post\n\n', {maxPegs: 1}],
	['Level 3 (leave at most 2)\n\n', {maxPegs: 2}],
	['Not allowed: leave at most 2\n\n', {maxPegs: 1}],
	['Never: diagonals allowed\n\n', {maxPegs: 1}],
	['finish: 1\n\n', {finish: [1]}],
);

test('a random puzzle in a random style is read back as itself, or refused', () => {
	const alphabets = fc.constantFrom(
		...'O.X o.x o.# *o. x.# xo# ox# xo. Xo- 10# 102 120 210 ●○· PHO abc'.split(' '),
	);
	const writings = fc.tuple(games, alphabets, styles, surroundings, wordings);
	let readCount = 0;
	for (const [picture, alphabet, style, surround, [words, goal]] of fc.sample(writings, {
		seed: 4,
		numRuns: 600,
	})) {
		const isStaggered = picture.includes(' ');
		const drawing = spelled(picture, alphabet);
		const text = words + surround(isStaggered ? drawing : style(drawing));
		const {puzzle} = orRefusal(() => parsePuzzle(text));
		if (!puzzle) continue;
		const {board, start} = parsePuzzle(`format: 1\n${lines(picture)}`).puzzle;
		expect({text, ...puzzle}).toMatchObject({text, board, start, goal});
		readCount++;
	}
	expect(readCount).toBeGreaterThan(200);
});

test.each(['O', ' ', 'O\n', '[', '[1,1],', '"', '#', '1 ', 'O/'])(
	'a megabyte of %j is refused cleanly',
	piece => {
		const junk = `O${piece.repeat((maxInputBytes - 2) / piece.length)}.`;
		expect(refusalOf(() => parsePuzzle(junk))).toMatch(cleanMessage);
	},
);
