// From the text of a trace to a verdict that is right, or else a refusal. The formats are found on
// the first lines, and hold for the rest.
import {legalJumps, positionsAlong} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {checkSteps, type FaultyTrace, type TraceVerdict} from '../../rules/trace/check.js';
import type {TraceSteps} from '../../rules/trace/steps.js';
import {InputError, orRefusal} from '../input-error.js';
import {linesIn, sampleOf, type Line} from '../input/lines.js';
import {figure, plural, type Names} from '../phrases.js';
import {quoted} from '../printable.js';
import {formatReader} from '../verify/format.js';
import {notationPhrase} from '../verify/in-words.js';
import {wordingOf} from '../verify/propose.js';
import {
	otherStartHint,
	taskFor,
	Unsure,
	type Formats,
	type ReadOptions,
	type Task,
} from '../verify/task.js';
import {proposedReading} from './propose.js';
import {StepList} from './step-list.js';
import {isWordedAlike, stepsIn, tallyOf, withoutTested, type TraceReading} from './steps.js';

type Judged = {
	readonly verdict: TraceVerdict;
	/** The steps that the verdict is about. */
	readonly steps: TraceSteps;
	/** How many printed jumps were only tested, and are not among them. */
	readonly tested?: number;
};

export type CheckedTrace = Judged & {
	/** What the trace calls the holes, and that in words if it is not the notation in use. */
	readonly names: Names;
	readonly reading?: string;
	/** The options that read it so, if pegwise found them. */
	readonly found?: Formats;
};

const mostLines = 10_000_000;
const sampleSize = 5000;
/** Fewer steps than these could fit by chance. */
const leastSteps = 5;

const howToPrint =
	'Print one line as a jump is made, and one as it is undone, such as "make 3 1 0" and "undo 3 1 0"';

const isExplained = (verdict: TraceVerdict): boolean =>
	verdict.status === 'sound' || verdict.causes.length > 0;

function judged({puzzle, meter}: Task, steps: TraceSteps): Judged {
	const verdict = checkSteps(puzzle, steps, bytes => meter.reserve(bytes));
	if (verdict.status === 'sound' || isExplained(verdict) || verdict.fault.kind !== 'illegal')
		return {verdict, steps};
	for (const givesUp of [false, true]) {
		const made: TraceSteps = () => withoutTested(puzzle, steps(), givesUp);
		const other = checkSteps(puzzle, made);
		const tested = verdict.calls - other.calls;
		const isFlawless = other.status === 'sound' && !other.endLine && !other.firstSkip;
		// Most of the jumps that a search tests are illegal.
		if (
			isFlawless &&
			tested >= other.calls &&
			other.calls > leastSteps &&
			tallyOf(made()).undos > 0
		)
			return {verdict: other, steps: made, tested};
	}
	return {verdict, steps};
}

/** The lines of a text, less a last one that a program may have been stopped in the middle of. */
function* wholeLines(text: string, {meter}: Task, reading: TraceReading): Generator<Line> {
	const mayBeCut = (line: Line): boolean =>
		[reading.makesIn, reading.undosIn].some(read =>
			Array.from('0123456789').some(digit => {
				const longer = read?.({...line, text: line.text + digit}).at(-1)?.jump;
				return longer && !/\b0$/.test(line.text) && longer !== read?.(line).at(-1)?.jump;
			}),
		);
	let last: Line | undefined;
	for (const line of linesIn(text, meter)) {
		if (line.number > mostLines)
			throw new InputError(`the trace is over ${figure(mostLines)} lines; give its beginning`);
		if (last) yield last;
		last = line;
	}
	if (last && (/\s$/.test(text.slice(-1)) || last.number === 1 || !mayBeCut(last))) yield last;
}

/** A line before the fault that may have been misread: passed over, unlike the rest, or a list. */
function oddLine(
	lines: Iterable<Line>,
	reading: TraceReading,
	{fault}: FaultyTrace,
	isNested: boolean,
): Line | undefined {
	const wordings = new Set<string>();
	for (const line of lines) {
		const {length} = reading.makesIn(line);
		const isRead = length > 0 || reading.undosIn?.(line).length;
		if (length > 1 || (!isRead && !isNested && wordings.size > 0 && line.text !== '')) return line;
		const wording = /\p{L}*/u.exec(wordingOf(line.text))![0];
		if (line.number === fault.line)
			return fault.kind === 'illegal' && wordings.size > 0 && !wordings.has(wording)
				? line
				: undefined;
		if (isRead) wordings.add(wording);
	}
	return undefined;
}

/** Why a program that seems faulty may only print its steps in a way that was misread. */
function doubtAboutFault(
	puzzle: Puzzle,
	{steps}: Judged,
	verdict: FaultyTrace,
	reading: TraceReading,
	lines: Iterable<Line>,
): string | undefined {
	const {fault, calls, stray} = verdict;
	const {makes, undos, nested} = tallyOf(steps());
	// One bug explains a short trace by chance, and most readily one whose undos were missed.
	const isLong =
		undos > 2
			? fault.kind === 'skipped' || calls - fault.call > leastSteps
			: calls > 3 * puzzle.start.length;
	if (isExplained(verdict) && isLong) return undefined;
	const wasLegal = positionsAlong(puzzle.start, fault.stack).some(position =>
		legalJumps(puzzle.board, position).some(
			jump => jump.from === fault.jump.from && jump.into === fault.jump.into,
		),
	);
	if (nested === 0 && fault.kind !== 'skipped' && wasLegal)
		return `the search seems to go back with no undo. ${howToPrint}`;
	if (makes - undos > puzzle.start.length + 1)
		return `the trace has ${plural(makes, 'jump')} but ${plural(undos, 'undo')}: either some undos are missing, or some jumps are printed and not made`;
	if (isWordedAlike(reading)) return 'the undos are worded just like the jumps';
	if (
		(fault.call === 1 && fault.kind === 'illegal') ||
		(stray && calls > leastSteps && fault.call < leastSteps)
	)
		return 'too few jumps are legal to show that they were read rightly';
	const odd = oddLine(lines, reading, verdict, undos > 0 && nested === undos);
	return (
		odd && `cannot tell what line ${odd.number}, ${quoted(odd.text.trim())}, means to the search`
	);
}

/** Why a search that seems sound may be only a part of the trace, or something else. */
function doubtAboutSound({steps}: Judged, sample: readonly Line[]): string | undefined {
	const {makes, undos} = tallyOf(steps());
	if (undos > 0 && makes + undos >= leastSteps) return undefined;
	const read = Array.from(steps(), ({line}) => line);
	const unread = sample
		.slice(0, -1)
		.filter(({text, number}) => /\d/.test(text) && !read.includes(number));
	const isSlight =
		makes < leastSteps
			? unread.length > 0
			: unread.filter(({number}) => number < read[0]).length > 20;
	return isSlight ? `too little of this reads as a search. ${howToPrint}` : undefined;
}

function refuseOtherStart(task: Task, {verdict, steps}: Judged, {naming}: TraceReading): void {
	if (verdict.status === 'sound' || isExplained(verdict) || verdict.calls <= leastSteps) return;
	const {call, kind, jump, line} = verdict.fault;
	if (call > 1 || kind !== 'illegal') return;
	if (!isExplained(checkSteps(withEmptyHoles(task.puzzle, [jump.into]), steps))) return;
	const {words, settings = {}} = otherStartHint(task, naming, jump.into);
	throw new Unsure(`this search starts ${words}, and the puzzle does not`, line, settings);
}

/** Reads what a search printed as it made and undid jumps, and checks it. Throws unless it is sure. */
export function checkTrace(puzzle: Puzzle, text: string, options: ReadOptions = {}): CheckedTrace {
	const task = taskFor(puzzle, options);
	const {inUse, meter} = task;
	const sample = sampleOf(linesIn(text, meter), sampleSize);
	const isGiven = options.format !== undefined && options.undoFormat !== undefined;
	const {naming, format, undoFormat} = isGiven
		? {...options, naming: inUse}
		: (proposedReading(task, sample, options) ?? {});
	const noJumps = new InputError(
		`found no jumps of this board in the first ${plural(sample.length, 'line')}. ${howToPrint}`,
	);
	if (!naming || format === undefined) throw noJumps;
	const undosIn = undoFormat === undefined ? undefined : formatReader(undoFormat, naming, true);
	const reading: TraceReading = {
		naming,
		format,
		undoFormat,
		makesIn: formatReader(format, naming),
		undosIn,
	};

	const list = new StepList(stepsIn(wholeLines(text, task, reading), reading), meter);
	if (tallyOf(list).makes === 0) throw noJumps;
	const result = judged(task, () => list);
	const {verdict} = result;
	refuseOtherStart(task, result, reading);
	const notation = naming.notation === inUse.notation ? undefined : naming.notation;
	if (!isGiven) {
		const doubt =
			verdict.status === 'sound'
				? doubtAboutSound(result, sample)
				: doubtAboutFault(puzzle, result, verdict, reading, linesIn(text, meter));
		const [first] = list;
		const line = verdict.status === 'faulty' ? verdict.fault.line : first.line;
		const nearest = `The nearest reading is ${verdict.status}, with ${plural(verdict.calls, 'call')}`;
		if (doubt)
			throw new Unsure(
				`${doubt}. ${nearest}`,
				line,
				undoFormat ? {format, undoFormat, notation} : {},
			);
	}
	const found = isGiven ? undefined : {format, undoFormat, notation: naming.notation};
	return {...result, names: naming.names, reading: notation && notationPhrase(notation), found};
}

/** Whether the text is a search that backtracks, and not a list of jumps, from this line on. */
export function isTrace(
	puzzle: Puzzle,
	text: string,
	{notation, meter}: ReadOptions,
	firstLine: number,
): boolean {
	const task = taskFor(puzzle, {notation, meter});
	const sample = sampleOf(linesIn(text, task.meter), sampleSize);
	const reading = proposedReading(task, sample, {});
	const steps = reading && orRefusal(() => [...stepsIn(sample, reading)]);
	if (!steps || steps instanceof InputError) return false;
	const verdict = checkSteps(puzzle, () => steps);
	const end = (verdict.status === 'sound' && verdict.endLine) || Infinity;
	const {undos, nested} = tallyOf(steps.filter(({line}) => line >= firstLine && line < end));
	return isExplained(verdict) ? undos > 2 : nested > puzzle.start.length;
}
