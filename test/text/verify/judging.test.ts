import {describe, expect, test} from 'vitest';
import {withEmptyHoles} from '../../../source/rules/puzzle.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {orRefusal} from '../../../source/text/input-error.js';
import {checkSolutions} from '../../../source/text/verify/check.js';

const triangle = cataloguePuzzle('triangle');

const one = '3-0 5-3 0-5 6-1 9-2 11-4 12-5 1-8 2-9 14-5 5-12 13-11 10-12';
const three = '3-0 5-3 0-5 6-1 8-6 9-2 10-3 1-6 12-10 10-3 14-12';
const fromThree = '0-3 5-0 3-5 9-2 0-5 12-3 6-1 14-12 11-13 13-4 5-3 1-6 10-3';
const wrong = one.replace('9-2', '9-0');
const short = '3-0 5-3 0-5 6-1';
const tall = line => line.replaceAll(' ', '\n');
const worded = line => tall(line).replaceAll(/(\d+)-(\d+)/g, 'hop $1 onto $2');

const marks = (text, puzzle = triangle, options?) =>
	checkSolutions(puzzle, text, options)
		.solutions.map(({verdict}) => verdict.at ?? verdict.status)
		.join(' ');
const refusal = (text, puzzle = triangle, options?) =>
	orRefusal(() => checkSolutions(puzzle, text, options));

describe('several solutions', () => {
	const games = [three, wrong, short, one];

	test.each([
		['a line each', games.join('\n')],
		['blank lines', games.map(tall).join('\n\n')],
		['sentences', games.map(worded).join('\nAnother? y\n')],
		['titles', games.map((game, at) => `Solution #${at + 1}\n${game}`).join('\n')],
	])('are parted by %s', (_, text) => {
		expect(marks(text)).toBe('incomplete 5 incomplete solved');
	});

	test('need nothing between them when each is played out', () => {
		expect(marks(tall(`${three} ${one} ${wrong} ${one}`))).toBe('incomplete solved 5 solved');
	});

	test('are one when a list is told again', () => {
		expect(marks(`${one}\nStep by step:\n${tall(one)}`)).toBe('solved');
	});

	test.each([
		[[one, short, wrong, one], 3],
		[[one, short, one], 2],
		[[three, one], 2],
		[[one, three], 2],
	])(
		'are decided by the first illegal, else the first with a jump left, else the last (%#)',
		(lines, line) => {
			expect(checkSolutions(triangle, lines.join('\n')).deciding.line).toBe(line);
		},
	);

	test('leave out the dual of each', () => {
		const withDual = game =>
			`${worded(game)}\nDual:\n${worded(game.split(' ').reverse().join(' '))}`;
		expect(marks(['5-0 3-5 0-3', three, one].map(withDual).join('\n'))).toBe(
			'incomplete incomplete solved',
		);
	});

	test('leave out a whole game from another empty hole', () => {
		for (const puzzle of [triangle, withEmptyHoles(triangle, [3])])
			expect(checkSolutions(puzzle, worded(`${one} ${fromThree}`))).toMatchObject({
				solutions: [{verdict: {status: 'solved'}}],
				fromElsewhere: 1,
			});
	});
});

test.each([
	['the reverse order', one.split(' ').reverse().join(' '), {words: 'in reverse order'}],
	['another start', fromThree, {settings: {empty: '3'}}],
	['numbers from 1', '4-1 6-4', {settings: {notation: 'index1'}}],
])('an illegal game gets a hint of %s', (_, text, hint) => {
	const {deciding, hints} = checkSolutions(triangle, text);
	expect([deciding.verdict.at, hints[0]]).toMatchObject([1, hint]);
});

test.each([
	['a remark like a jump', '3 -> 0\n5 -> 3\n0 -> 5\nTotal: 14 -> 0', /^line 4: /],
	['a jump in other words', worded(one).replace('hop 9 onto 2', 'and 9 sails to 2'), /^line 5: /],
	['half a jump', tall(wrong).replace('9-0', '9-'), /^line 5: cannot tell whether "9-"/],
	[
		'a chain among single jumps',
		worded(one).replace('5\nhop 5 onto 12', '5 onto 12'),
		/^line 10: /,
	],
	[
		'a jump that is taken back',
		worded(one).replace('hop 9', 'hop 8 onto 6\noops\nhop 9'),
		/^line 6: .*"oops"/,
	],
	['a jump before the list', `3-0 ${one}`.replaceAll(' ', ' then '), /two ways/],
	['each path on the way', `${worded(short)}\n\n${worded(one)}`, /beginning of the next/],
	[
		'a bad solution, and the last told again',
		`${worded(wrong)}\n\n${worded(one)}\nBest: ${one}`,
		/two ways/,
	],
	['typed jumps that are legal backwards', one.replaceAll(/(\d+)-(\d+)/g, '$2-$1'), /two ways/],
	['a part of a game from elsewhere', `${one}\n0-3 5-0`, /^line 2: .*may belong to another/],
	['a hole that is not there', '3-0 5-99', /no hole 99 on this board/],
	['numbers that fit no naming', '1-2 3-4 5-6 7-8 9-10 11-12', /only 0 of these 6/],
	['nothing', 'Hello', /no game/],
])('%s is refused', (_, text, cause) => {
	expect(refusal(text).message).toMatch(cause);
});

describe('a wrong first jump', () => {
	const moves = ['9->2', '4->11', '13->4', '2->7', '10->12'];

	test.each([
		['before the game', ['Options: 3->0, 5->0', ...moves.map(jump => `Played ${jump}`)]],
		['before each jump', moves.map(jump => `Options: 3->0, 5->0\nPlayed ${jump}`)],
	])('is not moved by a list of options %s', (_, lines) => {
		expect(refusal(lines.join('\n')).message).toMatch(/illegal at jump 2 and as illegal at jump 1/);
	});

	test('is not made legal by exchanging the ends of every jump', () => {
		const text = tall(one.replace('3-0', '0-3')).replaceAll(/(\d+)-(\d+)/g, 'nach $2 von $1');
		expect(refusal(text).message).toMatch(/illegal at jump 2 and as illegal at jump 1/);
	});

	test('is not hidden by a mirror in which all is legal', () => {
		const puzzle = withEmptyHoles(cataloguePuzzle('english'), [11]);
		const text = 'hop (6,3) onto (6,5)\nhop (4,4) onto (6,4)\nhop (4,2) onto (4,4)';
		expect(refusal(text, puzzle).message).toMatch(/incomplete and as illegal at jump 1/);
	});
});

test.each(['b4-d4 e4-c4', '(3,1)-(3,3) (3,4)-(3,2)'])(
	'the typed %s is not doubted for its mirror image',
	text => {
		expect(marks(text, cataloguePuzzle('english'))).toBe('incomplete');
	},
);

test('a typed jump is in rows and columns if only that makes holes of it', () => {
	expect(marks('13-33', cataloguePuzzle('english'))).toBe('incomplete');
});

describe('a refusal gives the options that settle it', () => {
	test('the format', () => {
		const text = worded(one.replace('3-0', '4-0'));
		const {code, settings} = refusal(text);
		expect([code, marks(text, triangle, settings)]).toEqual(['unclear-format', '1']);
	});

	test('the empty hole', () => {
		expect(refusal(worded(fromThree)).settings).toEqual({empty: '3'});
	});

	test('numbers from 1, which are never assumed', () => {
		const text = worded(one).replaceAll(/\d+/g, hole => Number(hole) + 1);
		const {settings} = refusal(text);
		expect([settings, marks(text, triangle, settings)]).toEqual([
			{notation: 'index1', empty: '1'},
			'solved',
		]);
	});

	test('the finish, in those numbers too', () => {
		const text = worded(one).replaceAll(/\d+/g, hole => Number(hole) + 1);
		const {settings} = refusal(text, {...triangle, goal: {finish: [12]}});
		expect(settings).toEqual({notation: 'index1', empty: '1', finish: '13'});
	});

	test('a naming or its mirror image, if only one meets the goal', () => {
		const puzzle = {...cataloguePuzzle('english'), start: [9, 15, 16], goal: {finish: [9, 17]}};
		const {choices} = refusal('(2,3) -> (4,3)', puzzle);
		expect(choices.map(notation => marks('(2,3) -> (4,3)', puzzle, {notation})).sort()).toEqual([
			'incomplete',
			'solved',
		]);
	});
});

test('the lines that were passed over are counted, but not blanks or comments', () => {
	expect(checkSolutions(triangle, `Hole?\n0\n\n# mine\n${tall(one)}\nNice.`).passedOver).toBe(3);
});
