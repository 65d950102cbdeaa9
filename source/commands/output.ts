import {writeSync} from 'node:fs';
import process from 'node:process';
import {errorCode, pause} from '../files/read.js';
import {InputError} from '../text/input-error.js';

const chunkLength = 1 << 15;
/** The report of a verdict is shorter than this. What goes on is a listing, and may have no end. */
const mostUnread = 1 << 20;
const eraseLine = '\r\u001B[K';

/** Whether a line of progress is showing, which must go before anything else is written. */
let isPassing = false;

/** Blocks while the reader is behind. A stream would queue the text until the search had returned. */
function writeFully(descriptor: number, text: string): void {
	let bytes = Buffer.from(text);
	while (bytes.length > 0) {
		try {
			bytes = bytes.subarray(writeSync(descriptor, bytes));
		} catch (error) {
			if (errorCode(error) !== 'EAGAIN') throw error;
			pause();
		}
	}
}

/**
 * Writes lines in chunks. When the reader has gone, as `head` does, a command may finish its report
 * and so keep its exit code; but it ends rather than work or list for nobody.
 */
class Channel {
	private pending = '';
	/** How much text has found the pipe closed. */
	private unread = 0;

	constructor(private readonly stream: typeof process.stdout | typeof process.stderr) {}

	print(...lines: readonly string[]): void {
		if (this.pending.length >= chunkLength) this.write('');
		if (this.unread > mostUnread) process.exit();
		for (const line of lines) this.pending += `${line}\n`;
	}

	/** Writes at once, and with no line end. */
	write(text: string): void {
		const whole = this.pending + text;
		this.pending = '';
		if (isPassing) {
			isPassing = false;
			process.stderr.write(eraseLine);
		}
		if (whole === '') return;
		try {
			// A Windows console takes bytes to be in its own code page; only the stream gives it Unicode.
			if (this.stream.isTTY) this.stream.write(whole);
			else writeFully(this.stream.fd, whole);
			if (this.stream.errored) throw this.stream.errored;
		} catch (error) {
			const code = errorCode(error);
			if (code !== 'EPIPE' && code !== 'ECONNRESET' && code !== 'EOF')
				throw new InputError(`the output cannot be written (${code})`);
			this.unread += whole.length;
		}
	}

	/** Call before more work. If nobody is reading, the command ends with `process.exitCode`, or 0. */
	flush(): void {
		this.write('');
		if (this.unread > 0) process.exit();
	}
}

export const results = new Channel(process.stdout);
export const notes = new Channel(process.stderr);

/** Tells the user something that is not part of the result. */
export function note(text: string): void {
	results.write('');
	notes.write(`pegwise: ${text}\n`);
}

/** Shows a line on the terminal until something else is written. */
export function showPassing(text: string): void {
	results.write('');
	notes.write(text.slice(0, (process.stderr.columns || 80) - 1));
	isPassing = true;
}
