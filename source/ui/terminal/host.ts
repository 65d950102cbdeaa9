// This folder holds every workaround for Ink 6.8, each with its reason.
import {constants} from 'node:os';
import process from 'node:process';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {Keyboard, keySplitter} from './keyboard.js';
import {Painter} from './painter.js';

const ctrlC = '\u0003';
const ctrlZ = '\u001A';

type FatalSignal = 'SIGHUP' | 'SIGINT' | 'SIGQUIT' | 'SIGTERM';
const fatalSignals: readonly FatalSignal[] = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'];
const dieOf = (signal: FatalSignal): never => process.exit(128 + constants.signals[signal]);

type Mounted = {
	readonly press: (key: string) => void;
	readonly exited: Promise<unknown>;
};

/** Renders through Ink so that each key has taken full effect before the next is read. */
function mount(node: ReactNode, output: Painter): Mounted {
	const keyboard = new Keyboard();
	const ink = render(node, {
		stdout: output as unknown as NodeJS.WriteStream,
		stdin: keyboard as unknown as NodeJS.ReadStream,
		// Makes Ink hand over every whole frame, also under CI=true, where it otherwise draws none.
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
	});
	const isListening = (): boolean => keyboard.listenerCount('readable') > 0;
	return {
		exited: ink.waitUntilExit(),
		press(key) {
			keyboard.press(key);
			// Commits and runs effects now, or the next key would meet stale handlers.
			if (isListening()) ink.rerender(node);
		},
	};
}

/**
 * Runs the app on the alternate screen. However the process ends, the terminal is put back and
 * `lastWords` are printed; Ink does neither after a signal or an error.
 */
export async function runFullScreen(node: ReactNode, lastWords: () => string): Promise<void> {
	const {stdin, stdout} = process;
	const painter = new Painter(stdout);
	const enter = (): void => {
		stdin.setRawMode(true);
		painter.open();
	};
	const leave = (): void => {
		painter.close();
		stdin.setRawMode(false);
	};
	let hasEnded = false;
	const end = (): void => {
		if (hasEnded) return;
		hasEnded = true;
		leave();
		stdout.write(lastWords());
	};
	const suspend = (): void => {
		leave();
		// The whole process group, so that npm or npx stops too. Returns after `fg`.
		process.off('SIGTSTP', suspend);
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', suspend);
		enter();
		// The size may have changed in the meantime.
		process.emit('SIGWINCH', 'SIGWINCH');
	};

	process.on('exit', end).on('uncaughtExceptionMonitor', end).on('SIGTSTP', suspend);
	for (const signal of fatalSignals) process.on(signal, () => dieOf(signal));
	for (const stream of [stdin, stdout]) stream.on('error', () => dieOf('SIGHUP'));
	stdout.on('resize', () => {
		painter.emit('resize');
		setImmediate(() => painter.repaint());
	});

	enter();
	const app = mount(node, painter);
	const onKey = (key: string): void => {
		if (key === ctrlC) dieOf('SIGINT');
		else if (key === ctrlZ) suspend();
		else app.press(key);
	};
	stdin.setEncoding('utf8').on('data', keySplitter(onKey));
	try {
		await app.exited;
	} finally {
		end();
		stdin.pause();
	}
}
