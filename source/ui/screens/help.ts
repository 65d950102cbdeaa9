import {paged, paint, paragraphs, sideBySide, wrap} from '../draw/text.js';
import type {Binding, Pane, ScreenDefinition} from '../model/screen-definition.js';
import type {App} from '../model/state.js';
import {backKey, pageKeys} from './common-keys.js';

const rules =
	'A peg jumps over a neighbouring peg into the empty hole just beyond, and the peg jumped over ' +
	'is taken. A game is finished when no jump is left; the fewer pegs, the better. A move is one ' +
	'or more jumps in a row by the same peg.';

const keyColumn = 7;

function keyLines(keys: readonly Binding[], width: number): string[] {
	const distinct = new Map(keys.map(({label, help}) => [label, help]));
	return [...distinct].flatMap(([label, help]) =>
		sideBySide([paint.key(label)], keyColumn, wrap(help, width - keyColumn)),
	);
}

/** The help for a screen: its keys, the rules, and what the screen is for. */
export const helpPane = ({about, keys}: ScreenDefinition, page: number): Pane => ({
	title: 'Help',
	draw({width, height}) {
		const prose = paragraphs([`${paint.strong('The rules.')} ${rules}`, about], width);
		return paged([...keyLines(keys, width), '', ...prose], height, page);
	},
});

const close = (app: App): App => ({...app, helpPage: undefined});

/** The keys while the help covers a screen. Quitting stays that screen's business. */
export function helpKeys(covered: readonly Binding[]): Binding[] {
	const quit = covered.filter(binding => binding.label === 'q');
	return [
		pageKeys((app, by) => ({...app, helpPage: (app.helpPage ?? 0) + by})),
		{...backKey('Close the help', close, 'close'), keys: ['esc', '?', 'enter']},
		...quit.map(binding => ({
			...binding,
			press: (app: App, key: string) => binding.press?.(close(app), key) ?? app,
		})),
	];
}
