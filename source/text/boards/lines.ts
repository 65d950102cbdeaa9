import {maxHoles} from '../../rules/board.js';
import {InputError, type Diagnosis, type Place} from '../input-error.js';
import {maxSpan} from '../limits.js';
import {figure} from '../phrases.js';
import {plainText} from '../plain-text.js';

/** A line of the input, or a row cut out of one. */
export type Line = {
	readonly text: string;
	readonly number: number;
	/** How many characters of the input's line come before `text`. */
	readonly offset: number;
};

/** Room for a collection of a thousand boards. Each line costs far more to read than a byte. */
const maxLines = 10_000;

export function refuseTooManyLines(count: number): void {
	if (count > maxLines)
		throw new InputError(`the input has over ${figure(maxLines)} lines; give just the puzzle`);
}

/** A name as `formatPuzzle` writes it, which keeps even its odd spaces. */
const savedName = /(?<=^name: )([^\p{Cc}\p{Zl}\p{Zp}]+)$/mu;

export function linesOf(input: string): Line[] {
	const pieces = input.split(savedName).map((piece, at) => (at % 2 ? piece : plainText(piece)));
	const texts = pieces.join('').trimEnd().split('\n');
	refuseTooManyLines(texts.length);
	return texts.map((text, index) => ({text: text.trimEnd(), number: index + 1, offset: 0}));
}

/** A stretch of the line, which knows where it stands. */
export const partOf = ({text, number, offset}: Line, from: number, until?: number): Line => ({
	text: text.slice(from, until).trimEnd(),
	number,
	offset: offset + from,
});

/** Spaces in the stead of the text, so that what follows keeps its column. */
export const blanked = (text: string): string => ' '.repeat(text.length);

/** The place of a character of the line; by default, the first that is drawn. */
export function placeIn({text, number, offset}: Line, index = text.search(/\S|$/)): Place {
	return {line: number, column: offset + Array.from(text.slice(0, index)).length + 1};
}

export const errorAt = (
	{line, index}: {line: Line; index: number},
	message: string,
	diagnosis?: Diagnosis,
): InputError => new InputError(message, placeIn(line, index), diagnosis);

export const drawSmaller = `draw at most ${maxHoles} holes, within ${maxSpan} rows and columns`;

export const tooLarge = (row: Line): InputError =>
	new InputError(`the picture is too large; ${drawSmaller}`, placeIn(row));
