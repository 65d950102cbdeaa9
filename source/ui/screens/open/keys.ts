import {splitTyped} from '../../../jobs/files.js';
import type {Keys} from '../../keys/binding.js';
import {backKey, key} from '../../keys/common.js';
import {entryKeys, submitted} from '../../keys/entry.js';
import {boardMenu} from '../../model/board-menu.js';
import {retyped, textOf} from '../../model/entry.js';
import {amend, show, type App, type OpenPrompt} from '../../model/state.js';

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

/** Types a match in. A file is opened; a folder is only entered. */
export function takeMatch(app: App<OpenPrompt>, match: string): App<OpenPrompt> {
	const [folder] = splitTyped(textOf(app.screen));
	const isSubmitted = splitTyped(match)[1] !== '';
	return amend(retyped(app, [folder + match, '']), {isSubmitted});
}

function complete(app: App<OpenPrompt>, matches: readonly string[]): App {
	const {match} = app.screen;
	const [folder] = splitTyped(textOf(app.screen));
	const rest = match === undefined ? sharedStart(matches) : matches[match];
	return matches.length === 0 ? app : retyped(app, [folder + rest, '']);
}

/** Round the matches, and through the line itself between the last and the first. */
function moveAmong(app: App<OpenPrompt>, {length}: readonly string[], by: number): App {
	const match = ((app.screen.match ?? length) + by + length + 1) % (length + 1);
	return amend(app, {match: match < length ? match : undefined, error: undefined});
}

/** `matches` are the entries that the half-typed path could mean. */
export const openKeys = (matches: readonly string[]): Keys<OpenPrompt> => [
	{
		keys: ['down', 'up'],
		label: '↑↓',
		name: 'choose',
		wheel: ['up', 'down'],
		help: 'Choose among the matches',
		press: (app, name) => moveAmong(app, matches, name === 'up' ? -1 : 1),
	},
	...entryKeys<OpenPrompt>('open', {
		submit(app) {
			const {match} = app.screen;
			return match === undefined ? submitted(app) : takeMatch(app, matches[match]);
		},
	}),
	key('tab', 'complete', 'Complete the name', app => complete(app, matches)),
	backKey('Back to the menu', app => show(app, boardMenu(app, 'open'))),
];
