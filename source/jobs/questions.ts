import type {Puzzle} from '../rules/puzzle.js';
import type {Solution} from '../rules/solution.js';
import {
	analyse,
	anotherSolution,
	compareStrategies,
	count,
	countDistinct,
	distinctSolutions,
	fewestMoves,
	fewestPegs,
	generate,
	generateSet,
	judge,
	mostPegs,
	packs,
	solutionTable,
	winningSet,
	type Analysis,
	type Budget,
	type Generated,
	type Made,
	type Order,
	type Outcome,
	type Shortfall,
} from '../search/index.js';

/** Everything that a worker can be asked. A third parameter takes parts of the answer as they come. */
export const questions = {
	solve: ({puzzle, shown}: {puzzle: Puzzle; shown: readonly Solution[]}, budget: Budget): Outcome =>
		anotherSolution(puzzle, shown, budget),
	fewestMoves,
	fewestPegs,
	mostPegs: (puzzle: Puzzle, budget: Budget): ReturnType<typeof mostPegs> =>
		mostPegs(puzzle, budget),
	packs,
	count,
	countDistinct,
	analyse: (puzzle: Puzzle, budget: Budget, onPart: (known: Partial<Analysis>) => void): Analysis =>
		analyse(puzzle, budget, {onPart}),
	winningSet,
	distinctSolutions,
	tabulate: solutionTable,
	judge,
	compareStrategies,
	generate: (
		{base, pegs, seed}: {base: Puzzle; pegs: number; seed: number},
		budget: Budget,
	): Generated => generate(base, pegs, seed, budget),
	generateSet: (order: Order, budget: Budget): Array<Made | Shortfall> => [
		...generateSet(order, () => budget),
	],
};

export type QuestionName = keyof typeof questions;
type ParametersOf<Name extends QuestionName> = Parameters<(typeof questions)[Name]>;

export type InputOf<Name extends QuestionName> = ParametersOf<Name>[0];
export type AnswerOf<Name extends QuestionName> = ReturnType<(typeof questions)[Name]>;
export type PartOf<Name extends QuestionName> =
	ParametersOf<Name> extends [unknown, unknown, (((part: infer Part) => void) | undefined)?]
		? Part
		: never;
