import {dual} from '../rules/solution.js';
import {jumpRows} from '../text/jump-list.js';
import {solutionReport} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {numberFlag} from './flags.js';
import {lineFields, printJson} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';
import {watchedAnswers} from './watch.js';

export function run(request: Request): ExitCode {
	const {flags, names, puzzle} = request;
	let code: ExitCode = exitCodes.no;
	for (const {outcome, calls} of watchedAnswers(
		request,
		numberFlag(flags, 'better', {least: 0}) ?? 0,
	)) {
		if (outcome.status !== 'solved') {
			if (flags.json) printJson({start: puzzle.start, ...outcome});
			else results.print('Impossible: every way was tried.');
			continue;
		}
		code = exitCodes.done;
		const mirrored = flags.dual && dual(puzzle.board, outcome);
		if (flags.json)
			printJson({
				status: 'solved',
				...lineFields(outcome),
				calls,
				dual: mirrored && lineFields(mirrored),
			});
		else
			results.print(
				...solutionReport(names, puzzle, outcome),
				...(mirrored ? ['Dual:', ...jumpRows(names, mirrored)] : []),
			);
	}
	return code;
}
