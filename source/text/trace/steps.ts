// Read: the makes and undos that match two formats. It makes no choices.
import {sameJump, type Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {bitsOf, tableFor} from '../../rules/trace/program.js';
import type {TraceStep} from '../../rules/trace/steps.js';
import {InputError} from '../input-error.js';
import type {Line} from '../input/lines.js';
import {formatReader, type LineReader, type Written} from '../verify/format.js';
import {noSuchHole} from '../verify/in-words.js';
import type {Naming} from '../verify/namings.js';

export type TraceReading = {
	readonly naming: Naming;
	readonly format: string;
	readonly undoFormat?: string;
	readonly makesIn: LineReader;
	readonly undosIn?: LineReader;
};

export const readingOf = (naming: Naming, format: string, undoFormat?: string): TraceReading => ({
	naming,
	format,
	undoFormat,
	makesIn: formatReader(format, naming),
	undosIn: undoFormat === undefined ? undefined : formatReader(undoFormat, naming, true),
});

/** The undo is the make reversed, in the same words: `3 -> 0` and `0 -> 3`. */
export const isWordedAlike = ({format, undoFormat = ''}: TraceReading): boolean =>
	format.replaceAll(/\{\w+\}/g, '{}') === undoFormat.replaceAll(/\{\w+\}/g, '{}');

const overlap = (a: Written, b: Written): boolean =>
	a.at < b.at + b.text.length && b.at < a.at + a.text.length;

/**
 * Whether a make is only the other format's match, seen again. The longer match wins. Of two as
 * long, as with `3 -> 0` and `0 -> 3`, it is an undo if it takes back the latest jump.
 */
function isUndoneIn(make: Written, undo: Written, latest: Jump | undefined): boolean {
	if (!overlap(make, undo)) return undo.named.from === undefined && make.jump === latest;
	return undo.text.length === make.text.length
		? undo.jump === latest
		: undo.text.length > make.text.length;
}

export function* stepsIn(
	lines: Iterable<Line>,
	{naming, makesIn, undosIn}: TraceReading,
): Generator<TraceStep> {
	const stack: Jump[] = [];
	for (const line of lines) {
		let makes = makesIn(line);
		let found = undosIn?.(line) ?? [];
		if (makes.length > 0 && found.length > 0) {
			makes = makes.filter(make => !found.some(undo => isUndoneIn(make, undo, stack.at(-1))));
			found = [...makes, ...found.filter(undo => !makes.some(make => overlap(make, undo)))].sort(
				(a, b) => a.at - b.at,
			);
		} else if (makes.length > 0) found = makes;
		for (const written of found) {
			const {named} = written;
			const stranger = !written.jump && naming.strangerIn(named);
			if (stranger) throw new InputError(noSuchHole(naming, stranger), {line: line.number});
			const jump =
				written.jump ?? (named.from === undefined ? undefined : naming.attemptNamed(named));
			if (jump && makes.includes(written)) {
				stack.push(jump);
				yield {kind: 'make', jump, line: line.number};
			} else {
				stack.pop();
				yield {kind: 'undo', jump, line: line.number};
			}
		}
	}
}

/** A program may print each jump before it tests it, and may then print that it gives it up. */
export function* withoutTested(
	puzzle: Puzzle,
	steps: Iterable<TraceStep>,
	givesUp: boolean,
): Generator<TraceStep> {
	const table = tableFor(puzzle.board);
	const boards = [bitsOf(puzzle.start)];
	let isRefused = false;
	for (const step of steps) {
		const pegs = boards[boards.length - 1];
		const row = step.kind === 'make' ? table.rowOf(step.jump) : undefined;
		if (isRefused && step.kind === 'undo') isRefused = false;
		else if (!isRefused && step.kind === 'make' && !row?.isAllowed(pegs)) isRefused = givesUp;
		else {
			if (row) boards.push(row.make(pegs));
			else if (boards.length > 1) boards.pop();
			yield step;
		}
	}
}

/** `nested` counts the undos that name the latest jump. No bug in the board changes that. */
export function tallyOf(steps: Iterable<TraceStep>): Record<'makes' | 'undos' | 'nested', number> {
	const tally = {makes: 0, undos: 0, nested: 0};
	const stack: Jump[] = [];
	for (const {kind, jump} of steps) {
		if (kind === 'make') {
			tally.makes++;
			stack.push(jump);
			continue;
		}
		tally.undos++;
		const latest = stack.pop();
		if (latest && jump && sameJump(latest, jump)) tally.nested++;
	}
	return tally;
}
