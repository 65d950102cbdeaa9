import {EventEmitter} from 'node:events';
import process from 'node:process';
import {render} from 'ink';
import type {ReactNode} from 'react';
import type {Input} from './input.js';
import {nameOfSequence, sequenceOf} from './keys.js';
import type {Painter} from './painter.js';

/** Stands in for Ink's standard input, so that Ink reads one known key at a time. */
class Keyboard extends EventEmitter {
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

type Mounted = {readonly send: (input: Input) => void; readonly exited: Promise<unknown>};

/**
 * Renders through Ink so that each input has taken full effect before the next is read. Without
 * a painter, Ink writes to the terminal itself.
 */
export function mount(node: ReactNode, painter: Painter | undefined): Mounted {
	const keyboard = new Keyboard().setMaxListeners(0);
	const ink = render(node, {
		stdout: (painter as unknown as NodeJS.WriteStream | undefined) ?? process.stdout,
		stdin: keyboard as unknown as NodeJS.ReadStream,
		// Makes Ink hand over every frame, and whole.
		debug: painter !== undefined,
		patchConsole: false,
		exitOnCtrlC: false,
	});
	const waiting: Input[] = [];
	// One a turn, so that a burst of keys holds up neither the screen nor Ctrl-C.
	function takeNext(): void {
		deliver(waiting[0], keyboard);
		// Commits and runs effects now, or the next input would meet stale handlers.
		if (keyboard.listenerCount('readable') > 0) ink.rerender(node);
		waiting.shift();
		if (waiting.length > 0) setImmediate(takeNext);
	}
	return {
		exited: ink.waitUntilExit(),
		send(input) {
			if (waiting.push(input) === 1) takeNext();
		},
	};
}
