import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {solvedBy, type Solved} from '../outcome.js';
import {chanceToWin, countSolutions, solutionsBehind, tabulate} from '../sweep/reading/count.js';
import type {Count, SolutionsBehind} from '../sweep/reading/count.js';
import {shortestLine} from '../sweep/reading/shortest.js';
import {surveyTree, winningClasses, type LevelSize, type Survey} from '../sweep/reading/survey.js';
import type {OnLevel} from '../sweep/sweep.js';
import {readWinning, type Winning} from '../sweep/winning.js';

type OfSolutions = Count & {
	/** Null when there is no solution. */
	readonly shortest: Solved | null;
	/** How often play by uniformly random legal jumps reaches the goal. */
	readonly winChance: number;
};

/** `winning` is how many of the classes can still reach the goal. */
export type TreeLevel = LevelSize & {readonly winning: number};

/** Everything about a puzzle's game tree. */
export type Analysis = OfSolutions &
	Omit<Survey, 'levels'> & {readonly levels: readonly TreeLevel[]};

export type AnalysisOptions = {
	/** Hears all that is known so far, each time that grows. */
	readonly onPart?: (known: Partial<Analysis>) => void;
	/** A chance to look positions up, before the rest is worked out. */
	readonly onTable?: (behind: SolutionsBehind) => void;
	readonly onLevel?: OnLevel;
};

/** The quickest parts come first. */
export function analyse(
	puzzle: Puzzle,
	budget: Budget,
	{onPart, onTable, onLevel}: AnalysisOptions = {},
): Analysis {
	/** Returns the number of solutions, which the table knows. */
	function showTable(winning: Winning): bigint {
		const table = tabulate(winning);
		const behind = solutionsBehind(table);
		onTable?.(behind);
		winning.sweep.arena.free(...table.counts.flat());
		return behind(puzzle.start);
	}

	function fromWinningSet(winning: Winning): [OfSolutions, number[]] {
		const count = countSolutions(winning, onTable && showTable(winning));
		onPart?.(count);
		const line = shortestLine(winning);
		const shortest = line ? {...solvedBy(puzzle, line), optimal: true} : null;
		const known = {...count, shortest, winChance: chanceToWin(winning)};
		onPart?.(known);
		return [known, winningClasses(winning)];
	}

	const [known, winning] = readWinning(puzzle, budget, fromWinningSet, {onLevel});
	const survey = surveyTree(puzzle, budget, {onLevel});
	const levels = survey.levels.map((level, depth) => ({...level, winning: winning[depth] ?? 0}));
	return {...known, ...survey, levels};
}
