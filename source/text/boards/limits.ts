import {maxHoles} from '../../rules/board.js';
import {InputError} from '../input-error.js';
import {maxSpan} from '../limits.js';
import {figure} from '../phrases.js';
import {placeIn, type Line} from './lines.js';

/** Room for a collection of a thousand boards. Each line costs far more to read than a byte. */
const maxLines = 10_000;

/** A picture of more cells is nearly all walls, and is taken in the plainest way only. */
export const mostCellsWeighed = 4096;

export const drawSmaller = `draw at most ${maxHoles} holes, within ${maxSpan} rows and columns`;

export const tooLarge = (row: Line): InputError =>
	new InputError(`the picture is too large; ${drawSmaller}`, placeIn(row));

export function refuseTooManyLines(count: number): void {
	if (count > maxLines)
		throw new InputError(`the input has over ${figure(maxLines)} lines; give just the puzzle`);
}
