// What the screens that ask for a line of text have in common.
import {InputError} from '../../text/input-error.js';
import {sentence} from '../../text/phrases.js';
import {printable} from '../../text/printable.js';
import {paint, paragraphs, wrap} from '../draw/text.js';
import type {Binding, Pane} from '../model/screen-definition.js';
import {show, type App, type Entry, type Screen} from '../model/state.js';

type Prompt = Extract<Screen, Entry>;

export const retyped = (app: App<Prompt>, text: string): App =>
	show(app, {...app.screen, text, isSubmitted: false, error: undefined});

export const refused = (app: App<Prompt>, cause: string): App =>
	show(app, {...app.screen, isSubmitted: false, error: sentence(cause)});

/** Does what was asked. If the input is at fault, the prompt stays, and says why. */
export function attempting(app: App<Prompt>, act: () => App): App {
	try {
		return act();
	} catch (error) {
		if (error instanceof InputError) return refused(app, error.message);
		throw error;
	}
}

/** Every character is text here, `q` and `?` too. */
export const entryKeys = (action: string): Array<Binding<Prompt>> => [
	{
		keys: ['enter'],
		label: 'enter',
		name: action,
		help: sentence(action),
		obstacle: ({screen}) => (screen.text.trim() === '' ? 'Type something first.' : undefined),
		press: app => show(app, {...app.screen, isSubmitted: true, error: undefined}),
	},
	{
		keys: ['ctrl-u'],
		label: 'ctrl-u',
		name: 'clear',
		help: 'Clear the line',
		press: app => retyped(app, ''),
	},
	{
		keys: ['backspace'],
		label: '⌫',
		help: 'Delete the last character',
		press: app => retyped(app, app.screen.text.replace(/.$/u, '')),
	},
	{
		keys: key => /^.$/u.test(key),
		label: 'a-z',
		help: 'Type',
		press: (app, key) => retyped(app, app.screen.text + printable(key)),
	},
];

export const entryPane = (title: string, {text, error}: Entry, below: readonly string[]): Pane => ({
	title,
	draw: ({width, height}) => [
		...wrap(`${paint.focus('>')} ${printable(text)}${paint.focus('_')}`, width).slice(
			-Math.max(1, height >> 1),
		),
		'',
		...paragraphs(error ? [paint.bad(error)] : below, width),
	],
});
