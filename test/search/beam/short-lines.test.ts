import {expect, test} from 'vitest';
import {movesOf, verify} from '../../../source/rules/solution.js';
import {Budget} from '../../../source/search/budget.js';
import {shortLineRounds} from '../../../source/search/beam/short-lines.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';
import {plainSearch} from '../../support/plain-search.js';
import {named} from '../../support/puzzles.js';
import {smallPuzzles} from './puzzles.js';

/** The moves of each line found, until the search ends or has found one short enough. */
function movesFound(puzzle, {enough = 0, budget = new Budget()} = {}) {
	const found = [];
	for (const {jumps} of shortLineRounds(puzzle, budget)) {
		if (!jumps) continue;
		expect(verify(puzzle, jumps).status).toBe('solved');
		found.push(movesOf(jumps).length);
		if (found.at(-1) <= enough) break;
	}
	return found;
}

test('on small boards it ends with the fewest moves that there are', () => {
	for (const puzzle of smallPuzzles(300, 2)) {
		expect(Math.min(...movesFound(puzzle))).toBe(plainSearch(puzzle).moves);
	}
});

// On the two smallest boards these are the fewest possible.
test.each([
	['triangle', 3, {finish: [3]}, 9],
	['triangle-7', 3, {finish: [10]}, 12],
	['french', 0, {maxPegs: 1}, 22],
	['triangle-12', 0, {maxPegs: 1}, 40],
	['triangle-17', 0, {maxPegs: 152}, 80],
])('%s from %i: each line is shorter than the last', (name, empty, goal, enough) => {
	const found = movesFound(named(name, empty, goal), {enough});
	expect(found.at(-1)).toBeLessThanOrEqual(enough);
	expect(found).toEqual([...new Set(found)].sort((a, b) => b - a));
});

test('it ends when the next round would not fit, with the same lines each time', () => {
	const run = () =>
		movesFound(cataloguePuzzle('english'), {budget: new Budget({timeLimit: 0, maxMemory: 0.2})});
	expect(run()).toEqual(run());
	expect(run()).not.toEqual([]);
});
