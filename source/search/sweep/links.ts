import type {Batch} from './stepper.js';

/** A batch of the jumps that lead from one level to the next. Its arrays are used again. */
export type Links = {
	readonly count: number;
	/** For each link, the index of the position before the jump, and of the one after it. */
	readonly parents: Int32Array;
	readonly children: Int32Array;
	/** 16 × the jump's index + the index of the symmetry that maps its result to the child. */
	readonly routes: Uint16Array;
};

/** Closes the gaps that children not found leave in a batch, and notes the parent of each of the rest. */
export function keepFound(
	{ends, routes}: Batch,
	all: number,
	first: number,
	parents: Int32Array,
	children: Int32Array,
): number {
	let count = 0;
	for (let parent = 0, link = 0; link < all; parent++) {
		for (const end = ends[parent]; link < end; link++) {
			const child = children[link];
			parents[count] = first + parent;
			children[count] = child;
			routes[count] = routes[link];
			count += ~child >>> 31;
		}
	}
	return count;
}
