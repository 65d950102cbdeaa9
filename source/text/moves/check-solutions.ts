import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {lineKey, verify, type Verdict} from '../../rules/solution.js';
import {excerpt} from '../boards/quoted.js';
import {InputError} from '../input-error.js';
import {holeNames, type Notation} from '../notation.js';
import type {Names} from '../phrases.js';
import {JumpStream, type PlacedEntry} from './jump-stream.js';
import {Patience} from './lines/input-lines.js';
import {namingsFor, type Naming} from './namings.js';
import {gaps, passagesIn, type Findings} from './passages.js';
import {whyIllegal} from './problems.js';
import {Replayer, type Attempt} from './replay.js';
import {examples} from './written-jump.js';

/** Why an illegal solution may be sound after all. */
export type Hint = {readonly message: string; readonly notation?: Notation};

export type SolutionCheck = {
	readonly verdict: Verdict;
	/** The line of the input at which it starts. */
	readonly line: number;
	/** How it was read, unless in the notation in use. */
	readonly reading?: string;
	/** Names the first illegal jump, as it was written, and says why. */
	readonly problem?: string;
	readonly hint?: Hint;
};

export type Checks = {
	readonly solutions: readonly SolutionCheck[];
	/** The first illegal solution, else the last. */
	readonly deciding: SolutionCheck;
	/** How many lines held no jump. */
	readonly passedOver: number;
};

/** A solution improves on another by leaving fewer pegs; one peg cannot be bettered, and is enough. */
export const improves = ({verdict}: SolutionCheck, {verdict: last}: SolutionCheck): boolean =>
	verdict.status !== 'illegal' &&
	last.status !== 'illegal' &&
	verdict.finish.length < Math.max(last.finish.length, 2);

const nowhere: Jump = {from: 0, over: 0, into: 0};
const jumpsOf = (entries: readonly PlacedEntry[]): Jump[] =>
	entries.map(entry => ('jump' in entry ? entry.jump : nowhere));

function checked(
	puzzle: Puzzle,
	entries: readonly PlacedEntry[],
	naming: Naming,
	usualNames: Names,
): SolutionCheck {
	const verdict = verify(puzzle, jumpsOf(entries));
	const [{line, source}] = entries;
	const described = naming.description && `holes were read ${naming.description}`;
	const reading =
		source === 'boards' ? 'jumps were read from the differences between boards' : described;
	if (verdict.status !== 'illegal') return {verdict, line, reading};
	const illegal = entries[verdict.at - 1];
	if ('error' in illegal && !illegal.isOffBoard) throw illegal.error();
	const reason =
		'jump' in illegal
			? whyIllegal(described ? naming.names : usualNames, illegal, verdict.fault)
			: illegal.cause;
	const problem = `jump ${verdict.at} (${excerpt(illegal.written, 40)}): ${reason}`;
	// A recursion that prints as it returns gives the last jump first.
	const isBackwards =
		entries.length > 2 && verify(puzzle, jumpsOf(entries).reverse()).status !== 'illegal';
	return {
		verdict,
		line,
		reading,
		problem,
		hint: isBackwards ? {message: 'the jumps are legal in reverse order'} : undefined,
	};
}

/** People number holes from 0 or from 1, and seldom say which. */
function numberingHint({naming: {suggests}, legal}: Attempt, length: number): Hint | undefined {
	if (!suggests || legal < Math.min(length, 2)) return undefined;
	const jumps = legal === length ? 'the jumps' : `the first ${legal} jumps`;
	return {
		message: `${jumps} are legal with holes numbered from ${suggests.at(-1)}`,
		notation: suggests,
	};
}

/** Alone in its input, a solution with a hole that our notation lacks is bad input rather than illegal. */
function refuseUnknownHoles(entries: readonly PlacedEntry[], hint?: Hint): void {
	const error = entries
		.filter(entry => 'error' in entry)
		.find(({isOffBoard}) => isOffBoard)
		?.error();
	if (!error) return;
	if (!hint?.notation) throw error;
	throw Object.assign(error, {
		message: `${error.message}; ${hint.message}`,
		code: 'unclear-notation',
		choices: [hint.notation],
	});
}

type Told = {readonly check: SolutionCheck; readonly entries: readonly PlacedEntry[]};

const isOneLine = (entries: readonly PlacedEntry[]): boolean =>
	entries.every(({line}) => line === entries[0].line);

/** The same jumps as a list and one a line, under one title, are one solution told twice. */
const isRetold = (last: Told, {check, entries}: Told): boolean =>
	entries[0].gap < gaps.title &&
	isOneLine(entries) !== isOneLine(last.entries) &&
	!(check.problem ?? last.check.problem) &&
	lineKey(last.check.verdict.jumps) === lineKey(check.verdict.jumps);

/** Finds the solutions in a program's output, reading it only as far as it can be a game, and replays each. */
export function checkSolutions(
	puzzle: Puzzle,
	input: string | Iterable<string>,
	notation?: Notation,
): Checks {
	const {board, start} = puzzle;
	const namings = namingsFor(board, notation);
	const usualNames = holeNames(board, notation ?? 'index0');
	const patience = new Patience();
	const findings: Findings = {passedOver: 0, hasEmptySolution: false};
	const stream = new JumpStream(board, passagesIn(puzzle, input, {namings, patience, findings}));
	const replayer = new Replayer(puzzle, stream, namings);
	const solutions: SolutionCheck[] = [];
	let last: Told | undefined;
	for (const {naming, entries, best, isLast, straysAfter} of replayer.solutions()) {
		const hint = numberingHint(best, entries.length);
		if (!last && isLast && (naming.isPlainNumbers || !naming.description))
			refuseUnknownHoles(entries, hint);
		const check = checked(puzzle, entries, naming, usualNames);
		if (!last || !isRetold(last, {check, entries}))
			solutions.push(hint && check.problem ? {...check, hint} : check);
		findings.passedOver += entries
			.slice(last ? 1 : 0)
			.reduce((sum, {strays}) => sum + strays, straysAfter);
		const getsHalfway =
			best.legal >= start.length / 2 || (best.legal > 0 && replayer.isOver(best.position));
		patience.spendOnSolution(check.line, getsHalfway);
		last = {check, entries};
	}
	if (solutions.length === 0) {
		if (!findings.hasEmptySolution)
			throw new InputError(`found no solution: no jumps, nor a series of boards; ${examples}`);
		solutions.push({verdict: verify(puzzle, []), line: 1});
	}
	const deciding = solutions.find(({problem}) => problem) ?? solutions[solutions.length - 1];
	return {solutions, deciding, passedOver: findings.passedOver};
}
