import {InputError} from '../input-error.js';
import {plainText} from '../plain-text.js';

/** A line of the input, counted from 1. */
export type Line = {readonly text: string; readonly number: number};

/** Throws when a reader has used up its time or its memory. A search's `Budget` is one. */
export type Meter = {checkLimits(): void; reserve(bytes: number): void};

export const unmetered: Meter = {checkLimits() {}, reserve() {}};

/** Several times what the longest game on 256 holes needs, however it is written. */
const longestLine = 2 ** 18;

const tooLong = (line: number): InputError =>
	new InputError('this line is far longer than any game; give a solution a line', {line});

/** Some whole lines. A text is cleaned a piece at a time, since junk is refused on its first. */
const piece = /[^]{1,32768}[^\r\n]*(?:\r{0,2}\n|\r)?/g;

/** The lines of a text, made only as they are asked for. */
export function* linesIn(input: string, meter: Meter): Generator<Line> {
	let number = 0;
	for (const [lines] of input.matchAll(piece)) {
		meter.checkLimits();
		for (const text of plainText(lines).replace(/\n$/, '').split('\n')) {
			if (text.length > longestLine) throw tooLong(number + 1);
			yield {text: text.trimEnd(), number: ++number};
		}
	}
}

/** The first lines: enough to show how the input is written, and few enough to read many times. */
export function sampleOf(lines: Iterable<Line>, mostLines: number): Line[] {
	const sample: Line[] = [];
	let characters = 0;
	for (const line of lines) {
		characters += line.text.length;
		if (sample.push(line) === mostLines || characters > 2 ** 19) break;
	}
	return sample;
}

const depthOf = (text: string): number => text.split(/[([{]/).length - text.split(/[)\]}]/).length;

/** A list that is spread over lines, as in pretty JSON, becomes one line. An unclosed one stays. */
export function* unfolded(lines: Iterable<Line>): Generator<Line> {
	let held: Line[] = [];
	let length = 0;
	let depth = 0;
	for (const line of lines) {
		if (held.length === 0 && !/[[{]/.test(line.text.slice(-1))) {
			yield line;
			continue;
		}
		held.push(line);
		length += line.text.length + 1;
		depth += depthOf(line.text);
		if (depth > 0 && length <= longestLine) continue;
		if (depth > 0) yield* held;
		else yield {text: held.map(({text}) => text.trim()).join(' '), number: held[0].number};
		held = [];
		length = 0;
		depth = 0;
	}
	yield* held;
}
