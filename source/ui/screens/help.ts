import {padded, paint, paragraphs, sideBySide, wrap, type Size} from '../draw/text.js';
import type {Binding, ScreenDefinition} from '../model/screen-definition.js';
import type {App} from '../model/state.js';
import {backKey, scrollKeys} from './common-keys.js';

const rules = [
	'A peg jumps over a neighbouring peg into the empty hole just beyond, and the peg jumped over is taken. A game is finished when no jump is left; the fewer pegs, the better.',
	'A move is one or more jumps in a row by the same peg.',
];

const keyColumn = 7;

function keyLines(keys: readonly Binding[], width: number): string[] {
	const distinct = new Map(keys.map(({label, help}) => [label, help]));
	return [...distinct].flatMap(([label, help]) =>
		sideBySide([padded(paint.key(label), keyColumn)], keyColumn, wrap(help, width - keyColumn)),
	);
}

/** The help for a screen, cut into pages of the given size. */
export function helpPages({about, keys}: ScreenDefinition, {width, height}: Size): string[][] {
	const lines = [
		...keyLines(keys, width),
		'',
		...paragraphs([`${paint.strong('The rules.')} ${rules.join(' ')}`, about], width),
	];
	return Array.from({length: Math.ceil(lines.length / height)}, (_, page) =>
		lines.slice(page * height, (page + 1) * height),
	);
}

const close = (app: App): App => ({...app, helpPage: undefined});

/** The keys while the help covers a screen. Quitting stays that screen's business. */
export function helpKeys(covered: readonly Binding[]): Binding[] {
	const quit = covered.filter(binding => binding.label === 'q');
	return [
		{
			...scrollKeys('Turn the page', (app, by) => ({...app, helpPage: (app.helpPage ?? 0) + by})),
			name: 'page',
		},
		{...backKey('Close the help', close, 'close'), keys: ['esc', '?', 'enter']},
		...quit.map(binding => ({
			...binding,
			press: (app: App, key: string) => binding.press?.(close(app), key) ?? app,
		})),
	];
}
