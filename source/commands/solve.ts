import {dual, type Solution} from '../rules/solution.js';
import {isLesson} from '../rules/steps.js';
import {
	distinctLines,
	distinctSolutions,
	solve,
	solvedBy,
	winningLines,
	winningSet,
	withinLimits,
	type Budget,
	type Outcome,
	type Solved,
} from '../search/index.js';
import {callsPerQuestion} from '../search/watched/watched-search.js';
import {lessonSheet, lineSheet} from '../text/diagrams/sheets.js';
import {InputError} from '../text/input-error.js';
import {
	endsPhrase,
	figure,
	finishPhrase,
	plural,
	startPhrase,
	titlePhrase,
} from '../text/phrases.js';
import {explain} from '../text/proof-in-words.js';
import {
	frameRows,
	jumpRows,
	lessonRows,
	movesLine,
	puzzleHeading,
	solvedLine,
	tripleLine,
} from '../text/reports.js';
import {packsIntroduction} from '../text/steps-in-words.js';
import {withNotation} from '../text/verify/own.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportProof, reportStop, stoppedRow} from './failure.js';
import {isAll, numberFlag, type Flags} from './flags.js';
import {failureFields, printJson, solvedFields} from './json.js';
import type {Listing, Row} from './listing.js';
import {
	ignoresGoal,
	isOptimum,
	modeOf,
	optimisers,
	proofLine,
	searchFor,
	type Mode,
} from './modes.js';
import {results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';
import {watchedAnswers, type Answer} from './watch.js';

/** The limits bind the sweep. Listing what it found takes no more memory, and may go on for ever. */
function* everySolution({flags, puzzle}: Request, budget: Budget): Generator<Answer> {
	const first = solve(puzzle, budget);
	if (first.status !== 'solved') return yield {outcome: first};
	const lines = withinLimits(() =>
		flags.distinct
			? distinctLines(distinctSolutions(puzzle, budget))
			: winningLines(winningSet(puzzle, budget)),
	);
	if ('status' in lines) return yield {outcome: lines};
	for (const line of lines) yield {outcome: solvedBy(puzzle, line)};
}

function answersTo(request: Request, mode: Mode): Iterable<Answer> {
	const {flags, puzzle, limits} = request;
	const budget = budgetFor(limits);
	if (mode === 'better' || (!mode && flags.trace)) {
		return watchedAnswers(request, numberFlag(flags, 'better', {least: 0}) ?? 0, budget);
	}
	if (flags.trace)
		throw new InputError(`--trace shows the watched search, which --${mode} does not use`);
	if (mode === 'all') return everySolution(request, budget);
	return [{outcome: searchFor(mode)(puzzle, budget)}];
}

function heading({names, notation, puzzle}: Request, mode: Mode): string {
	const question = ignoresGoal(mode)
		? `${titlePhrase(puzzle)} · ${startPhrase(names, puzzle)} · ${mode.replace('-', ' ')}`
		: puzzleHeading(names, puzzle);
	return withNotation(question, notation);
}

/** What is worth knowing about how the solution was found. */
function remarks({flags, names}: Request, mode: Mode, solution: Solved, calls?: number): string[] {
	if (calls !== undefined) return [`Found by the recursion after ${plural(calls, 'call')}.`];
	if (mode === 'better' || flags.trace) {
		return [
			`Found by the fast solver, once the recursion had used its ${figure(callsPerQuestion)} calls.`,
		];
	}
	if (isLesson(solution)) return [`${plural(solution.steps.length, 'step')}. ${packsIntroduction}`];
	if (!isOptimum(mode)) return [];
	const proof = proofLine(mode, solution);
	return mode === 'fewest-moves' && solution.jumps.length > 0 && !flags.svg
		? [proof, movesLine(names, solution)]
		: [proof];
}

function reportSolution(request: Request, mode: Mode, solution: Solved, calls?: number): void {
	const {flags, names, puzzle} = request;
	const {board} = puzzle;
	const mirrored = flags.dual && dual(board, solution);
	const rows = (line: Solution): string[] =>
		flags.frames ? frameRows(names, board, line) : jumpRows(names, line);
	if (flags.json) {
		printJson(solvedFields(solution, mirrored, calls));
	} else if (flags.svg && isLesson(solution)) {
		results.write(lessonSheet(names, puzzle, solution));
	} else if (flags.svg) {
		const goal = ignoresGoal(mode) ? {maxPegs: solution.finish.length} : puzzle.goal;
		const options = {withDual: flags.dual, remarks: remarks(request, mode, solution)};
		results.write(lineSheet(names, {...puzzle, goal}, solution, options));
	} else if (mode === 'all' && !flags.frames && !mirrored) {
		results.print(tripleLine(names, solution));
	} else {
		results.print(
			solvedLine(names, solution),
			...remarks(request, mode, solution, calls),
			...(isLesson(solution) ? lessonRows(names, board, solution) : rows(solution)),
		);
		if (mirrored)
			results.print('', `Dual: ${endsPhrase(names, board, mirrored)}`, ...rows(mirrored));
	}
}

export function run(request: Request): ExitCode {
	const {flags, puzzle} = request;
	const mode = modeOf(flags);
	const answers = answersTo(request, mode);
	const isText = !flags.json && !flags.svg && (mode !== 'all' || flags.frames || flags.dual);
	if (isText) results.print(heading(request, mode));
	let shown = 0;
	for (const {outcome, calls} of answers) {
		if (isText && shown > 0) results.print('');
		if (outcome.status === 'solved') {
			reportSolution(request, mode, outcome, calls);
			// The next answer may take long, unless it comes from a list.
			if (mode !== 'all' || shown === 0) results.flush();
			shown++;
		} else if (outcome.status === 'impossible' && shown > 0 && !flags.json) {
			results.print('Impossible: no better solution exists.');
		} else {
			const code =
				outcome.status === 'unknown'
					? reportStop(request, outcome)
					: reportProof(request, puzzle, outcome);
			if (shown === 0) return code;
		}
	}
	return exitCodes.done;
}

function rowOf(request: Request, mode: Mode, outcome: Outcome): Row {
	const {flags, names, puzzle} = request;
	if (outcome.status === 'unknown') return stoppedRow(request, outcome);
	if (outcome.status === 'impossible') {
		const remark = explain(names, puzzle, outcome).headline;
		return {verdict: 'impossible', fields: failureFields(puzzle, outcome), remark};
	}
	const length = isLesson(outcome) ? outcome.steps.length : outcome.moves;
	const isFinishShown = 'finish' in puzzle.goal || ignoresGoal(mode);
	return {
		verdict: outcome.optimal === false ? 'unproved' : 'solved',
		fields: solvedFields(outcome, flags.dual && dual(puzzle.board, outcome)),
		figures: [isOptimum(mode) ? optimisers[mode].score(outcome) : String(length)],
		remark: isFinishShown ? undefined : finishPhrase(names, outcome),
	};
}

export function listing(flags: Flags): Listing {
	const mode = modeOf(flags);
	if (ignoresGoal(mode) && isAll(flags, 'finish'))
		throw new InputError(`--${mode} takes no heed of the goal, so it cannot go with --finish all`);
	if (flags.dual && !flags.json)
		throw new InputError('a table has no room for --dual; add --json, which has the jumps');
	return {
		figures: [
			isOptimum(mode)
				? {title: mode.replace('-', ' '), width: () => 'at least 100'.length}
				: {title: mode === 'packs' ? 'steps' : 'moves'},
		],
		answer: (request, budget) => rowOf(request, mode, searchFor(mode)(request.puzzle, budget)),
	};
}
