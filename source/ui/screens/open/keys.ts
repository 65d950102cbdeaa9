import {splitTyped} from '../../../jobs/files.js';
import type {Keys} from '../../keys/binding.js';
import {backKey, key} from '../../keys/common.js';
import {entryKeys} from '../../keys/entry.js';
import {retyped, textOf} from '../../model/entry.js';
import {show, type App, type OpenPrompt} from '../../model/state.js';

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

function complete(app: App<OpenPrompt>, matches: readonly string[]): App {
	const [folder] = splitTyped(textOf(app.screen));
	return matches.length === 0 ? app : retyped(app, [folder + sharedStart(matches), '']);
}

/** `matches` are the entries that the half-typed path could mean. */
export const openKeys = (matches: readonly string[]): Keys<OpenPrompt> => [
	...entryKeys('open'),
	key('tab', 'complete', 'Complete the name', app => complete(app, matches)),
	backKey('Back to the menu', app => show(app, {kind: 'boards', highlighted: 0})),
];
