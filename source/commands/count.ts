import type {Puzzle} from '../rules/puzzle.js';
import {
	count,
	countDistinct,
	withinLimits,
	type Budget,
	type Count,
	type OnLevel,
	type Unknown,
} from '../search/index.js';
import {figure, plural, type Names} from '../text/phrases.js';
import {finishRows, puzzleHeading} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop, stoppedRow} from './failure.js';
import type {Flags} from './flags.js';
import {countFields, printJson} from './json.js';
import type {Figures, Listing} from './listing.js';
import {results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';

/** Runs a sweep. If a limit stops it, the answer says how far it came. */
export function levelByLevel<Answer extends Count>(
	{start}: Puzzle,
	sweep: (onLevel: OnLevel) => Answer,
): Answer | Unknown {
	const reach = {reachedPegs: start.length};
	const answer = withinLimits(() => sweep(news => Object.assign(reach, news)));
	return answer.status === 'unknown' ? {...answer, ...reach} : answer;
}

export const countJson = ({status, solutions, distinct, byFinish}: Count): object => ({
	status,
	solutions: String(solutions),
	distinct: distinct?.toString(),
	byFinish: byFinish && countFields(byFinish),
});

export function countLines(names: Names, {solutions, distinct, byFinish}: Count): string[] {
	const all = plural(solutions, 'solution');
	return [
		...(byFinish?.size ? [`${all}, with the last peg`, ...finishRows(names, byFinish)] : [all]),
		...(distinct === undefined
			? []
			: [`${plural(distinct, 'distinct solution')}, when the order of the jumps is ignored`]),
	];
}

const countOf = ({flags, puzzle}: Request, budget: Budget): Count | Unknown =>
	levelByLevel(puzzle, onLevel =>
		(flags.distinct ? countDistinct : count)(puzzle, budget, {onLevel}),
	);

export function run(request: Request): ExitCode {
	const {flags, names, puzzle, limits} = request;
	const counted = countOf(request, budgetFor(limits));
	if (counted.status === 'unknown') return reportStop(request, counted);
	if (flags.json) printJson(countJson(counted));
	else results.print(puzzleHeading(names, puzzle), ...countLines(names, counted));
	return exitCodes.done;
}

/** On the usual lattices a count, with its commas, is shorter than a character a peg. */
export const countColumn = (title: string): Figures => ({title, width: ({start}) => start.length});

export const listing = (flags: Flags): Listing => ({
	figures: [
		countColumn('solutions'),
		...(flags.distinct ? [{title: 'distinct', width: () => '10,000,000'.length}] : []),
	],
	answer(request, budget) {
		const counted = countOf(request, budget);
		if (counted.status === 'unknown') return stoppedRow(request, counted);
		const {solutions, distinct = 0n} = counted;
		return {
			verdict: solutions > 0n ? 'solvable' : 'impossible',
			fields: countJson(counted),
			figures: [solutions, distinct].map(figure),
		};
	},
});
