import {expect, test} from 'vitest';
import {imageOf, symmetriesOf} from '../../source/rules/symmetry.js';
import {
	Budget,
	countDistinct,
	difficultyOf,
	generateSet,
	winChance,
} from '../../source/search/index.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';

const triangle = cataloguePuzzle('triangle');
const english = cataloguePuzzle('english');
const made = (order, limits) => [...generateSet({seed: 1, ...order}, () => new Budget(limits))];

test('the bands meet at one in a hundred and one in a thousand', () => {
	const bands = [1, 100, 101, 1000, 1001].map(odds => difficultyOf(1 / odds));
	expect(bands).toEqual(['easy', 'easy', 'medium', 'medium', 'hard']);
});

test.each([
	['easy', english],
	['medium', english],
	['hard', english],
	['hard', triangle],
	['medium', {...english, goal: {maxPegs: 2}}],
])('a puzzle ordered as %s is so, for its own goal (%#)', (difficulty, base) => {
	const [{puzzle, winChance: claimed}] = made({base, pegs: 9, difficulty});
	expect([puzzle.start.length, puzzle.goal]).toEqual([9, base.goal]);
	expect(claimed).toBe(winChance(puzzle, new Budget()));
	expect(claimed).toBeGreaterThan(0);
	expect(difficultyOf(claimed)).toBe(difficulty);
});

test.each([undefined, 'medium'])(
	'a set has no two alike, and each seed remakes its own: %s',
	difficulty => {
		const order = {base: triangle, pegs: 12, difficulty};
		const set = made({...order, count: 8});
		const families = set.map(({puzzle}) =>
			symmetriesOf(triangle.board)
				.map(symmetry => imageOf(symmetry, puzzle.start).join())
				.sort()
				.join(' '),
		);
		expect(new Set(families).size).toBe(8);
		expect(set.flatMap(({seed}) => made({...order, seed}))).toEqual(set);
	},
);

test('the triangle has four starts with one empty hole, and none of them is hard', () => {
	const statuses = made({base: triangle, pegs: 14, count: 5}).map(({status}) => status);
	expect(statuses).toEqual([...Array(4).fill('generated'), 'no-more']);
	const [{status, nearest}] = made({base: triangle, pegs: 14, difficulty: 'hard'});
	expect([status, difficultyOf(nearest)]).toEqual(['other-difficulty', 'medium']);
});

test('what is too large to measure has no chance, and cannot have a difficulty', () => {
	const order = {base: english, pegs: 31, isMeasured: true};
	const tight = {timeLimit: 0, maxMemory: 1};
	expect(made(order, tight)).toMatchObject([{status: 'generated', winChance: undefined}]);
	expect(made({...order, difficulty: 'hard'}, tight)).toEqual([
		{status: 'unknown', reason: 'memory-limit'},
	]);
});

test.each([
	[english, undefined],
	[english, 'medium'],
	[triangle, undefined],
])(
	'a unique puzzle has one distinct solution, and its seed remakes it (%#)',
	(base, difficulty) => {
		const order = {base, pegs: 9, difficulty, unique: true};
		const set = made({...order, count: 3});
		expect(set.map(({puzzle}) => countDistinct(puzzle, new Budget()).distinct)).toEqual([
			1n,
			1n,
			1n,
		]);
		expect(set.map(each => each.winChance && difficultyOf(each.winChance))).toEqual(
			Array(3).fill(difficulty),
		);
		expect(made({...order, seed: set[2].seed})).toEqual([set[2]]);
	},
);

test('with one peg anywhere, the puzzles of a set are no shifted copies of one another', () => {
	// Two pegs side by side at an edge, where only one of them can jump.
	const order = {base: triangle, pegs: 2, count: 2};
	const statuses = asked => made(asked).map(({status}) => status);
	expect(statuses(order)).toEqual(['generated', 'no-more']);
	expect(statuses({...order, unique: true})).toEqual(['generated', 'no-more']);
});

test('no full triangle is unique: the nearest has four distinct solutions', () => {
	expect(made({base: triangle, pegs: 14, unique: true})).toEqual([
		{status: 'not-unique', nearest: 4},
	]);
});
