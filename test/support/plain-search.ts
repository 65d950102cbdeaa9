import {legalJumps, makeJump} from '../../source/rules/position.js';
import {meetsGoal} from '../../source/rules/puzzle.js';

const add = (into, from) => {
	for (const [key, count] of from) into.set(key, (into.get(key) ?? 0n) + count);
};

/** Every fact about a puzzle by plain exhaustive recursion: no symmetry, no pruning, no packing. */
export function plainSearch(puzzle) {
	const seen = new Map();

	function visit(position) {
		const known = seen.get(position.join());
		if (known) return known;
		const jumps = legalJumps(puzzle.board, position);
		const isGoal = meetsGoal(puzzle, position);
		const node = {
			position,
			solutions: isGoal ? 1n : 0n,
			byFinish: new Map(isGoal && position.length === 1 ? [[position[0], 1n]] : []),
			games: new Map(jumps.length === 0 ? [[position.length, 1n]] : []),
			treeNodes: 1n,
			moves: isGoal ? 0 : Infinity,
			movesByFirstPeg: new Map(),
		};
		for (const jump of jumps) {
			const child = visit(makeJump(position, jump));
			node.solutions += child.solutions;
			node.treeNodes += child.treeNodes;
			add(node.byFinish, child.byFinish);
			add(node.games, child.games);
			const moves = Math.min(child.moves + 1, child.movesByFirstPeg.get(jump.into) ?? Infinity);
			node.movesByFirstPeg.set(
				jump.from,
				Math.min(moves, node.movesByFirstPeg.get(jump.from) ?? Infinity),
			);
			node.moves = Math.min(node.moves, moves);
		}
		seen.set(position.join(), node);
		return node;
	}

	return {...visit(puzzle.start), nodes: [...seen.values()]};
}
