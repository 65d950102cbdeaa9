import {count, withinLimits, type Count} from '../search/index.js';
import {figure, plural, type Names} from '../text/phrases.js';
import {finishRows, puzzleHeading} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop, stoppedRow} from './failure.js';
import {countFields, printJson} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';
import type {Listing} from './listing.js';

export const countJson = ({status, solutions, byFinish}: Count): object => ({
	status,
	solutions: String(solutions),
	byFinish: byFinish && countFields(byFinish),
});

export const countLines = (names: Names, {solutions, byFinish}: Count): string[] =>
	byFinish?.size
		? [`${plural(solutions, 'solution')}, with the last peg`, ...finishRows(names, byFinish)]
		: [plural(solutions, 'solution')];

export function run(request: Request): ExitCode {
	const {flags, names, puzzle, limits} = request;
	const counted = withinLimits(() => count(puzzle, budgetFor(limits)));
	if (counted.status === 'unknown') return reportStop(request, counted);
	if (flags.json) printJson(countJson(counted));
	else results.print(puzzleHeading(names, puzzle), ...countLines(names, counted));
	return exitCodes.done;
}

export const listing = (): Listing => ({
	// On the usual lattices a count, with its commas, is shorter than a character a peg.
	figures: {title: 'solutions', width: ({start}) => start.length},
	answer(request, budget) {
		const counted = withinLimits(() => count(request.puzzle, budget));
		if (counted.status === 'unknown') return stoppedRow(request, counted);
		return {
			verdict: counted.solutions > 0n ? 'solvable' : 'impossible',
			fields: countJson(counted),
			figure: figure(counted.solutions),
		};
	},
});
