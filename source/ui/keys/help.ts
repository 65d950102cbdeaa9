import type {App} from '../model/state.js';
import type {Keys} from './binding.js';
import {backKey, pageKeys} from './common.js';

const close = (app: App): App => ({...app, helpPage: undefined});

/** The keys while the help covers a screen. Quitting stays that screen's business. */
export const helpKeys = (covered: Keys): Keys => [
	pageKeys((app, by) => ({...app, helpPage: (app.helpPage ?? 0) + by})),
	{...backKey('Close the help', close, 'close'), keys: ['esc', '?', 'enter']},
	...covered
		.filter(({label}) => label === 'q')
		.map(quit => ({
			...quit,
			press: (app: App, key: string) => quit.press?.(close(app), key) ?? app,
		})),
];
