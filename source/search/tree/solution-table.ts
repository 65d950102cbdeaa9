import type {Position} from '../../rules/position.js';
import {atlasOf, locator, type Atlas} from '../sweep/atlas.js';
import type {Winning} from '../sweep/winning.js';
import {countAt, Tally, type Limbs} from './tally.js';

/** The number of solutions behind every winning position, as plain data. */
export type SolutionTable = {readonly atlas: Atlas; readonly counts: readonly Limbs[]};

/** How many solutions go on from a position, which must be one that the start can reach. */
export type SolutionsBehind = (position: Position) => bigint;

/** Counts back from the goal, level by level. */
export function tabulate(winning: Winning): SolutionTable {
	const {sweep, levels} = winning;
	const tallies = levels.map(level => new Tally(sweep.arena, level.size));
	sweep.task = 'Counting the solutions';
	for (let depth = levels.length - 1; depth >= 0; depth--) {
		if (depth + 1 < levels.length) {
			sweep.forEachLink(levels[depth], levels[depth + 1], ({count, parents, children}) =>
				tallies[depth].add(tallies[depth + 1], count, children, parents),
			);
		}
		// A winning position with nothing behind it is itself the goal.
		tallies[depth].raiseZerosToOne();
		tallies[depth].carry();
	}
	return {atlas: atlasOf(winning), counts: tallies.map(tally => tally.limbs)};
}

export function solutionsBehind({atlas, counts}: SolutionTable): SolutionsBehind {
	const locate = locator(atlas);
	return position => {
		const location = locate(position);
		return location ? countAt(counts[location.depth], location.index) : 0n;
	};
}
