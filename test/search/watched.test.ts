import {expect, test} from 'vitest';
import {lineKey} from '../../source/rules/solution.js';
import {stepsKept, Tape} from '../../source/search/watched/tape.js';
import {WatchedSearch} from '../../source/search/watched/watched-search.js';
import {named} from '../support/puzzles.js';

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
		return [solution.finish.length, search.step.calls];
	});
	expect(seen).toEqual([3, 2, 1, 1].map((pegs, index) => [pegs, expected[index]]));
});

test('one peg from hole 2 takes 32,274 calls', () => {
	const search = new WatchedSearch(triangle(2, {maxPegs: 1}));
	expect(answer(search).status).toBe('solved');
	expect(search.step.calls).toBe(32_274);
});

test('an impossible finish walks the whole tree, and undoes every jump', () => {
	const search = new WatchedSearch(triangle(4, {finish: [0]}));
	expect(answer(search)).toEqual({status: 'impossible', reason: 'exhausted', positions: 323_873});
	expect(search.step.undos).toBe(323_872);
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
	expect(search.step.calls).toBe(430);
});

test('a tape goes back over a thousand steps, and no further than it keeps', () => {
	const tape = new Tape(new WatchedSearch(triangle(2, {maxPegs: 1})));
	const seek = step => tape.seek(step, {keepToBudget: true});
	const remembered = tape.at(seek(8000));
	seek(10_000);
	expect(tape.at(seek(8000))).toBe(remembered);
	expect(seek(0)).toBe(10_001 - stepsKept);
});
