import {expandHome, kindOfFile, saveFile} from '../../jobs/files.js';
import {formatPuzzle} from '../../text/boards/format-puzzle.js';
import {parsePuzzle} from '../../text/boards/parse-puzzle.js';
import {printable} from '../../text/printable.js';
import {present} from '../model/history.js';
import type {Binding, ScreenDefinition, View} from '../model/screen-definition.js';
import {puzzleOf} from '../model/sketch.js';
import {amend, show, type App, type SavePrompt} from '../model/state.js';
import {backKey, key} from './common-keys.js';
import {editorView} from './editor-view.js';
import {attempting, entryKeys, entryPane, refused} from './entry.js';

function save(asked: App<SavePrompt>): App {
	const {editor, text, overwrite, thenQuit} = asked.screen;
	// The permission was for this one try.
	const app = amend(asked, {overwrite: undefined});
	return attempting(app, () => {
		const file = expandHome(text.trim());
		const sketch = present(editor.sketches);
		const content = formatPuzzle(puzzleOf(sketch));
		// Never write a file that would not open again.
		parsePuzzle(content);
		const kind = kindOfFile(file);
		if (kind && kind !== 'file') return refused(app, 'that name is taken by a folder or a device');
		if (kind && !overwrite) return amend(app, {overwrite: 'asking', isSubmitted: false});
		saveFile(file, content);
		return {...show(app, {...editor, saved: sketch, isSaved: true, file}), hasQuit: thenQuit};
	});
}

const isAsking = ({screen}: App<SavePrompt>): boolean => screen.overwrite === 'asking';

const typingKeys: Array<Binding<SavePrompt>> = [
	...entryKeys('save'),
	backKey('Back to the drawing', app => show(app, app.screen.editor)),
];

const answerKeys: Array<Binding<SavePrompt>> = [
	key('y', 'overwrite', 'Replace the file', app =>
		amend(app, {overwrite: 'allowed', isSubmitted: true}),
	),
	{
		...key('n', 'choose another name', 'Keep the file', app => amend(app, {overwrite: undefined})),
		keys: ['n', 'esc'],
	},
];

function view(app: App<SavePrompt>): View {
	const {editor, text, error} = app.screen;
	const question = `${printable(text)} exists. Overwrite it? (y/n)`;
	const status = error
		? 'Not saved. The drawing is still here: try another name.'
		: 'Type a name for the file.';
	return {
		...editorView(editor),
		side: entryPane('Save as', app.screen, isAsking(app) ? [question] : []),
		status: isAsking(app) ? 'That file exists. Overwrite it?' : status,
	};
}

export const saveScreen: ScreenDefinition<SavePrompt> = {
	about: 'The drawing is saved as a picture in a text file, which the command line reads too.',
	keys: [
		...typingKeys.map(binding => ({...binding, when: (app: App<SavePrompt>) => !isAsking(app)})),
		...answerKeys.map(binding => ({...binding, when: isAsking})),
	],
	view,
	tasks: ({screen}) =>
		screen.isSubmitted ? [{identity: ['save'], start: ({update}) => update(save)}] : [],
};
