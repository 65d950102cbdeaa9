import {InputError} from '../input-error.js';

function utf16Order(bytes: Uint8Array): string | undefined {
	if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
	if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
	// With no byte order mark, the zero halves of spaces and line ends give the order away.
	const zeros = [0, 0];
	for (const [index, byte] of bytes.subarray(0, 4096).entries()) if (byte === 0) zeros[index % 2]++;
	if (bytes.length % 2 === 1 || zeros[0] === zeros[1]) return undefined;
	const [order, newline] = zeros[1] > zeros[0] ? ['utf-16le', 0] : ['utf-16be', 1];
	const isMostlyAscii = Math.max(...zeros) * 4 >= Math.min(bytes.length, 4096);
	const hasLineEnd = bytes.some((byte, at) => byte === 10 && at % 2 === newline && !bytes[at ^ 1]);
	return isMostlyAscii || hasLineEnd ? order : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
	const order = utf16Order(bytes);
	if (order) return new TextDecoder(order).decode(bytes);
	try {
		return new TextDecoder('utf-8', {fatal: true}).decode(bytes);
	} catch {
		return new TextDecoder('windows-1252').decode(bytes);
	}
}

/** A stray control character may sit in a title; a zero byte, or a crowd of them, is not text. */
function isBinary(text: string): boolean {
	const controls = text.length - text.replaceAll(/[^\P{Cc}\s]/gu, '').length;
	return text.includes('\0') || controls > 8 + text.length / 16;
}

/** Colours copied from a terminal, marks that take no room, and the end-of-file mark of DOS. */
// oxlint-disable-next-line no-control-regex
const invisible = /\u001B\[[\d;]{0,40}m|[\u00AD\u200B\u2060\uFEFF\u200E\u200F]|\u001A\s{0,2}$/g;

/** The input as text with plain line ends and plain spaces. */
export function decode(input: string | Uint8Array): string {
	const text = (typeof input === 'string' ? input : decodeBytes(input)).replaceAll(invisible, '');
	if (isBinary(text)) throw new InputError('the input is binary, not text; save it as plain text');
	return text
		.replaceAll(/\r{0,2}\n|[\r\f\v\u0085\u2028\u2029]/g, '\n')
		.replaceAll(/[\u00A0\u2000-\u200A\u202F]/g, ' ');
}
