// Propose formats for the make and for the undo, and keep the pair that the search bears out best.
import type {Puzzle} from '../../rules/puzzle.js';
import {causesOf} from '../../rules/trace/causes.js';
import {TraceReplay} from '../../rules/trace/replay.js';
import type {TraceFault, TraceStep} from '../../rules/trace/steps.js';
import {orRefusal} from '../input-error.js';
import type {Line} from '../input/lines.js';
import {formatReader, type LineReader} from '../verify/format.js';
import {namingsFor, type Naming} from '../verify/namings.js';
import {isTurned, propose, wordingOf} from '../verify/propose.js';
import type {ReadOptions, Task} from '../verify/task.js';
import {isWordedAlike, stepsIn, tallyOf, withoutTested, type TraceReading} from './steps.js';

/** A format with its matches, since each is tried beside many others. */
type Candidate = {
	readonly format: string;
	readonly read: LineReader;
	readonly lines: readonly Line[];
};

function candidateFor(
	format: string,
	naming: Naming,
	sample: readonly Line[],
	isUndo = false,
): Candidate {
	const read = formatReader(format, naming, isUndo);
	// Two are enough to show that a line is a list.
	const matches = sample.map(line => read(line).slice(0, 2));
	const lines = sample.filter((_, at) => matches[at].length > 0);
	return {format, read: ({number}) => matches[number - 1], lines};
}

const mostBareUndos = 16;

/** An undo that names no jump is a line that recurs, or at least its first word. */
function bareWordings(sample: readonly Line[]): string[] {
	const counts = new Map<string, number>();
	for (const {text} of sample) {
		const wording = wordingOf(text).slice(0, 60);
		for (const each of new Set([wording, /\p{L}{2,}/u.exec(wording)?.[0] ?? '']))
			if (/[^{}\s,()[\]]/.test(each)) counts.set(each, (counts.get(each) ?? 0) + 1);
	}
	return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, mostBareUndos);
}

/** The first step that breaks the rules or the order of the stack, and whether any jump was skipped. */
function followed(
	puzzle: Puzzle,
	steps: Iterable<TraceStep>,
): {count: number; skips: boolean; fault?: TraceFault} {
	let count = 0;
	let skips = false;
	const replay = new TraceReplay(puzzle, {prunes: () => (skips = true)});
	for (const step of steps) {
		const {depth} = replay;
		const fault = replay.take(step);
		if (fault || replay.endLine) return {count, skips, fault};
		if (replay.depth !== depth) count++;
	}
	return {count, skips};
}

/** Whether the steps have the outline of a search, whatever its bugs. */
function isSearchLike(steps: readonly TraceStep[], reading: TraceReading): boolean {
	const {makes, undos, nested} = tallyOf(steps);
	const isOneJump =
		makes > 3 && steps.every(({kind, jump}) => kind === 'undo' || jump === steps[0].jump);
	const isLoneReversal = undos < 2 && isWordedAlike(reading);
	// A few lines that only come at the end may as well be the report of a crash.
	const isTail =
		nested === 0 && undos < makes && steps.findIndex(({kind}) => kind === 'undo') === makes;
	// The root may print a line as it returns, as every other call does.
	return (
		steps[0]?.kind === 'make' && undos <= makes + 1 && !isOneJump && !isLoneReversal && !isTail
	);
}

/** How many steps bear a reading out: they are legal, or they nest, or one bug accounts for them all. */
function supportFor(puzzle: Puzzle, steps: readonly TraceStep[]): number {
	const {makes, undos, nested} = tallyOf(steps);
	const {count, skips, fault} = followed(puzzle, steps);
	// A tie goes to a reading that skips nothing, and then to one with undos that nest.
	const edge = nested > 0 ? 0.25 : 0;
	if (!fault) return count + edge + (skips ? 0 : 0.5);
	const isOrderly = nested === undos || steps.every(({kind, jump}) => kind === 'make' || !jump);
	if (isOrderly && causesOf(puzzle, () => steps, fault).length > 0) return steps.length + edge;
	const made = [false, true]
		.map(givesUp => followed(puzzle, withoutTested(puzzle, steps, givesUp)))
		.map(each => (each.fault || each.skips ? 0 : each.count));
	return Math.max(count, makes - undos <= puzzle.start.length ? 2 * nested : 0, ...made);
}

/** The steps up to a hole that the board lacks, which is refused only once a reading is chosen. */
function trialSteps(lines: readonly Line[], reading: TraceReading): TraceStep[] {
	const steps: TraceStep[] = [];
	orRefusal(() => {
		for (const step of stepsIn(lines, reading)) steps.push(step);
	});
	return steps;
}

type Choice = {readonly reading?: TraceReading; readonly support: number};

function bestOf(puzzle: Puzzle, lines: readonly Line[], readings: Iterable<TraceReading>): Choice {
	let best: Choice = {support: -1};
	for (const reading of readings) {
		const steps = trialSteps(lines, reading);
		if (steps.length + 0.75 <= best.support || !isSearchLike(steps, reading)) continue;
		const support = supportFor(puzzle, steps);
		if (support > best.support) best = {reading, support};
	}
	return best;
}

/** A format that starts with a word is less likely to match other lines, later on. */
const wordsFirst = (formats: readonly string[]): string[] =>
	formats.toSorted((a, b) => Number(/^\p{L}/u.test(b)) - Number(/^\p{L}/u.test(a)));

/** Enough for a search to have backtracked. */
const makesInTrial = 80;

/** The best pair of formats for the first lines. One that the user gave is the only one of its kind. */
export function proposedReading(
	task: Task,
	sample: readonly Line[],
	given: ReadOptions,
): TraceReading | undefined {
	const {puzzle, inUse, chosen, meter} = task;
	const namings =
		(given.format ?? given.undoFormat) === undefined ? namingsFor(inUse, chosen) : [inUse];
	const proposals = propose(sample, namings, 1);
	const bare = bareWordings(sample)
		.map(wording => candidateFor(wording, inUse, sample, true))
		.filter(({read, lines}) => lines.every(line => read(line).length === 1));

	function* pairs(): Generator<TraceReading> {
		for (const naming of namings) {
			const formats = wordsFirst(
				proposals.filter(each => each.naming === naming).map(({format}) => format),
			);
			const named = formats.map(format => candidateFor(format, naming, sample));
			// A line that names a jump is no bare undo: it might name the wrong one.
			const namesJumps = ({lines}: Candidate): boolean =>
				named.some(({read}) => lines.slice(0, 20).every(line => read(line)[0]?.jump));
			const makes =
				given.format === undefined
					? named.filter(({format}) => !isTurned(format))
					: [candidateFor(given.format, naming, sample)];
			const undos =
				given.undoFormat === undefined
					? [undefined, ...named, ...bare.filter(each => !namesJumps(each))]
					: [candidateFor(given.undoFormat, naming, sample, true)];
			for (const make of makes.filter(({lines}) => lines.length > 0)) {
				meter.checkLimits();
				const opening = sample.slice(make.lines[0].number - 1, make.lines[makesInTrial]?.number);
				const readings = undos
					.filter(undo => undo !== make)
					.map(undo => ({
						naming,
						format: make.format,
						makesIn: make.read,
						undoFormat: undo?.format,
						undosIn: undo?.read,
					}));
				const early = bestOf(puzzle, opening, readings);
				// A program that prints the jumps it tests takes far longer to come to an undo.
				const isTooEarly = early.support > 1 && !early.reading?.undoFormat;
				const {reading} = isTooEarly ? bestOf(puzzle, sample, readings) : early;
				if (reading) yield reading;
			}
		}
	}
	return bestOf(puzzle, sample, pairs()).reading;
}
