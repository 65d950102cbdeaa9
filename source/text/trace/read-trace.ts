// From the text of a trace to a verdict that is right, or else a refusal. The formats are found on
// the first lines, and hold for the rest.
import type {Puzzle} from '../../rules/puzzle.js';
import {InputError, orRefusal} from '../input-error.js';
import {linesIn, sampleOf, type Line, type Meter} from '../input/lines.js';
import {figure, plural, type Names} from '../phrases.js';
import {namingPhrase} from '../verify/in-words.js';
import {
	namingSettings,
	otherStartHint,
	taskFor,
	Unsure,
	type Formats,
	type ReadOptions,
} from '../verify/task.js';
import {doubtAbout, howToPrint, judge, jumpFromElsewhere, type Judged} from './judge.js';
import {proposedReading} from './propose.js';
import {StepList} from './step-list.js';
import {readingOf, stepsIn, type TraceReading} from './steps.js';

export type CheckedTrace = Judged & {
	/** What the trace calls the holes, and that in words if it is not the notation in use. */
	readonly names: Names;
	readonly reading?: string;
	/** The options that read it so, if pegwise found them. */
	readonly found?: Formats;
};

const mostLines = 10_000_000;
const sampleSize = 5000;

/** A step has a line to itself, and a line of thousands would be slow to try in every way. */
const beginningOf = ({text, number}: Line): Line => ({text: text.slice(0, 500), number});

/** Whether one more digit would make it another jump, as if the program was stopped while printing. */
function mayBeCut(line: Line, {makesIn, undosIn}: TraceReading): boolean {
	const [whole, ...longer] = ['', ...'0123456789'.split('')].map(digit => {
		const text = line.text + digit;
		return [makesIn, undosIn].flatMap(read => read?.({...line, text}) ?? []).at(-1)?.jump;
	});
	return line.number > 1 && !/\b0$/.test(line.text) && longer.some(jump => jump && jump !== whole);
}

function* wholeLines(text: string, reading: TraceReading, meter: Meter): Generator<Line> {
	let last: Line | undefined;
	for (const line of linesIn(text, meter)) {
		if (line.number > mostLines)
			throw new InputError(`the trace is over ${figure(mostLines)} lines; give its beginning`);
		if (last) yield last;
		last = line;
	}
	if (last && !(/\d/.test(text.slice(-1)) && mayBeCut(last, reading))) yield last;
}

/** Reads what a search printed as it made and undid jumps, and checks it. Throws unless it is sure. */
export function checkTrace(puzzle: Puzzle, text: string, options: ReadOptions = {}): CheckedTrace {
	const task = taskFor(puzzle, options);
	const {inUse, meter} = task;
	const sample = sampleOf(linesIn(text, meter), sampleSize).map(beginningOf);
	const isGiven = options.format !== undefined && options.undoFormat !== undefined;
	const chosen = isGiven ? {...options, naming: inUse} : proposedReading(task, sample, options);
	const reading = chosen && readingOf(chosen.naming, chosen.format!, chosen.undoFormat);
	const list = new StepList(
		reading ? stepsIn(wholeLines(text, reading, meter), reading) : [],
		meter,
	);
	const [first] = list;
	if (!reading || !first)
		throw new InputError(
			`found no jumps of this board in the first ${figure(sampleSize)} lines. ${howToPrint}`,
		);

	const judged = judge(task, () => list);
	const {verdict} = judged;
	const {naming, format, undoFormat} = reading;
	const {line} = verdict.status === 'faulty' ? verdict.fault : first;
	const opening = jumpFromElsewhere(puzzle, judged);
	if (opening) {
		const {words, settings = {}} = otherStartHint(task, naming, opening.jump.into);
		throw new Unsure(`this search starts ${words}, and the puzzle does not`, line, settings);
	}
	const doubt = !isGiven && doubtAbout(puzzle, judged, reading, sample, linesIn(text, meter));
	if (doubt) {
		const words = `${doubt}. The nearest reading is ${verdict.status}, with ${plural(verdict.calls, 'call')}`;
		throw new Unsure(
			words,
			line,
			undoFormat ? {format, undoFormat, ...namingSettings(task, naming)} : {},
		);
	}
	const found = isGiven ? undefined : {format, undoFormat, notation: naming.notation};
	return {...judged, names: naming.names, reading: namingPhrase(naming, inUse), found};
}

/** Whether the text is a search that backtracks, and not a list of jumps, from this line on. */
export function isTrace(
	puzzle: Puzzle,
	text: string,
	{notation, meter}: ReadOptions,
	firstLine: number,
): boolean {
	const beginning = text.slice(0, 50_000).replace(/\n[^\n]*$/, '\n');
	const trace = orRefusal(() => checkTrace(puzzle, beginning, {notation, meter}));
	if (trace instanceof InputError) return false;
	const end = (trace.verdict.status === 'sound' && trace.verdict.endLine) || Infinity;
	const undos = [...trace.steps()].filter(
		({kind, line}) => kind === 'undo' && line >= firstLine && line < end,
	);
	return new Set(undos.map(({line}) => line)).size > 2;
}
