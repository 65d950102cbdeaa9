// Reading files, with the system's refusals in plain words.
import fs from 'node:fs';
import path from 'node:path';
import {maxInputBytes} from '../text/limits.js';
import {InputError} from '../text/input-error.js';
import {printable} from '../text/printable.js';

const causes: Readonly<Record<string, string>> = {
	ENOENT: 'there is no such file or folder',
	ENOTDIR: 'there is no such folder',
	EISDIR: 'that is a folder, not a file',
	EACCES: 'permission is denied',
	EPERM: 'permission is denied',
	EROFS: 'the disk is read-only',
	ENOSPC: 'the disk is full',
	ELOOP: 'the links go round in a circle',
	ENAMETOOLONG: 'the name is too long',
};

export const errorCode = (error: unknown): string | undefined =>
	(error as NodeJS.ErrnoException | undefined)?.code;

/** Blocks for a moment, for a stream that is not ready. */
export const pause = (): void =>
	void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);

/** Turns what the system says about a file into what a user can act on. */
export function explaining<Result>(work: () => Result): Result {
	try {
		return work();
	} catch (error) {
		const code = errorCode(error);
		if (error instanceof InputError) throw error;
		throw code ? new InputError(causes[code] ?? `the system refused (${code})`) : error;
	}
}

function readFrom(descriptor: number, mostBytes: number): Uint8Array {
	// One byte over the limit is enough to refuse it, however long the input goes on.
	const bytes = Buffer.allocUnsafe(mostBytes + 1);
	let length = 0;
	while (length < bytes.length) {
		try {
			const count = fs.readSync(descriptor, bytes, length, bytes.length - length, null);
			if (count === 0) break;
			length += count;
		} catch (error) {
			if (errorCode(error) === 'EOF') break;
			if (errorCode(error) !== 'EAGAIN') throw error;
			pause();
		}
	}
	return bytes.subarray(0, length);
}

export const readStandardInput = (mostBytes: number = maxInputBytes): Uint8Array =>
	explaining(() => readFrom(0, mostBytes));

export const readFile = (file: string, mostBytes: number = maxInputBytes): Uint8Array =>
	explaining(() => {
		const descriptor = fs.openSync(file, 'r');
		try {
			return readFrom(descriptor, mostBytes);
		} finally {
			fs.closeSync(descriptor);
		}
	});

export const nameOfFile = (file: string): string => printable(path.basename(file));

/** What is at a path. Devices and pipes are "other": opening one could block. */
export const kindOfFile = (file: string): 'file' | 'folder' | 'other' | undefined =>
	explaining(() => {
		const stats = fs.statSync(file, {throwIfNoEntry: false});
		if (!stats) return undefined;
		if (stats.isDirectory()) return 'folder';
		return stats.isFile() ? 'file' : 'other';
	});
