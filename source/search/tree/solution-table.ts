import type {Position} from '../../rules/position.js';
import {atlasOf, locator, type Atlas} from '../sweep/atlas.js';
import type {Winning} from '../sweep/winning.js';
import {countAt, Tally, type Counts} from './tally.js';

/** The number of solutions behind every winning position, as plain data. */
export type SolutionTable = {readonly atlas: Atlas; readonly counts: readonly Counts[]};

/** How many solutions go on from a position, which must be one that the start can reach. */
export type SolutionsBehind = (position: Position) => bigint;

/** Counts back from the goal, level by level. */
export function tabulate(winning: Winning): SolutionTable {
	const {sweep, levels} = winning;
	const tallies: Tally[] = [];
	sweep.task = 'Counting the solutions';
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
	return {atlas: atlasOf(winning), counts: tallies.map(tally => tally.counts)};
}

export function solutionsBehind({atlas, counts}: SolutionTable): SolutionsBehind {
	const locate = locator(atlas);
	return position => {
		const location = locate(position);
		return location ? countAt(counts[location.depth], location.index) : 0n;
	};
}
