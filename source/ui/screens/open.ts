import {entriesMatching, expandHome, kindOfFile, readPuzzleFile} from '../../jobs/files.js';

import {open} from '../model/navigation.js';
import type {ScreenDefinition} from '../model/screen-definition.js';
import {amend, show, type App, type OpenPrompt} from '../model/state.js';
import {backKey, key} from './common-keys.js';
import {previewPane} from './common-panes.js';
import {attempting, entryKeys, entryPane, refused, retyped} from './entry.js';

const mostListed = 60;

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

function complete(app: App<OpenPrompt>): App {
	const {text, matches} = app.screen;
	return matches.length === 0
		? app
		: retyped(
				app,
				text.replace(/[^/]*$/, () => sharedStart(matches)),
			);
}

const read = (app: App<OpenPrompt>): App =>
	attempting(app, () => {
		const file = expandHome(app.screen.text.trim());
		if (kindOfFile(file) === 'other') return refused(app, 'that is not an ordinary file');
		// With a slash in it, a file cannot be taken for a catalogue name.
		return open(app, {source: file.includes('/') ? file : `./${file}`, ...readPuzzleFile(file)});
	});

const list = (app: App<OpenPrompt>): App => amend(app, {matches: entriesMatching(app.screen.text)});

export const openScreen: ScreenDefinition<OpenPrompt> = {
	about: 'Type the path of a text file with a picture of the board.',
	keys: [
		...entryKeys('open'),
		key('tab', 'complete', 'Complete the name', complete),
		backKey('Back to the menu', app => show(app, {kind: 'boards', highlighted: 0})),
	],
	view: app => ({
		main: previewPane(app, app.puzzle),
		side: entryPane('Open a file', app.screen, [
			app.screen.matches.slice(0, mostListed).join('\n'),
		]),
		status: app.screen.error?.includes(' --')
			? 'Give flags when you start: pegwise FILE --pick 2. A file can also have a legend: or lattice: line.'
			: 'Type the path of the file.',
		statusRows: 2,
	}),
	tasks: ({screen: {text, isSubmitted}}) => [
		{identity: ['open', text, isSubmitted], start: ({update}) => update(isSubmitted ? read : list)},
	],
};
