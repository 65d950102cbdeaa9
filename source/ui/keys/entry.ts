import {sentence} from '../../text/phrases.js';
import {
	inserted,
	lineEdits,
	numberIn,
	refused,
	retyped,
	textOf,
	type Prompt,
} from '../model/entry.js';
import {show, type App} from '../model/state.js';
import type {Keys} from './binding.js';
import {key} from './common.js';

type Options<S extends Prompt> = {
	readonly wantsNumber?: boolean;
	/** For a prompt that needs no file and no worker to act. */
	readonly submit?: (app: App<S>) => App;
};

export const submitted = (app: App<Prompt>): App =>
	show(app, {...app.screen, isSubmitted: true, error: undefined});

/** Every character is text here, `q` and `?` too. */
export const entryKeys = <S extends Prompt>(
	action: string,
	{wantsNumber, submit = submitted}: Options<S> = {},
): Keys<S> => [
	{
		...key<S>('enter', action, sentence(action), app =>
			wantsNumber && numberIn(app.screen) === 0
				? refused(app, 'type a whole number, 1 or more')
				: submit(app),
		),
		obstacle: ({screen}) =>
			textOf(screen).trim() === '' && screen.match === undefined
				? 'Type something first.'
				: undefined,
	},
	key('ctrl-u', 'clear', 'Clear the line', app => retyped(app, ['', ''])),
	{
		keys: Object.keys(lineEdits),
		label: '←→',
		help: 'Edit the line',
		press: (app, name) => retyped(app, lineEdits[name](app.screen.line)),
	},
	{keys: name => /^.$/u.test(name), label: 'a-z', help: 'Type', press: inserted},
];
