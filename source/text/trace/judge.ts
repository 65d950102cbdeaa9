// Judge: the verdict on a trace's steps, and the reasons not to trust it when the formats were guessed.
import {sameJump} from '../../rules/board.js';
import {legalJumps, positionsAlong} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {checkSteps, type FaultyTrace, type TraceVerdict} from '../../rules/trace/check.js';
import type {TraceFault, TraceSteps} from '../../rules/trace/steps.js';
import type {Line} from '../input/lines.js';
import {plural} from '../phrases.js';
import {quoted} from '../printable.js';
import type {Task} from '../verify/task.js';
import {isWordedAlike, tallyOf, withoutTested, type TraceReading} from './steps.js';

export type Judged = {
	readonly verdict: TraceVerdict;
	/** The steps that the verdict is about. */
	readonly steps: TraceSteps;
	/** How many printed jumps were only tested, and are not among them. */
	readonly tested?: number;
};

/** Fewer steps than these could fit by chance. */
const leastSteps = 5;

export const howToPrint =
	'Print one line as a jump is made, and one as it is undone, such as "make 3 1 0" and "undo 3 1 0"';

const isExplained = (verdict: TraceVerdict): boolean =>
	verdict.status === 'sound' || verdict.causes.length > 0;

/** The illegal jump of a long trace that no one bug explains. */
const unexplainedJump = (verdict: TraceVerdict): TraceFault | undefined =>
	verdict.status === 'faulty' &&
	verdict.fault.kind === 'illegal' &&
	!isExplained(verdict) &&
	verdict.calls > leastSteps
		? verdict.fault
		: undefined;

export function judge({puzzle, meter}: Task, steps: TraceSteps): Judged {
	const verdict = checkSteps(puzzle, steps, bytes => meter.reserve(bytes));
	for (const givesUp of unexplainedJump(verdict) ? [false, true] : []) {
		const made: TraceSteps = () => withoutTested(puzzle, steps(), givesUp);
		const other = checkSteps(puzzle, made);
		const tested = verdict.calls - other.calls;
		const isFlawless = other.status === 'sound' && !other.endLine && !other.firstSkip;
		// Most of the jumps that a search tests are illegal.
		const isTelling = tested >= other.calls && other.calls > leastSteps;
		if (isFlawless && isTelling && tallyOf(made()).undos > 0)
			return {verdict: other, steps: made, tested};
	}
	return {verdict, steps};
}

/** The first jump of the trace, if it shows the search to be from another empty hole. */
export function jumpFromElsewhere(
	puzzle: Puzzle,
	{verdict, steps}: Judged,
): TraceFault | undefined {
	const fault = unexplainedJump(verdict);
	if (fault?.call !== 1) return undefined;
	return isExplained(checkSteps(withEmptyHoles(puzzle, [fault.jump.into]), steps))
		? fault
		: undefined;
}

/** A line up to the fault that may have been misread: a list, a new wording, or one passed over. */
function oddLine(
	lines: Iterable<Line>,
	reading: TraceReading,
	fault: TraceFault,
	isNested: boolean,
): Line | undefined {
	const firstWords = new Set<string | undefined>();
	for (const line of lines) {
		const makes = reading.makesIn(line).length;
		const isRead = makes > 0 || reading.undosIn?.(line).length;
		const word = /\p{L}+/u.exec(line.text)?.[0];
		const hasBegun = firstWords.size > 0;
		// Undos that all name their jumps show that no step was missed.
		if (makes > 1 || (hasBegun && !isRead && !isNested && line.text !== '')) return line;
		if (line.number === fault.line)
			return hasBegun && fault.kind === 'illegal' && !firstWords.has(word) ? line : undefined;
		if (isRead) firstWords.add(word);
	}
	return undefined;
}

/** Why a program that seems faulty may only print its steps in a way that was misread. */
function doubtAboutFault(
	puzzle: Puzzle,
	verdict: FaultyTrace,
	steps: TraceSteps,
	reading: TraceReading,
	lines: Iterable<Line>,
): string | undefined {
	const {fault, calls, stray} = verdict;
	const {makes, undos, nested} = tallyOf(steps());
	const pegs = puzzle.start.length;
	// One bug explains a short trace by chance, and most readily one whose undos were missed.
	const goesOn = fault.kind === 'skipped' || calls - fault.call > leastSteps;
	if (isExplained(verdict) && (undos > 2 ? goesOn : calls > 3 * pegs)) return undefined;

	const earlier = positionsAlong(puzzle.start, fault.stack).flatMap(each =>
		legalJumps(puzzle.board, each),
	);
	if (nested === 0 && fault.kind !== 'skipped' && earlier.some(jump => sameJump(jump, fault.jump)))
		return `the search seems to go back with no undo. ${howToPrint}`;
	if (makes - undos > pegs + 1)
		return `the trace has ${plural(makes, 'jump')} but ${plural(undos, 'undo')}: either some undos are missing, or some jumps are printed and not made`;
	if (isWordedAlike(reading)) return 'the undos are worded just like the jumps';
	const leastCalls = stray && calls > leastSteps ? leastSteps : 2;
	if (fault.kind === 'illegal' && fault.call < leastCalls)
		return 'too few jumps are legal to show that they were read rightly';
	const odd = oddLine(lines, reading, fault, undos > 0 && nested === undos);
	return (
		odd && `cannot tell what line ${odd.number}, ${quoted(odd.text.trim())}, means to the search`
	);
}

/** Why a search that seems sound may be only a few chance lines, or the solution after a trace. */
function doubtAboutSound(steps: TraceSteps, sample: readonly Line[]): string | undefined {
	const read: number[] = [];
	let hasUndo = false;
	for (const {kind, line} of steps()) {
		hasUndo ||= kind === 'undo';
		if (read.push(line) >= leastSteps && hasUndo) return undefined;
	}
	const unread = sample
		.slice(0, -1)
		.filter(({text, number}) => /\d/.test(text) && !read.includes(number));
	const isSlight = read.length < leastSteps ? unread.length > 0 : unread[20]?.number < read[0];
	return isSlight ? `too little of this reads as a search. ${howToPrint}` : undefined;
}

/** Nothing, if the verdict is sure though the formats were guessed. */
export const doubtAbout = (
	puzzle: Puzzle,
	{verdict, steps}: Judged,
	reading: TraceReading,
	sample: readonly Line[],
	lines: Iterable<Line>,
): string | undefined =>
	verdict.status === 'sound'
		? doubtAboutSound(steps, sample)
		: doubtAboutFault(puzzle, verdict, steps, reading, lines);
