import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {solvedBy, type Solved} from '../outcome.js';
import {sweepWinning, type Winning} from '../sweep/winning.js';
import {countSolutions, type Count} from './count.js';
import {shortestLine} from './shortest.js';
import {surveyTree, type Survey} from './survey.js';

/** Everything about a puzzle's game tree. `shortest` is null when there is no solution. */
export type Analysis = Count & Survey & {readonly shortest: Solved | null};

export type AnalysisOptions = {
	/** Hears all that is known so far, each time that grows. */
	readonly onPart?: (known: Partial<Analysis>) => void;
	/** A chance to ask more of the sweep before its tables go. */
	readonly onSwept?: (winning: Winning) => void;
};

/** The quickest parts come first. */
export function analyse(
	puzzle: Puzzle,
	budget: Budget,
	{onPart, onSwept}: AnalysisOptions = {},
): Analysis {
	function solutionParts(): Count & Pick<Analysis, 'shortest'> {
		const winning = sweepWinning(puzzle, budget);
		onSwept?.(winning);
		const count = countSolutions(winning);
		onPart?.(count);
		const line = shortestLine(winning);
		return {...count, shortest: line ? {...solvedBy(puzzle, line), optimal: true} : null};
	}

	const known = budget.scoped(solutionParts);
	onPart?.(known);
	return {...known, ...surveyTree(puzzle, budget)};
}
