import type {Hole, Jump} from '../../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../../rules/position.js';
import type {Edges} from '../sweep.js';
import type {Winning} from '../winning.js';
import {locate, winningSetOf} from './lines.js';

/** For each position of a level: the fewest moves to the goal, and where such a line can begin. */
type Distances = {readonly moves: Uint8Array; readonly openings: Int32Array};

/**
 * The fewest moves to the goal from every winning position, worked out from the goal backwards.
 * A jump is free when a best line from its result can begin with the peg that just landed.
 */
function movesToGoal({puzzle: {board}, sweep, levels}: Winning): Uint8Array[] {
	const {arena, symmetries} = sweep;
	const words = Math.ceil(board.cells.length / 32);
	const origins = Uint8Array.from(board.jumps, jump => jump.from);
	// By label: where the peg has landed, as the stored image of the result has it.
	const landings = Uint8Array.from(
		{length: 16 * board.jumps.length},
		(_, label) => symmetries[label % 16]?.[board.jumps[label >> 4].into],
	);

	function relax({moves, openings}: Distances, next: Distances, edges: Edges): void {
		const {count, parents, children, labels} = edges;
		for (let edge = 0; edge < count; edge++) {
			const parent = parents[edge];
			const child = children[edge];
			const landing = landings[labels[edge]];
			const goesOn = (next.openings[child * words + (landing >> 5)] >> landing) & 1;
			const total = next.moves[child] + 1 - goesOn;
			// 0 means that no edge has been seen yet. It stays for the positions that meet the goal.
			if (moves[parent] === 0 || total < moves[parent]) {
				moves[parent] = total;
				for (let word = 0; word < words; word++) openings[parent * words + word] = 0;
			}
			const origin = origins[labels[edge] >> 4];
			if (total === moves[parent]) openings[parent * words + (origin >> 5)] |= 1 << origin;
		}
	}

	const moves: Uint8Array[] = [];
	let later: Distances | undefined;
	for (let depth = levels.length - 1; depth >= 0; depth--) {
		const {size} = levels[depth];
		const next = later;
		const here = {
			moves: arena.allocate(Uint8Array, size),
			openings: arena.allocate(Int32Array, size * words),
		};
		if (next) {
			sweep.forEachEdge(levels[depth], 'forward', levels[depth + 1], edges =>
				relax(here, next, edges),
			);
			arena.free(next.openings);
		}
		moves.unshift(here.moves);
		later = here;
	}
	return moves;
}

/** A solution with the fewest moves, if there is any solution. */
export function shortestLine(winning: Winning): Jump[] | undefined {
	const {board, start} = winning.puzzle;
	winning.sweep.task = 'Finding the fewest moves';
	const table = movesToGoal(winning);
	const winningSet = winningSetOf(winning);
	const movesFrom = (position: Position): number => {
		const location = locate(winningSet, position);
		return location ? table[location.depth][location.index] : Infinity;
	};

	/** A line of at most `spare` new moves, for a position whose last jump landed in `standing`. */
	function lineFrom(position: Position, spare: number, standing?: Hole): Jump[] | undefined {
		const needed = movesFrom(position);
		if (needed === 0) return [];
		if (needed > spare + 1) return undefined;
		for (const jump of legalJumps(board, position)) {
			const goesOn = jump.from === standing;
			if (!goesOn && needed > spare) continue;
			const rest = lineFrom(makeJump(position, jump), goesOn ? spare : spare - 1, jump.into);
			if (rest) return [jump, ...rest];
		}
		return undefined;
	}

	return table.length === 0 ? undefined : lineFrom(start, movesFrom(start));
}
