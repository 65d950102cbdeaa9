import fc from 'fast-check';
import {expect, test} from 'vitest';
import {block} from '../../scripts/bench/problems.js';
import {holesOf} from '../../source/rules/board.js';
import {lattices} from '../../source/rules/lattice.js';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {meetsGoal, withEmptyHoles} from '../../source/rules/puzzle.js';
import {Budget, winChance, withinLimits} from '../../source/search/index.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';

/** The definition itself: no symmetry, no pruning. */
function plainChance(puzzle, position = puzzle.start, known = new Map()) {
	if (meetsGoal(puzzle, position)) return 1;
	if (known.has(position.join())) return known.get(position.join());
	const chance = legalJumps(puzzle.board, position)
		.map(jump => plainChance(puzzle, makeJump(position, jump), known))
		.reduce((sum, each, _, {length}) => sum + each / length, 0);
	known.set(position.join(), chance);
	return chance;
}

function expectPlainChance(puzzle) {
	const expected = plainChance(puzzle);
	const chance = winChance(puzzle, new Budget());
	expect(Math.abs(chance - expected)).toBeLessThanOrEqual(1e-12 * expected);
	return chance;
}

const triangle = cataloguePuzzle('triangle');

test.each([
	['a symmetric start', triangle],
	['a puzzle that is its own dual', {...triangle, goal: {finish: [0]}}],
	[
		'a goal with jumps left in it',
		{...triangle, goal: {finish: makeJump(triangle.start, {from: 3, over: 1, into: 0})}},
	],
	['an impossible goal', {...withEmptyHoles(triangle, [4]), goal: {finish: [4]}}],
	['at most three pegs', {...triangle, goal: {maxPegs: 3}}],
	['a goal that no game can miss', {...triangle, goal: {maxPegs: 14}}],
	['a start that is the goal', {...triangle, goal: {finish: triangle.start}}],
	['the plus', cataloguePuzzle('plus')],
])('as by plain recursion: %s', (_, puzzle) => {
	expect(expectPlainChance(puzzle)).toBeLessThanOrEqual(1);
});

test.each(lattices)('as by plain recursion, on a %s block', lattice => {
	const board = block(lattice, 4, 3);
	const puzzles = fc.sample(
		fc.tuple(fc.subarray(holesOf(board), {minLength: 4, maxLength: 9}), fc.nat(4), fc.boolean()),
		{seed: 1, numRuns: 25},
	);
	const chances = puzzles.map(([start, jumps, isExact]) => {
		let finish = start;
		for (let made = 0; made < jumps; made++)
			finish = legalJumps(board, finish).slice(-1).reduce(makeJump, finish);
		return expectPlainChance({board, start, goal: isExact ? {finish} : {maxPegs: jumps + 1}});
	});
	expect(chances.filter(chance => chance > 0 && chance < 1).length).toBeGreaterThan(4);
});

test('it keeps to the limits, and frees its tables', () => {
	const budget = new Budget({timeLimit: 0, maxMemory: 1});
	const free = budget.freeBytes;
	const answer = withinLimits(() => winChance(cataloguePuzzle('english'), budget));
	expect([answer, budget.freeBytes]).toEqual([{status: 'unknown', reason: 'memory-limit'}, free]);
});
