import fc from 'fast-check';
import {expect, test} from 'vitest';
import {verify} from '../../../source/rules/solution.js';
import {seededRandom} from '../../../source/search/random.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {InputError, orRefusal} from '../../../source/text/input-error.js';
import {notations} from '../../../source/text/notation.js';
import {checkSolutions} from '../../../source/text/verify/check.js';
import {program, spoilt} from './programs.js';

// From a symmetric start, a naming cannot be told from its mirror image. So the holes are left out.
const outline = ({status, at, jumps}) => ({status, at, legal: jumps.length});

test('of generated outputs, legal and spoilt, none is misjudged and 9 in 10 are read', () => {
	const random = seededRandom(25);
	const outputs = Array.from({length: 70}, () => program(random))
		.filter(({game}) => game.length > 5)
		.flatMap(({puzzle, game, print}) =>
			[game, spoilt(game, random)].map(jumps => ({puzzle, jumps, text: print(jumps)})),
		);
	const read = outputs
		.map(each => ({...each, checks: orRefusal(() => checkSolutions(each.puzzle, each.text))}))
		.filter(({checks}) => !(checks instanceof InputError));
	for (const {puzzle, jumps, text, checks} of read) {
		const {format, naming, deciding} = checks;
		expect([text, outline(deciding.verdict)]).toEqual([text, outline(verify(puzzle, jumps))]);
		const again = checkSolutions(puzzle, text, format && {format, notation: naming.notation});
		expect([text, again.deciding.verdict]).toEqual([text, deciding.verdict]);
	}
	expect(new Set(read.map(({checks}) => checks.deciding.verdict.status)).size).toBe(3);
	expect(read.length / outputs.length).toBeGreaterThanOrEqual(0.9);
});

const triangle = cataloguePuzzle('triangle');

/** Anything but an `InputError` is thrown on. */
const outcomeOf = (text, notation?) =>
	orRefusal(() => checkSolutions(triangle, text, {notation})).message ?? 'a verdict';

const clean = /^(?!.*(?:undefined|NaN))\P{Cc}+$/u;

test('any text gives a verdict or a clean refusal', () => {
	const characters = Array.from('0135---,,;.:()[]{}x#"   \n\n→\u001B');
	const words = '3-0~3 1 0~15~a1~center~ over ~ to ~from ~Move ~up~from over into\n'.split('~');
	const pieces = fc.array(fc.constantFrom(...characters, ...words), {maxLength: 12});
	const cases = fc.tuple(pieces, fc.constantFrom(...notations));
	for (const [parts, notation] of fc.sample(cases, {seed: 3, numRuns: 200}))
		expect(outcomeOf(parts.join(''), notation)).toMatch(clean);
});

test.each(['3-0 ', '3', ' ', '[', '1. ', ', 1', '#', 'a'])('so does a long line of %j', piece => {
	expect(outcomeOf(`3${piece.repeat(100_000 / piece.length)}0`)).toMatch(clean);
});

test.each(['\n', '3-0\n', 'hello\n', 'Solution 1\n4-3\nSolution 2\n4-3\n'])(
	'endless %j is refused before it is all read',
	junk => {
		let pieces = 0;
		const meter = {checkLimits: () => pieces++, reserve() {}};
		const text = `3-0\n${junk.repeat(2 ** 25 / junk.length)}`;
		expect(() => checkSolutions(triangle, text, {meter})).toThrow(/goes on and on|no game/);
		expect(pieces).toBeLessThan(200);
	},
);
