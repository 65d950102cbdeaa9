import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatPuzzle} from '../../../source/text/boards/format-puzzle.js';
import {maxInputBytes, parsePuzzle} from '../../../source/text/boards/parse-puzzle.js';
import {cleanMessage, english, lines, refusalOf, triangle} from './support.js';

/** The message for the input, once any puzzle in it has proved fit to show, save and read again. */
function outcomeOf(input, options) {
	let reading;
	const refusal = refusalOf(() => (reading = parsePuzzle(input, options)));
	if (refusal) return refusal;
	const {puzzle, notes} = reading;
	expect(`${puzzle.name}${notes.join('')}`).not.toMatch(/\p{Cc}/u);
	expect(parsePuzzle(formatPuzzle(puzzle)).puzzle).toEqual(puzzle);
	return 'read as a puzzle';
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

test.each([
	['scraps of boards', scraps, fc.constant({})],
	['damaged boards', damaged, fc.constant({})],
	['damaged boards with options', damaged, options],
	['bytes', fc.uint8Array({maxLength: 40}), fc.constant({})],
])('%s give a puzzle or a clean refusal', (_, inputs, choices) => {
	for (const [input, choice] of fc.sample(fc.tuple(inputs, choices), {seed: 2, numRuns: 500})) {
		expect(outcomeOf(input, choice)).toMatch(cleanMessage);
	}
});

test.each(['O', ' ', 'O\n', '[', '[1,1],', '"', '"OO.",', '#', '-', '1 ', 'O/'])(
	'a megabyte of %j does too',
	piece => {
		expect(outcomeOf(`O${piece.repeat((maxInputBytes - 2) / piece.length)}.`)).toMatch(
			cleanMessage,
		);
	},
);
