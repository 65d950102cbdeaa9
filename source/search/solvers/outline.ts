import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {SolutionsBehind} from '../sweep/reading/count.js';

/** A node of the game tree other than its root. */
export type Branch = {
	readonly jump: Jump;
	readonly position: Position;
	readonly solutions: bigint;
	/** How many jumps are legal here. */
	readonly options: number;
	/** For this branch and each above it, from the top: whether it is the last of its parent's. */
	readonly isLast: readonly boolean[];
};

/** The tree's branches down to a depth, each before those under it. */
export function* branchesOf(
	{board, start}: Puzzle,
	behind: SolutionsBehind,
	depth: number,
): Generator<Branch> {
	function* under(parent: Position, above: readonly boolean[]): Generator<Branch> {
		if (above.length === depth) return;
		const jumps = legalJumps(board, parent);
		for (const [index, jump] of jumps.entries()) {
			const position = makeJump(parent, jump);
			const isLast = [...above, index === jumps.length - 1];
			const options = legalJumps(board, position).length;
			yield {jump, position, solutions: behind(position), options, isLast};
			yield* under(position, isLast);
		}
	}
	yield* under(start, []);
}

/** The greatest depth, but at least 1, to which the tree has at most `most` branches. */
export function depthWithin({board, start}: Puzzle, most: number): number {
	let branches = 0;
	let nodes = [start];
	for (let depth = 0; nodes.length > 0; depth++) {
		nodes = nodes.flatMap(node => legalJumps(board, node).map(jump => makeJump(node, jump)));
		branches += nodes.length;
		if (branches > most) return Math.max(1, depth);
	}
	return Infinity;
}
