// The text that --moves or --moves-file gives.
import {readFile, readStandardInput} from '../files/read.js';
import {decode} from '../text/decode.js';
import {InputError} from '../text/input-error.js';
import {unmetered, type Meter} from '../text/input/lines.js';
import type {ReadOptions} from '../text/verify/task.js';
import {blaming, oneOf} from './flags.js';
import {sourceName} from './puzzle-source.js';
import type {Request} from './request.js';

export type SizeLimit = {readonly megabytes: number; readonly advice: string};

/** Room for the longest trace that `solve` prints before a solution on the classic boards. */
export const solutionsLimit: SizeLimit = {
	megabytes: 64,
	advice: 'give the jumps alone, or add --trace for the trace of a search',
};

/** Gives the text to a reader, with what the flags say of it, and names the input in its errors. */
export type MovesInput = <Result>(read: (text: string, options: ReadOptions) => Result) => Result;

function readText(file: string, {megabytes, advice}: SizeLimit, meter: Meter): string {
	const mostBytes = megabytes * 2 ** 20;
	const bytes = file === '-' ? readStandardInput(mostBytes) : readFile(file, mostBytes);
	if (bytes.length > mostBytes)
		throw new InputError(`the input is over ${megabytes} MB; ${advice}`);
	// The bytes, and the text that is made of them.
	meter.reserve(2 * bytes.length);
	return decode(bytes);
}

export function movesInput(
	{flags, source, notation}: Request,
	limit: SizeLimit,
	meter: Meter = unmetered,
): MovesInput {
	oneOf(flags, ['moves', 'moves-file']);
	const {moves, 'moves-file': file, format, 'undo-format': undoFormat} = flags;
	const options = {
		notation: flags.notation === undefined ? undefined : notation,
		format,
		undoFormat,
		meter,
	};
	if (moves !== undefined) return read => blaming('--moves', () => read(moves, options));
	if (file === undefined)
		throw new InputError('verify needs the jumps: give --moves TEXT or --moves-file FILE');
	if (file === '-' && source === '-')
		throw new InputError('the puzzle and the jumps cannot both come from standard input');
	const text = blaming(sourceName(file), () => readText(file, limit, meter));
	return read => blaming(sourceName(file), () => read(text, options));
}
