// The text that --moves or --moves-file gives.
import {readFile, readStandardInput} from '../files/read.js';
import {decode} from '../text/decode.js';
import {InputError} from '../text/input-error.js';
import type {Notation} from '../text/notation.js';
import {blaming, oneOf} from './flags.js';
import {sourceName} from './puzzle-source.js';
import type {Request} from './request.js';

export type SizeLimit = {readonly megabytes: number; readonly advice: string};

/** Gives the text to a reader, with the notation if one was chosen, and names the input in its errors. */
export type MovesInput = <Result>(
	read: (text: string | Iterable<string>, notation?: Notation) => Result,
) => Result;

function readBytes(file: string, {megabytes, advice}: SizeLimit): Uint8Array {
	const mostBytes = megabytes * 2 ** 20;
	const bytes = file === '-' ? readStandardInput(mostBytes) : readFile(file, mostBytes);
	if (bytes.length <= mostBytes) return bytes;
	throw new InputError(`the input is over ${megabytes} MB; ${advice}`);
}

export async function movesInput(
	{flags, source, notation}: Request,
	limit: SizeLimit,
): Promise<MovesInput> {
	oneOf(flags, ['moves', 'moves-file']);
	const {moves, 'moves-file': file} = flags;
	const chosen = flags.notation === undefined ? undefined : notation;
	if (moves !== undefined) return read => blaming('--moves', () => read(moves, chosen));
	if (file === undefined)
		throw new InputError('verify needs the jumps: give --moves TEXT or --moves-file FILE');
	if (file === '-' && source === '-')
		throw new InputError('the puzzle and the jumps cannot both come from standard input');
	const bytes = blaming(sourceName(file), () => readBytes(file, limit));
	return read => blaming(sourceName(file), () => read(decode(bytes), chosen));
}
