// How large a board's text may be.
import {maxHoles} from '../rules/board.js';
import {InputError} from './input-error.js';

export const maxInputBytes = 1024 * 1024;

/** The most rows or columns that a picture may span: twice 256 holes, for a staggered row. */
export const maxSpan = 2 * maxHoles;

export function refuseTooManyBytes({length}: string | Uint8Array): void {
	if (length > maxInputBytes) throw new InputError('the input is over 1 MB; give just the puzzle');
}
