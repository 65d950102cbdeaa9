// Figures from an independent brute-force sweep. Those from the literature are in
// docs/published-results.md, which has a test of its own.
import {describe, expect, test} from 'vitest';
import {withEmptyHoles} from '../../source/rules/puzzle.js';
import {movesOf} from '../../source/rules/solution.js';
import {fewestMoves} from '../../source/search/solvers/fewest-moves.js';
import {fewestPegs} from '../../source/search/solvers/fewest-pegs.js';
import {mostPegs} from '../../source/search/solvers/most-pegs.js';
import {solve} from '../../source/search/solvers/solve.js';
import {readWinning} from '../../source/search/sweep/winning.js';
import {analyse} from '../../source/search/solvers/analyse.js';
import {count} from '../../source/search/solvers/count.js';
import {countSolutions} from '../../source/search/sweep/reading/count.js';
import {shortestLine} from '../../source/search/sweep/reading/shortest.js';
import {catalogue} from '../../source/text/catalogue.js';
import {named, unlimited} from '../support/puzzles.js';

const solutionsAndMoves = puzzle =>
	readWinning(puzzle, unlimited(), winning => ({
		solutions: countSolutions(winning).solutions,
		moves: movesOf(shortestLine(winning)).length,
	}));

const anywhere = {maxPegs: 1};
const movesIn = ({jumps}) => movesOf(jumps).length;
const total = counts => [...counts.values()].reduce((a, b) => a + b);

describe('the 15-hole triangle', () => {
	test.each([
		[
			0,
			29_760n,
			{0: [6816n, 10], 6: [3408n, 11], 9: [3408n, 11], 12: [16_128n, 10]},
			568_630n,
			1_293_179n,
			3016,
			8,
		],
		[
			1,
			14_880n,
			{1: [720n, 11], 5: [8064n, 10], 10: [3408n, 10], 13: [2688n, 11]},
			294_543n,
			671_085n,
			2377,
			8,
		],
		[
			3,
			85_258n,
			{2: [8064n, 10], 3: [51_452n, 9], 8: [1550n, 10], 11: [8064n, 10], 14: [16_128n, 9]},
			1_149_568n,
			2_592_133n,
			4237,
			7,
		],
		[4, 1550n, {12: [1550n, 11]}, 137_846n, 323_873n, 1651, 10],
	])('from hole %i', (empty, solutions, finishes, games, treeNodes, positions, most) => {
		const puzzle = named('triangle', empty);
		const analysis = analyse(puzzle, unlimited());
		const shortestTo = hole =>
			movesIn(fewestMoves({...puzzle, goal: {finish: [hole]}}, unlimited()));
		const found = [...analysis.byFinish].map(([hole, count]) => [hole, [count, shortestTo(hole)]]);
		expect(analysis).toMatchObject({solutions, treeNodes, positions});
		expect(Object.fromEntries(found)).toEqual(finishes);
		expect(total(analysis.gamesByPegsLeft)).toBe(games);
		expect(mostPegs(puzzle, unlimited()).finish).toHaveLength(most);
	});

	test('games from hole 0 by pegs left', () => {
		const games = [...analyse(named('triangle'), unlimited()).gamesByPegsLeft.values()];
		expect(games).toEqual([29_760n, 139_614n, 259_578n, 123_664n, 14_844n, 844n, 324n, 2n]);
	});
});

test.each([
	['cross', 2n, [5, 4], 24, 33n],
	['plus', 16n, [6, 5], 153, 581n],
	['fireplace', 4n, [8, 7], 718, 15_828n],
	['arrow', 1_942_100n, [9, 8], 68_522, 1_575_714_641n],
	['pyramid', 5_071_224n, [8, 7], 84_191, 735_033_271n],
	['lozenge', 51_986_959_602_344n, [8, 7], 9_172_387, 19_111_869_908_364_357n],
])('the classic layout %s', (name, solutions, moves, positions, treeNodes) => {
	const central = analyse(named(name), unlimited());
	const other = solutionsAndMoves(named(name, undefined, anywhere));
	expect(central).toMatchObject({solutions, positions, treeNodes});
	expect(other.solutions).toBe(2n * solutions);
	expect([movesIn(central.shortest), other.moves]).toEqual(moves);
});

test('the English board, ending anywhere: twice the solutions of the central game, and 17 moves', () => {
	expect(solutionsAndMoves(named('english', 16))).toEqual({
		solutions: 81_723_294_080_159_936n,
		moves: 17,
	});
});

test('a French position of 25 pegs, whose keys would not fit 32 bits', () => {
	const french = withEmptyHoles(named('french'), [0, 1, 2, 3, 4, 5, 6, 11, 12, 14, 16, 17]);
	expect(count({...french, goal: {finish: [19]}}, unlimited()).solutions).toBe(4_537_687_480_592n);
});

test('the French board fails from its centre by position class, and two pegs are the best', () => {
	const puzzle = named('french', 18);
	expect(solve(puzzle, unlimited())).toMatchObject({
		reason: 'position-class',
		finishes: [],
		starts: expect.arrayContaining([0]),
	});
	expect(fewestPegs(puzzle, unlimited())).toMatchObject({optimal: true, finish: {length: 2}});
});

test('a puzzle that is its own dual has no solutions when the position class rules it out', () => {
	const counted = count(named('french', 18, {finish: [18]}), unlimited());
	expect(counted).toEqual({status: 'counted', solutions: 0n, byFinish: new Map()});
});

test('triangle 4 leaves three pegs from a corner, and has no jump from its middle', () => {
	expect(fewestPegs(named('triangle-4', 0), unlimited())).toMatchObject({
		optimal: true,
		finish: {length: 3},
	});
	expect(fewestPegs(named('triangle-4', 4), unlimited())).toMatchObject({optimal: true, jumps: []});
});

test.each(catalogue.map(({name}) => name))('the catalogue puzzle %s has a solution', name => {
	expect(solve(named(name), unlimited()).status).toBe('solved');
});
