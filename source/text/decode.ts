// Slow to load, so the command line and the app import this only once they have a file to read.
import iconv from 'iconv-lite';
import {chardet} from 'jschardet';

/** Not the unmarked kinds of UTF-16: the detector would read a board's symbols backwards, as Korean. */
const includeEncodings = ['utf-8', 'utf-16', 'windows-1252'];

/** All of the largest board file, since its first accent may come late. */
const maxBytes = 1024 * 1024;

const pieceBytes = 32 * 1024;

/** The text of a large file, a piece at a time. A piece may end in the middle of a line. */
export function* decodeInPieces(bytes: Uint8Array): Generator<string, void, void> {
	const {encoding} = chardet.detect(bytes, {includeEncodings, maxBytes});
	// The detector calls colour codes and unmarked UTF-16 binary, which its `noMatchEncoding` does not
	// cover. iconv's `utf-16` finds the byte order itself.
	const decoder = iconv.getDecoder(encoding ?? (bytes.includes(0) ? 'utf-16' : 'utf-8'));
	for (let at = 0; at < bytes.length; at += pieceBytes)
		yield decoder.write(bytes.subarray(at, at + pieceBytes) as Parameters<typeof decoder.write>[0]);
	yield decoder.end() ?? '';
}

export const decode = (bytes: Uint8Array): string => [...decodeInPieces(bytes)].join('');
