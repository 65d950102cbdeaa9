import {isFinished} from '../rules/position.js';
import {withinLimits} from '../search/index.js';
import {lineSheet} from '../text/diagrams/sheets.js';
import {InputError, orRefusal} from '../text/input-error.js';
import {unmetered, type Meter} from '../text/input/lines.js';
import {finishPhrase, plural} from '../text/phrases.js';
import {frameRows} from '../text/reports.js';
import {isTrace} from '../text/trace/read-trace.js';
import {checkSolutions, type Checks} from '../text/verify/check.js';
import {bracketedRows, bracketsKey, goalSentence} from '../text/verify/in-words.js';
import type {SolutionCheck} from '../text/verify/replay.js';
import type {Hint} from '../text/verify/task.js';
import {asFlags} from './advice.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop} from './failure.js';
import type {Flags} from './flags.js';
import {lineFields, printJson, unreadableFields} from './json.js';
import {movesInput, solutionsLimit} from './moves-input.js';
import {note, results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';
import {verifyTrace} from './verify-trace.js';

function check(request: Request, meter: Meter): Checks {
	const {flags, puzzle} = request;
	if (flags['undo-format'] !== undefined)
		throw new InputError('--undo-format is for a trace; add --trace');
	return movesInput(
		request,
		solutionsLimit,
		meter,
	)((text, options) => {
		const checks = orRefusal(() => checkSolutions(puzzle, text, options));
		const isRefused = checks instanceof InputError;
		if (!isRefused && checks.deciding.verdict.status !== 'illegal') return checks;
		if (
			options.format === undefined &&
			isTrace(puzzle, text, options, isRefused ? 1 : checks.deciding.line)
		)
			throw new InputError(
				'this looks like the trace of a search; add --trace to check it, or give the --format of its solution',
			);
		if (isRefused) throw checks;
		return checks;
	});
}

/** For the app to play on from. */
export const loadGame = (request: Request): SolutionCheck => check(request, unmetered).deciding;

/** A script that marks many files gets a record for each, even for one that cannot be read. */
export function printUnreadable(flags: Flags, error: unknown): void {
	if (flags.json && error instanceof InputError) printJson(unreadableFields(error));
}

const hintLine = ({words, settings}: Hint): string =>
	`the jumps are legal ${words}${settings ? `: try ${asFlags(settings)}` : ''}`;

function verdictLine({names, puzzle}: Request, {verdict, problem}: SolutionCheck): string {
	if (verdict.status === 'illegal') return `Illegal: ${problem}`;
	const end = `${finishPhrase(names, verdict)}, after ${plural(verdict.jumps.length, 'legal jump')}`;
	if (verdict.status === 'solved') return `Solved: ${end}.`;
	return `Incomplete: ${end}. ${isFinished(puzzle.board, verdict.finish) ? 'No jump is' : 'Jumps are'} left.`;
}

/** A solution improves on another by leaving fewer pegs; one peg cannot be bettered, and is enough. */
const improves = (solution: SolutionCheck, last: SolutionCheck): boolean =>
	!(solution.problem ?? last.problem) &&
	solution.verdict.finish.length < Math.max(last.verdict.finish.length, 2);

function comparison(solution: SolutionCheck, last?: SolutionCheck): string {
	if (!last || (solution.problem ?? last.problem)) return '';
	if (solution.verdict.finish.length < last.verdict.finish.length) return ', better than the last';
	return improves(solution, last) ? ', as good as the last' : ', no better than the last';
}

function printText(request: Request, {solutions, deciding, hints, naming}: Checks): void {
	const {flags, names, puzzle} = request;
	for (const [at, solution] of solutions.entries()) {
		const label = `Solution ${at + 1} (line ${solution.line}${comparison(solution, solutions[at - 1])}). `;
		results.print((solutions.length > 1 ? label : '') + verdictLine(request, solution));
		if (solution === deciding && solution.problem) {
			const board = bracketedRows(naming.names, puzzle.board, solution.verdict.finish);
			results.print(
				...hints.map(hintLine),
				'',
				...board,
				'',
				`That is the board before the jump. ${bracketsKey}`,
			);
		}
		if (flags.frames) results.print(...frameRows(names, puzzle.board, solution.verdict));
	}
	const counts = (['solved', 'incomplete', 'illegal'] as const).map(
		status => `${solutions.filter(({verdict}) => verdict.status === status).length} ${status}`,
	);
	if (solutions.length > 1)
		results.print(`${plural(solutions.length, 'solution')}: ${counts.join(', ')}.`);
	results.print(`${goalSentence(names, puzzle.goal)} Only the jumps were checked.`);
}

function printRecord({puzzle}: Request, checks: Checks): void {
	const {solutions, deciding, passedOver, reading, format, naming} = checks;
	function recordOf({verdict, problem}: SolutionCheck): object {
		const at = verdict.status === 'illegal' ? verdict.at : undefined;
		return {status: verdict.status, ...lineFields(verdict), at, problem, reading};
	}
	const record = {
		...recordOf(deciding),
		goal: puzzle.goal,
		format,
		notation: format && naming.notation,
		passedOver: passedOver || undefined,
	};
	if (solutions.length === 1) return printJson(record);
	const improving = solutions.every((each, at) => at === 0 || improves(each, solutions[at - 1]));
	// A piece at a time: the records of very many solutions would fill the memory.
	results.write(`${JSON.stringify({...record, improving}).slice(0, -1)},"solutions":[`);
	for (let at = 0; at < solutions.length; at += 500) {
		const piece = solutions.slice(at, at + 500).map(each => ({...recordOf(each), line: each.line}));
		results.write((at > 0 ? ',' : '') + JSON.stringify(piece).slice(1, -1));
	}
	results.print(']}');
}

function verifySolutions(request: Request, meter: Meter): ExitCode {
	const {flags, names, puzzle} = request;
	const checks = check(request, meter);
	const {deciding, hints, passedOver, fromElsewhere, format, reading} = checks;
	const {verdict, problem} = deciding;
	if (format && passedOver > 0) note(`read as ${asFlags({format})}`);
	if (reading) note(reading);
	if (passedOver > 0) note(`passed over ${plural(passedOver, 'line')} with no jump`);
	if (fromElsewhere > 0)
		note(`passed over ${plural(fromElsewhere, 'game')} with another empty hole`);
	if (flags.json) printRecord(request, checks);
	else if (flags.svg)
		results.write(
			lineSheet(names, puzzle, verdict, {remarks: problem ? [`Illegal: ${problem}`] : []}),
		);
	else printText(request, checks);
	if (flags.json || flags.svg) for (const hint of hints) note(hintLine(hint));
	return verdict.status === 'solved' ? exitCodes.done : exitCodes.no;
}

export function run(request: Request): ExitCode {
	const verify = request.flags.trace ? verifyTrace : verifySolutions;
	try {
		const outcome = withinLimits(() => verify(request, budgetFor(request.limits)));
		return typeof outcome === 'number' ? outcome : reportStop(request, outcome);
	} catch (error) {
		printUnreadable(request.flags, error);
		throw error;
	}
}
