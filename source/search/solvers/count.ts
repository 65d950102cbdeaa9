import {holesOf} from '../../rules/board.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {countSolutions, type Count} from '../sweep/reading/count.js';
import {tabulate, type SolutionTable} from '../sweep/reading/solution-table.js';
import {winningSetOf, type WinningSet} from '../sweep/winning-set.js';
import {sweepToCount, sweepWinning} from '../sweep/winning.js';

/** The exact number of solutions. */
export const count = (puzzle: Puzzle, budget: Budget): Count =>
	budget.scoped(() => countSolutions(sweepToCount(puzzle, budget)));

/** The one-peg solutions from each single empty hole. */
export const countStarts = (puzzle: Puzzle, budget: Budget): Count[] =>
	holesOf(puzzle.board).map(hole => count(withEmptyHoles(puzzle, [hole]), budget));

/** The positions that lie on a solution, from which `winningLines` lists them all. */
export const winningSet = (puzzle: Puzzle, budget: Budget): WinningSet =>
	winningSetOf(sweepWinning(puzzle, budget));

/** The same with the solutions behind each, for `solutionsBehind` to look up. */
export const solutionTable = (puzzle: Puzzle, budget: Budget): SolutionTable =>
	tabulate(sweepWinning(puzzle, budget));
