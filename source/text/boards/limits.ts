import {InputError} from '../input-error.js';
import {figure} from '../phrases.js';

export const maxInputBytes = 1024 * 1024;

/** Room for a collection of a thousand boards. Each line costs far more to read than a byte. */
const maxLines = 10_000;

export function refuseTooManyBytes(input: string | Uint8Array): void {
	const isTooLong =
		input.length > maxInputBytes ||
		(typeof input === 'string' && new TextEncoder().encode(input).length > maxInputBytes);
	if (isTooLong) throw new InputError('the input is over 1 MB; give just the puzzle or its jumps');
}

export function refuseTooManyLines(count: number): void {
	if (count <= maxLines) return;
	throw new InputError(
		`the input has over ${figure(maxLines)} lines; give just the puzzle, of at most 256 holes`,
	);
}
