import {holesOf, type Board} from '../../rules/board.js';
import {dependentHoles} from '../../rules/position-class.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {
	chanceToWin,
	countSolutions,
	tabulate,
	type Count,
	type SolutionTable,
} from '../sweep/reading/count.js';
import {findDistinct, type DistinctSolutions} from '../sweep/reading/distinct.js';
import {winningSetOf, type WinningSet} from '../sweep/reading/lines.js';
import type {SweepOptions} from '../sweep/sweep.js';
import {findUnmirrored, readWinning, sweepFor, type Winning} from '../sweep/winning.js';
import {finish} from '../turns.js';

export type DistinctCount = Count & {readonly distinct: bigint};

/** Whether a position class has so few positions, 2^30 at most, that any sweep should get through. */
export const isSmallSpace = (board: Board): boolean =>
	board.cells.length - dependentHoles(board).length <= 30;

/** The exact number of solutions. */
export function count(puzzle: Puzzle, budget: Budget, options?: SweepOptions): Count {
	const sweep = sweepFor(puzzle, budget, options);
	return sweep.closeAfter(() => countSolutions(finish(findUnmirrored(sweep, puzzle))));
}

/** The same, and how many of them differ in more than the order of their jumps. */
export function countDistinct(
	puzzle: Puzzle,
	budget: Budget,
	options?: SweepOptions,
): DistinctCount {
	const read = (winning: Winning): DistinctCount => ({
		...countSolutions(winning),
		distinct: BigInt(findDistinct(winning).size),
	});
	return readWinning(puzzle, budget, read, options);
}

/** The one-peg solutions from each single empty hole. */
export const countStarts = (puzzle: Puzzle, budget: Budget): Count[] =>
	holesOf(puzzle.board).map(hole => count(withEmptyHoles(puzzle, [hole]), budget));

/** The positions that lie on a solution, from which `winningLines` lists them all. */
export const winningSet = (puzzle: Puzzle, budget: Budget): WinningSet =>
	readWinning(puzzle, budget, winningSetOf);

/** The same with the solutions behind each, for `solutionsBehind` to look up. */
export const solutionTable = (puzzle: Puzzle, budget: Budget): SolutionTable =>
	readWinning(puzzle, budget, tabulate);

/** One solution for each set of jumps, for `distinctLines` to list. */
export const distinctSolutions = (puzzle: Puzzle, budget: Budget): DistinctSolutions =>
	readWinning(puzzle, budget, findDistinct);

/** The chance that play by uniformly random legal jumps reaches the goal. */
export const winChance = (puzzle: Puzzle, budget: Budget): number =>
	readWinning(puzzle, budget, chanceToWin);
