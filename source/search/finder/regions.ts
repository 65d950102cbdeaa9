import type {Board, Hole} from '../../rules/board.js';

/**
 * One of Merson's regions: holes that no jump can pass over from outside while they are all full,
 * because each line through one of them ends in another. So a full region stays full until a peg
 * jumps from it, and as no peg can land there first, that jump starts a move. A corner is one;
 * so are two holes along an edge, and a block of four on the square lattice.
 */
export type Region = readonly Hole[];

/** A hexagon of the triangular lattice. Larger regions are seldom full for long. */
const largestRegion = 7;

/** Disjoint regions among the holes: the smallest first, and of one size in the order given. */
export function regionsAmong(board: Board, holes: readonly Hole[]): Region[] {
	const linesThrough = board.cells.map((): Hole[][] => []);
	for (const {from, over, into} of board.jumps) {
		if (from < into) linesThrough[over].push([from, into]);
	}
	const free = new Set(holes);

	const complete = (region: Region, size: number): Region | undefined => {
		const openLine = region
			.flatMap(hole => linesThrough[hole])
			.find(ends => !ends.some(end => region.includes(end)));
		if (!openLine) return region;
		if (region.length === size) return undefined;
		for (const end of openLine) {
			const completed = free.has(end) && complete([...region, end], size);
			if (completed) return completed;
		}
		return undefined;
	};

	const regions: Region[] = [];
	for (let size = 1; size <= largestRegion; size++) {
		for (const hole of free) {
			const region = complete([hole], size);
			if (!region) continue;
			regions.push(region);
			for (const member of region) free.delete(member);
		}
	}
	return regions;
}
