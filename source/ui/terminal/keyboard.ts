import {EventEmitter} from 'node:events';
import type {Input} from './input.js';
import {nameOfSequence, sequenceOf} from './keys.js';

/** Stands in for Ink's standard input, so that Ink reads one known key at a time. */
export class Keyboard extends EventEmitter {
	readonly isTTY = true;
	private waiting: string | null = null;

	write(sequence: string): void {
		this.waiting = sequence;
		this.emit('readable');
	}

	read(): string | null {
		const sequence = this.waiting;
		this.waiting = null;
		return sequence;
	}

	// The host owns the real stream and its modes.
	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}

/** Keys go to `useInput`; pastes and the mouse are events of the stream, for hooks of our own. */
export function deliver(input: Input, stdin: Pick<Keyboard, 'write' | 'emit'>): void {
	if (input.kind === 'paste') stdin.emit('paste', input.text);
	else if (input.kind === 'mouse') stdin.emit('mouse', input.mouse);
	else {
		const name = nameOfSequence(input.sequence);
		if (name) stdin.write(sequenceOf(name));
	}
}
