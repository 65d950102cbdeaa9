import {holesOf} from '../rules/board.js';
import {withEmptyHoles, type Puzzle} from '../rules/puzzle.js';
import type {Solution} from '../rules/solution.js';
import {anotherSolution} from '../search/solvers/another-solution.js';
import {fewestMoves} from '../search/solvers/fewest-moves.js';
import {fewestPegs} from '../search/solvers/fewest-pegs.js';
import {mostPegs} from '../search/solvers/most-pegs.js';
import type {Budget} from '../search/budget.js';
import {judge} from '../search/solvers/coach.js';
import {generate, type Generated} from '../search/solvers/generate.js';
import type {Outcome} from '../search/outcome.js';
import {atlasOf, type Atlas} from '../search/sweep/atlas.js';
import {sweepWinning} from '../search/sweep/winning.js';
import {analyse, type Analysis} from '../search/tree/analysis.js';
import {countSolutions, type Count} from '../search/tree/count.js';
import {tabulate, type SolutionTable} from '../search/tree/solution-table.js';

/** Everything that a worker can be asked. A third parameter takes parts of the answer as they come. */
export const questions = {
	solve: ({puzzle, shown}: {puzzle: Puzzle; shown: readonly Solution[]}, budget: Budget): Outcome =>
		anotherSolution(puzzle, shown, budget),
	fewestMoves,
	fewestPegs,
	mostPegs: (puzzle: Puzzle, budget: Budget): ReturnType<typeof mostPegs> =>
		mostPegs(puzzle, budget),
	count: (puzzle: Puzzle, budget: Budget): Count => countSolutions(sweepWinning(puzzle, budget)),
	analyse: (puzzle: Puzzle, budget: Budget, onPart: (known: Partial<Analysis>) => void): Analysis =>
		analyse(puzzle, budget, {onPart}),
	atlas: (puzzle: Puzzle, budget: Budget): Atlas => atlasOf(sweepWinning(puzzle, budget)),
	tabulate: (puzzle: Puzzle, budget: Budget): SolutionTable =>
		tabulate(sweepWinning(puzzle, budget)),
	judge,
	generate: (
		{base, pegs, seed}: {base: Puzzle; pegs: number; seed: number},
		budget: Budget,
	): Generated => generate(base, pegs, seed, budget),
	/** The one-peg solutions from each single empty hole. */
	countStarts: (puzzle: Puzzle, budget: Budget): Count[] =>
		holesOf(puzzle.board).map(hole =>
			budget.scoped(() => countSolutions(sweepWinning(withEmptyHoles(puzzle, [hole]), budget))),
		),
};

export type QuestionName = keyof typeof questions;
type ParametersOf<Name extends QuestionName> = Parameters<(typeof questions)[Name]>;

export type InputOf<Name extends QuestionName> = ParametersOf<Name>[0];
export type AnswerOf<Name extends QuestionName> = ReturnType<(typeof questions)[Name]>;
export type PartOf<Name extends QuestionName> =
	ParametersOf<Name> extends [unknown, unknown, (((part: infer Part) => void) | undefined)?]
		? Part
		: never;
