import type {Hole, Jump} from '../rules/board.js';
import type {Puzzle} from '../rules/puzzle.js';
import {checkedSolution, type Solution} from '../rules/solution.js';
import {LimitReached, type StopReason} from './budget.js';

/** Why a puzzle has no solution. */
export type Proof =
	| {
			/** The goal has more pegs than the start, or as many in other holes. */
			readonly reason: 'peg-count';
	  }
	| {
			/** No set of jumps, in any order, flips exactly the holes where start and goal differ. */
			readonly reason: 'position-class';
			/** The holes where the class allows a last peg from this start. */
			readonly finishes: readonly Hole[];
			/** For a start with one empty hole: the empty holes from which the class allows the goal. */
			readonly starts: readonly Hole[];
	  }
	| {
			/** No jump raises the total weight of the pegs, and the goal weighs more than the start. */
			readonly reason: 'pagoda';
			/** A whole number for each hole. */
			readonly weights: readonly number[];
			readonly startWeight: number;
			/** The least weight of any goal position that the position class allows. */
			readonly goalWeight: number;
	  }
	| {
			/** Every position that could matter was visited. */
			readonly reason: 'exhausted';
			readonly positions: number;
	  };

export type Solved = Solution & {
	readonly status: 'solved';
	/** For a question of fewest or most: whether this is proved to be the best. */
	readonly optimal?: boolean;
};
export type Impossible = Proof & {readonly status: 'impossible'};
export type Unknown = {readonly status: 'unknown'; readonly reason: StopReason};

/** The three ways in which a search ends. */
export type Outcome = Solved | Impossible | Unknown;

export const solvedBy = (puzzle: Puzzle, jumps: readonly Jump[]): Solved => ({
	status: 'solved',
	...checkedSolution(puzzle, jumps),
});

/** Runs a search, and answers "unknown" if a limit stops it. */
export function withinLimits<Answer>(search: () => Answer): Answer | Unknown {
	try {
		return search();
	} catch (error) {
		if (error instanceof LimitReached) return {status: 'unknown', reason: error.reason};
		throw error;
	}
}
