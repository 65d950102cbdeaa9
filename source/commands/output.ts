import {writeSync} from 'node:fs';
import process from 'node:process';
import {InputError} from '../text/input-error.js';
import {errorCode, pause} from '../jobs/files.js';

const chunkLength = 1 << 15;
const eraseLine = '\r\u001B[K';

/** Whether a line of progress is showing, which must go before anything else is written. */
let isPassing = false;

/**
 * Writes lines in chunks, and blocks while the reader is behind. `process.stdout` would queue
 * them in memory instead, and report a closed pipe only once the search had returned.
 */
class Channel {
	private pending = '';

	constructor(private readonly descriptor: number) {}

	print(...lines: readonly string[]): void {
		for (const line of lines) this.pending += `${line}\n`;
		if (this.pending.length >= chunkLength) this.flush();
	}

	/** Writes at once, and with no line end. */
	write(text: string): void {
		this.pending += text;
		this.flush();
	}

	flush(): void {
		if (isPassing) {
			isPassing = false;
			writeSync(2, eraseLine);
		}
		let bytes = Buffer.from(this.pending);
		this.pending = '';
		while (bytes.length > 0) {
			try {
				bytes = bytes.subarray(writeSync(this.descriptor, bytes));
			} catch (error) {
				const code = errorCode(error);
				if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(0);
				if (code !== 'EAGAIN') throw new InputError(`the output cannot be written (${code})`);
				pause();
			}
		}
	}
}

export const results = new Channel(1);
export const notes = new Channel(2);

/** Tells the user something that is not part of the result. */
export function note(text: string): void {
	results.flush();
	notes.write(`pegwise: ${text}\n`);
}

/** Shows a line on the terminal until something else is written. */
export function showPassing(text: string): void {
	results.flush();
	notes.write(text.slice(0, (process.stderr.columns || 80) - 1));
	isPassing = true;
}
