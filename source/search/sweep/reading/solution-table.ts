import type {Position} from '../../../rules/position.js';
import {winningSetOf, locator, type WinningSet} from '../winning-set.js';
import type {Winning} from '../winning.js';
import {countAt, Tally, type Counts} from './tally.js';

/** The number of solutions behind every winning position, as plain data. */
export type SolutionTable = {readonly winningSet: WinningSet; readonly counts: readonly Counts[]};

/** How many solutions go on from a position, which must be one that the start can reach. */
export type SolutionsBehind = (position: Position) => bigint;

/** Counts back from the goal, level by level. */
function countsBehind({sweep, levels}: Winning): Counts[] {
	const tallies: Tally[] = [];
	for (let depth = levels.length - 1; depth >= 0; depth--) {
		const next = tallies.at(0);
		const tally = new Tally(sweep.arena, levels[depth].size, next?.counts.width);
		if (next) {
			sweep.forEachLink(levels[depth], levels[depth + 1], ({count, parents, children}) =>
				tally.add(next, count, children, parents),
			);
		}
		// A winning position with nothing behind it is itself the goal.
		tally.raiseZerosToOne();
		tally.carry();
		tallies.unshift(tally);
	}
	return tallies.map(tally => tally.counts);
}

export const tabulate = (winning: Winning): SolutionTable => ({
	counts: winning.sweep.during('Counting the solutions', () => countsBehind(winning)),
	winningSet: winningSetOf(winning),
});

export function solutionsBehind({winningSet, counts}: SolutionTable): SolutionsBehind {
	const locate = locator(winningSet);
	return position => {
		const location = locate(position);
		return location ? countAt(counts[location.depth], location.index) : 0n;
	};
}
