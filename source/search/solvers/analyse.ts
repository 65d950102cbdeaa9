import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {solvedBy, type Solved} from '../outcome.js';
import {sweepWinning} from '../sweep/winning.js';
import {countSolutions, type Count} from '../sweep/reading/count.js';
import {shortestLine} from '../sweep/reading/shortest.js';
import {solutionsBehind, tabulate, type SolutionsBehind} from '../sweep/reading/solution-table.js';
import {surveyTree, type Survey} from '../sweep/reading/survey.js';

/** Everything about a puzzle's game tree. `shortest` is null when there is no solution. */
export type Analysis = Count & Survey & {readonly shortest: Solved | null};

export type AnalysisOptions = {
	/** Hears all that is known so far, each time that grows. */
	readonly onPart?: (known: Partial<Analysis>) => void;
	/** A chance to look positions up, before the rest is worked out. */
	readonly onTable?: (behind: SolutionsBehind) => void;
};

/** The quickest parts come first. */
export function analyse(
	puzzle: Puzzle,
	budget: Budget,
	{onPart, onTable}: AnalysisOptions = {},
): Analysis {
	function solutionParts(): Count & Pick<Analysis, 'shortest'> {
		const winning = sweepWinning(puzzle, budget);
		if (onTable) budget.scoped(() => onTable(solutionsBehind(tabulate(winning))));
		const count = countSolutions(winning);
		onPart?.(count);
		const line = shortestLine(winning);
		return {...count, shortest: line ? {...solvedBy(puzzle, line), optimal: true} : null};
	}

	const known = budget.scoped(solutionParts);
	onPart?.(known);
	return {...known, ...surveyTree(puzzle, budget)};
}
