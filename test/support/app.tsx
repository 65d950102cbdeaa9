import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {keys} from '../../scripts/terminal.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {App} from '../../source/ui/components/app.js';
import {openingState} from '../../source/ui/model/navigation.js';
import {Store} from '../../source/ui/store.js';

/** The catalogue puzzle as the app opens it; or, given a puzzle, that one with its goal. */
export const stateFor = (what = 'triangle') =>
	openingState({
		...(typeof what === 'string'
			? {source: what, puzzle: cataloguePuzzle(what)}
			: {puzzle: what, hasGivenGoal: true}),
		notation: 'index0',
		maxMemory: 512,
	});

const sequences = {
	...keys,
	esc: '\u001B[27u',
	space: ' ',
	tab: '\t',
	backspace: '\u007F',
	'ctrl-s': '\u0013',
	'ctrl-u': '\u0015',
};

/** The app under ink-testing-library. Keys are given by name, with spaces between them. */
export function openApp(what?, {columns = 80, rows = 24} = {}) {
	const store = new Store(stateFor(what));
	const node = <App store={store} />;
	const ink = render(node);
	onTestFinished(() => ink.unmount());
	const screen = () => stripVTControlCharacters(ink.lastFrame());
	const send = sequence => {
		ink.stdin.write(sequence);
		ink.rerender(node);
	};
	const app = {
		store,
		screen,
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
			for (const name of names.split(' ')) send(sequences[name] ?? name);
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
		.replaceAll(/ +/g, ' ')
		.trim();
