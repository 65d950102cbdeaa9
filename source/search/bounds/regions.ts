import {holesOf, type Board, type Hole} from '../../rules/board.js';
import {makePosition, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';

/**
 * One of Merson's regions: holes that nothing can jump over from outside while they are all full,
 * because each line through one of them ends in another. So a full region stays full until a peg
 * jumps from it, and as no peg can land there first, that jump starts a move. A corner is one;
 * so are two holes along an edge, and a block of four on the square lattice.
 */
export type Region = readonly Hole[];

/** A hexagon of the triangular lattice. Larger regions are seldom full for long. */
const largestRegion = 7;

/** The regions that hold no smaller one: the smallest first, then in reading order. */
export function regionsOf(board: Board): Region[] {
	const linesThrough = board.cells.map((): Hole[][] => []);
	for (const {from, over, into} of board.jumps) {
		if (from < into) linesThrough[over].push([from, into]);
	}
	const regions: Region[] = [];
	/** The regions found so far that each hole is in. */
	const regionsAt = board.cells.map((): Region[] => []);

	function grow(holes: readonly Hole[], size: number): void {
		const isHeld = (hole: Hole): boolean => holes.includes(hole);
		if (regionsAt[holes[holes.length - 1]].some(region => region.every(isHeld))) return;
		const openLine = holes.flatMap(hole => linesThrough[hole]).find(ends => !ends.some(isHeld));
		if (!openLine) {
			regions.push(makePosition(holes));
			for (const hole of holes) regionsAt[hole].push(holes);
		} else if (holes.length < size) {
			// Each region is grown from its first hole only.
			for (const end of openLine) if (end > holes[0]) grow([...holes, end], size);
		}
	}

	for (let size = 1; size <= largestRegion; size++) {
		for (const hole of holesOf(board)) grow([hole], size);
	}
	return regions;
}

export const isFullIn = (position: Position, region: Region): boolean =>
	region.every(hole => position.includes(hole));

/** The regions that the goal does not itself keep full. */
export const regionsToOpen = ({board, goal}: Puzzle): Region[] =>
	regionsOf(board).filter(region => !('finish' in goal && isFullIn(goal.finish, region)));
