import type {Board} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {sweepWinning} from '../sweep/winning.js';

/** `legalJumps(…).length`, without the set and the list: it is asked of millions of positions. */
function jumpCounter({cells, jumps}: Board): (position: Position) => number {
	const pegged = new Uint8Array(cells.length);
	return position => {
		pegged.fill(0);
		for (const hole of position) pegged[hole] = 1;
		let count = 0;
		for (const {from, over, into} of jumps) count += pegged[from] & pegged[over] & ~pegged[into];
		return count;
	};
}

/**
 * The chance that play by uniformly random legal jumps reaches the goal. Nothing is sampled: each
 * position shares its chance evenly among its jumps, and what leaves the winning positions is lost.
 */
export function winChance(puzzle: Puzzle, budget: Budget): number {
	return budget.scoped(() => {
		const {sweep, levels} = sweepWinning(puzzle, budget);
		if (levels.length === 0) return 0;
		const countJumps = jumpCounter(puzzle.board);
		let chances = sweep.arena.allocate(Float64Array, 1).fill(1);
		for (let depth = 0; levels[depth].pegs > pegsAllowed(puzzle.goal); depth++) {
			const [level, next] = [levels[depth], levels[depth + 1]];
			const [shares, sums] = [chances, sweep.arena.allocate(Float64Array, next.size)];
			for (let index = 0; index < level.size; index++)
				shares[index] /= countJumps(sweep.positionAt(level, index));
			sweep.forEachLink(level, next, ({count, parents, children}) => {
				for (let link = 0; link < count; link++) sums[children[link]] += shares[parents[link]];
			});
			sweep.arena.free(shares);
			chances = sums;
		}
		// Rounding can take a sum of thirds or sevenths a hair past certainty.
		return Math.min(
			1,
			chances.reduce((sum, chance) => sum + chance, 0),
		);
	});
}
