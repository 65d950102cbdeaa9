import {sameJump, type Board, type Jump} from './board.js';
import {complement, makeJump, type Position} from './position.js';
import {meetsGoal, type Puzzle} from './puzzle.js';

/** Jumps that lead from `start` to `finish`. */
export type Solution = {
	readonly start: Position;
	readonly jumps: readonly Jump[];
	readonly finish: Position;
};

export type Fault = 'not-a-line' | 'from-empty' | 'over-empty' | 'into-full';

/** What a list of jumps amounts to. `jumps` and `finish` describe its legal part. */
export type Verdict = Solution &
	(
		| {readonly status: 'solved' | 'incomplete'}
		| {readonly status: 'illegal'; readonly at: number; readonly fault: Fault}
	);

/** Why the jump cannot be made; nothing when it can. */
function faultOf(board: Board, position: Position, jump: Jump): Fault | undefined {
	if (!board.jumps.some(line => sameJump(line, jump))) return 'not-a-line';
	if (!position.includes(jump.from)) return 'from-empty';
	if (!position.includes(jump.over)) return 'over-empty';
	return position.includes(jump.into) ? 'into-full' : undefined;
}

/** Replays the jumps by the rules alone. `at` numbers the first illegal one, from 1. */
export function verify(puzzle: Puzzle, jumps: readonly Jump[]): Verdict {
	const {board, start} = puzzle;
	let finish = start;
	for (const [index, jump] of jumps.entries()) {
		const fault = faultOf(board, finish, jump);
		if (fault) {
			return {status: 'illegal', at: index + 1, fault, start, jumps: jumps.slice(0, index), finish};
		}
		finish = makeJump(finish, jump);
	}
	return {status: meetsGoal(puzzle, finish) ? 'solved' : 'incomplete', start, jumps, finish};
}

/** No search is trusted: what it finds becomes a solution only by passing the verifier. */
export function checkedSolution(puzzle: Puzzle, jumps: readonly Jump[]): Solution {
	const {status, start, finish} = verify(puzzle, jumps);
	if (status !== 'solved') throw new Error(`A search returned an ${status} line as a solution.`);
	return {start, jumps, finish};
}

/**
 * The same triples in reverse order. A jump turns peg, peg, empty into empty, empty, peg; with
 * pegs and holes swapped and time reversed, that is the very same jump.
 */
export const dual = (board: Board, {start, jumps, finish}: Solution): Solution => ({
	start: complement(board, finish),
	jumps: jumps.toReversed(),
	finish: complement(board, start),
});

/** Groups jumps into moves: runs of consecutive jumps by the same peg. */
export function movesOf(jumps: readonly Jump[]): Jump[][] {
	const moves: Jump[][] = [];
	for (const [index, jump] of jumps.entries()) {
		if (index > 0 && jumps[index - 1].into === jump.from) moves[moves.length - 1].push(jump);
		else moves.push([jump]);
	}
	return moves;
}

/** Equal exactly when the two sequences of jumps are. */
export const lineKey = (jumps: readonly Jump[]): string =>
	jumps.map(({from, into}) => `${from}-${into}`).join(' ');
