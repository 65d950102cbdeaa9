import {expect, test} from 'vitest';
import {lineKey} from '../../source/rules/solution.js';
import {strategies} from '../../source/search/watched/strategy.js';
import {watch} from '../../source/search/watched/watch.js';
import {WatchedSearch} from '../../source/search/watched/watched-search.js';
import {named, sample, smallPuzzles} from '../support/puzzles.js';

const triangle = (empty, goal) => named('triangle', empty, goal);

function answer(search) {
	while (search.advance());
	return search.outcome;
}

test.each([
	[0, [12, 286, 380, 430]],
	[4, [88, 263, 19_402, 19_421]],
])('from hole %i, "at most 3" and three times better take %j calls', (empty, expected) => {
	const search = new WatchedSearch(triangle(empty, {maxPegs: 3}));
	const seen = expected.map(() => {
		const solution = answer(search);
		search.askForBetter(solution);
		return [solution.finish.length, search.now.calls];
	});
	expect(seen).toEqual([3, 2, 1, 1].map((pegs, index) => [pegs, expected[index]]));
});

// From a separate implementation.
test.each([
	[0, {maxPegs: 1}, [380, 174, 150]],
	[2, {maxPegs: 1}, [32_274, 1964, 1317]],
	[4, {finish: [4]}, [323_873, 4847, 2463]],
])('from hole %i to %j, the three strategies take %j calls', (empty, goal, expected) => {
	const calls = strategies.map(strategy => {
		const search = new WatchedSearch(triangle(empty, goal), {strategy, maxMemory: 64});
		answer(search);
		return search.now.calls;
	});
	expect(calls).toEqual(expected);
});

function solutionsMet(puzzle, options) {
	const lines = [];
	for (const step of watch(puzzle, options)) {
		if (step.kind === 'solution' && lines.push(lineKey(step.solution.jumps)) === 8) break;
	}
	return lines;
}

test('all strategies meet the same solutions in the same order, also with the memory full', () => {
	const puzzles = [...sample(smallPuzzles, 80), triangle(0, {maxPegs: 4})];
	const expected = puzzles.map(puzzle => solutionsMet(puzzle));
	expect(expected.filter(lines => lines.length > 1).length).toBeGreaterThan(10);
	for (const strategy of ['remember', 'symmetry']) {
		for (const maxMemory of [64, 0.002])
			expect(puzzles.map(puzzle => solutionsMet(puzzle, {strategy, maxMemory}))).toEqual(expected);
	}
});

test('what is remembered stays within the memory limit', () => {
	const search = new WatchedSearch(triangle(2, {maxPegs: 1}), {
		strategy: 'remember',
		maxMemory: 0.02,
	});
	answer(search);
	expect(search.now.calls).toBeGreaterThan(1964);
	expect(search.now.calls).toBeLessThan(32_274);
});

test('an impossible finish walks the whole tree, and undoes every jump', () => {
	const search = new WatchedSearch(triangle(4, {finish: [0]}));
	expect(answer(search)).toEqual({status: 'impossible', reason: 'exhausted', positions: 323_873});
	expect(search.now.undos).toBe(323_872);
});

test('asking for better again and again yields each of the 1,550 solutions from hole 4 once', () => {
	const search = new WatchedSearch(triangle(4, {maxPegs: 1}));
	const lines = [];
	for (let found = answer(search); found.status === 'solved'; found = answer(search)) {
		lines.push(lineKey(found.jumps));
		search.askForBetter(found);
	}
	expect([lines.length, new Set(lines).size]).toEqual([1550, 1550]);
});

test('a solution that another solver has shown is passed over', () => {
	const first = answer(new WatchedSearch(triangle(0, {maxPegs: 1})));
	const search = new WatchedSearch(triangle(0, {maxPegs: 1}));
	search.askForBetter(first);
	expect(answer(search).jumps).not.toEqual(first.jumps);
	expect(search.now.calls).toBe(430);
});

test('a solution that was reached but never shown is still the next answer', () => {
	const search = new WatchedSearch(triangle(0, {maxPegs: 2}));
	const first = answer(search);
	search.askForBetter(first);
	const second = answer(search);
	search.askForBetter(first);
	expect(answer(search)).toBe(second);
});
