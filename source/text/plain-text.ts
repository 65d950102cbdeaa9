import stripAnsi from 'strip-ansi';
import {InputError} from './input-error.js';

/** Marks that take no room, and the end-of-file mark of DOS. */
// oxlint-disable-next-line no-control-regex
const invisible = /[\u00AD\u200B\u2060\uFEFF\u200E\u200F]|\u001A\s{0,2}$/g;

/** The text without colours, and with plain line ends and plain spaces. */
export function plainText(text: string): string {
	if (text.includes('\0')) throw new InputError('the input is binary, not text; save it as UTF-8');
	return stripAnsi(text)
		.replaceAll(invisible, '')
		.replaceAll(/\r\r?\n|[\r\f\v\u0085\u2028\u2029]/g, '\n')
		.replaceAll(/[\u00A0\u2000-\u200A\u202F]/g, ' ');
}
