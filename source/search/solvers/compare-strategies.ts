import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {strategies, type Strategy} from '../watched/strategy.js';
import {WatchedSearch} from '../watched/watched-search.js';

/** The calls until the answer; or, if `isOver`, the calls after which there was still none. */
export type StrategyCost = {
	readonly strategy: Strategy;
	readonly calls: number;
	readonly isOver: boolean;
};

/** More than the largest tree on the 15-hole triangle. */
const mostCalls = 3_000_000;
const callsPerTurn = 5000;

/** Reports what the puzzle costs under each strategy. They take turns, so the cheapest is known first. */
export function compareStrategies(
	puzzle: Puzzle,
	budget: Budget,
	report: (cost: StrategyCost) => void,
): void {
	const maxMemory = budget.freeBytes / 2 ** 20;
	let searches = strategies.map(strategy => new WatchedSearch(puzzle, {strategy, maxMemory}));
	for (let calls = callsPerTurn; searches.length > 0; calls += callsPerTurn) {
		searches = searches.filter(search => {
			budget.checkLimits();
			while (search.now.calls <= calls && search.advance());
			const {strategy} = search.options;
			const isOver = !search.outcome;
			if (isOver && calls < mostCalls) return true;
			report({strategy, calls: isOver ? calls : search.now.calls, isOver});
			return false;
		});
	}
}
