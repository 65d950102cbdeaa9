import type {Jump} from '../rules/board.js';
import type {Proof} from '../rules/proof.js';
import type {Puzzle} from '../rules/puzzle.js';
import {checkedSolution, movesOf, type Solution} from '../rules/solution.js';

export type StopReason = 'time-limit' | 'memory-limit' | 'cancelled';

/** Unwinds a search from any depth. Whoever catches it answers "unknown". */
export class LimitReached extends Error {
	constructor(readonly reason: StopReason) {
		super(`The search stopped: ${reason}`);
	}
}

export type Solved = Solution & {
	readonly status: 'solved';
	readonly moves: number;
	/** For a question of fewest or most: whether this is proved to be the best. */
	readonly optimal?: boolean;
	/** While the fewest moves are unproved: no solution has fewer moves than this. */
	readonly lowerBound?: number;
};
export type Impossible = Proof & {readonly status: 'impossible'};
export type Unknown = {
	readonly status: 'unknown';
	readonly reason: StopReason;
	/** The fewest pegs that the search had got down to, playing from the start. */
	readonly reachedPegs?: number;
	/** At the rate that a sweep's levels were growing, it would have run out of memory before its end. */
	readonly outgrowsMemory?: true;
};

/** The three ways in which a search ends. */
export type Outcome = Solved | Impossible | Unknown;

export const solvedBy = (puzzle: Puzzle, jumps: readonly Jump[]): Solved => ({
	status: 'solved',
	...checkedSolution(puzzle, jumps),
	moves: movesOf(jumps).length,
});

/** The limit that an error stands for, if any. The machine may refuse memory that the budget allows. */
export function limitBehind(error: unknown): StopReason | undefined {
	if (error instanceof LimitReached) return error.reason;
	const isRefused =
		error instanceof RangeError && /allocation failed|Memory\.grow/.test(error.message);
	return isRefused ? 'memory-limit' : undefined;
}

/** Runs a search, and answers "unknown" if a limit stops it. */
export function withinLimits<Answer>(search: () => Answer): Answer | Unknown {
	try {
		return search();
	} catch (error) {
		const reason = limitBehind(error);
		if (reason) return {status: 'unknown', reason};
		throw error;
	}
}
