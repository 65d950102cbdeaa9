import type {ScreenDefinition} from '../model/screen-definition.js';
import {show, type App, type Editor, type QuitMenu} from '../model/state.js';
import {menuKeys} from './common-keys.js';
import {editorView} from './editor-view.js';

const choices: ReadonlyArray<readonly [string, (app: App, editor: Editor) => App]> = [
	[
		'save, then quit',
		(app, editor) => show(app, {kind: 'save', editor, text: editor.file ?? '', thenQuit: true}),
	],
	['quit without saving', app => ({...app, hasQuit: true})],
	['keep drawing', show],
];

export const quitScreen: ScreenDefinition<QuitMenu> = {
	about: 'If you quit without saving, the drawing is printed on the ordinary screen.',
	keys: menuKeys('Keep drawing', app => show(app, app.screen.editor)),
	view: ({screen: {editor}}) => ({
		...editorView(editor),
		side: {
			title: 'Unsaved drawing',
			menu: {
				labels: choices.map(([label]) => label),
				initial: 0,
				choose: (app, index) => choices[index][1](app, editor),
			},
		},
		status: 'The drawing is not saved. Save it before you quit?',
	}),
};
