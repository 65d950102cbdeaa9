import {EventEmitter} from 'node:events';

const escape = '\u001B';
const oneKey = new RegExp(`${escape}\\[[0-?]*[ -/]*[@-~]|${escape}O[A-S]|\\r\\n|[^]`, 'gu');
const unfinishedKey = new RegExp(`${escape}(?:\\[[0-?]*|O)?$`);
/** How long the rest of an escape sequence may lag behind its start, as it can over ssh. */
const escapeWaitMs = 30;

/** Makes a function that takes chunks of terminal input and reports them one key at a time. */
export function keySplitter(onKey: (key: string) => void): (chunk: string) => void {
	let held = '';
	let timer: NodeJS.Timeout | undefined;
	const report = (text: string): void => text.match(oneKey)?.forEach(key => onKey(key));

	return chunk => {
		clearTimeout(timer);
		const text = held + chunk;
		held = unfinishedKey.exec(text)?.[0] ?? '';
		report(text.slice(0, text.length - held.length));
		if (held === '') return;
		timer = setTimeout(() => {
			report(held);
			held = '';
		}, escapeWaitMs);
	};
}

const spelling: Readonly<Record<string, string>> = {
	// Ink would hold a bare escape back and join it to the next key. The kitty form is complete.
	[escape]: `${escape}[27u`,
	'\n': '\r',
	'\r\n': '\r',
};

/** Stands in for Ink's standard input. Ink 6.8 takes all the keys in one chunk for a single key. */
export class Keyboard extends EventEmitter {
	readonly isTTY = true;
	private waiting: string | null = null;

	press(key: string): void {
		this.waiting = spelling[key] ?? key;
		this.emit('readable');
	}

	read(): string | null {
		const key = this.waiting;
		this.waiting = null;
		return key;
	}

	// The host owns the real stream and its modes.
	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}
