import {setMaxListeners} from 'node:events';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {Pegwise} from '../../source/ui/app.js';
import {openStore} from '../../source/ui/model/opening.js';
import {inputSplitter} from '../../source/ui/terminal/input.js';
import {deliver} from '../../source/ui/terminal/mount.js';
import {csi, sequenceOf} from '../../source/ui/terminal/keys.js';

// Each thing that can be clicked listens to the mouse.
setMaxListeners(100);

/** The catalogue puzzle as the app opens it; or, given a puzzle, that one with its goal. */
const storeFor = (what = 'triangle', folder?, trace?) =>
	openStore(
		{
			...(typeof what === 'string'
				? {source: what, puzzle: cataloguePuzzle(what)}
				: {puzzle: what, hasGivenGoal: true}),
			notation: 'index0',
			strategy: 'plain',
			maxMemory: 512,
			trace,
		},
		folder,
	);

/**
 * The app under ink-testing-library. Keys are given by name, with spaces between them.
 * It saves progress only if it is given a folder.
 */
export function openApp(what?, {columns = 80, rows = 24, folder, trace} = {}) {
	const store = storeFor(what, folder, trace);
	const node = <Pegwise store={store} />;
	// Empty until the terminal has its size, below.
	const ink = render(<></>);
	const close = () => {
		ink.unmount();
		store.saved.save();
	};
	onTestFinished(close);
	const screen = () => stripVTControlCharacters(ink.lastFrame());
	const send = inputSplitter(input => {
		deliver(input, ink.stdin);
		ink.rerender(node);
		// The library keeps every frame.
		ink.frames.length = 0;
	});
	const mouse = (button, {x, y}, end = 'M') => send(`${csi}<${button};${x + 1};${y + 1}${end}`);
	/** Where a text begins on the screen. */
	const placeOf = text => {
		const lines = screen().split('\n');
		const y = lines.findLastIndex(line => line.includes(text));
		if (y < 0) throw new Error(`No ${text} in:\n${screen()}`);
		return {x: lines[y].indexOf(text), y};
	};
	const app = {
		store,
		screen,
		placeOf,
		close,
		/** Under fake timers: runs the next, and draws what it did. */
		tick() {
			vi.advanceTimersToNextTimer();
			ink.rerender(node);
			ink.frames.length = 0;
			return screen();
		},
		/** Bytes as a terminal sends them, in one chunk. */
		send(bytes) {
			send(bytes);
			return screen();
		},
		paste: text => app.send(`${csi}200~${text}${csi}201~`),
		/** Presses on the first place, drags over the others, and lets go on the last. */
		click(...wanted) {
			const places = wanted.map(each => (typeof each === 'string' ? placeOf(each) : each));
			for (const [index, place] of places.entries()) mouse(index === 0 ? 0 : 32, place);
			mouse(0, places.at(-1), 'm');
			return screen();
		},
		wheel(by, place = {x: 60, y: 5}) {
			mouse(by < 0 ? 64 : 65, place);
			return screen();
		},
		resize(width, height) {
			Object.defineProperties(ink.stdout, {
				columns: {value: width, configurable: true},
				rows: {value: height, configurable: true},
			});
			ink.stdout.emit('resize');
			ink.rerender(node);
			return screen();
		},
		press(names) {
			for (const name of names.split(' ')) send(name === 'space' ? ' ' : sequenceOf(name));
			return screen();
		},
		type(text) {
			for (const character of text) send(character);
			return screen();
		},
		showing: async wanted =>
			vi.waitFor(
				() => {
					if (!screen().match(wanted)) throw new Error(`No ${wanted} in:\n${screen()}`);
					return screen();
				},
				{timeout: 60_000, interval: 5},
			),
	};
	app.resize(columns, rows);
	return app;
}

/** The text of the right-hand pane, with its lines run together. */
export const sideOf = screen =>
	screen
		.split('\n')
		.flatMap(line => /││(.*)│$/.exec(line)?.[1] ?? [])
		.join(' ')
		.replaceAll(/\s+/g, ' ')
		.trim();

/** The text of the left-hand pane, likewise, and without the lines between the holes. */
export const boardOf = screen =>
	sideOf(screen.replaceAll(/^│([^│]*)│.*$/gm, (_, row) => `││${withoutLines(row)}│`));

export const withoutLines = text => text.replaceAll(/[/\\|]|(?<=[\s)\]>])-+(?=[\s([<])/g, ' ');
