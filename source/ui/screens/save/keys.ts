import type {Keys} from '../../keys/binding.js';
import {backKey, key} from '../../keys/common.js';
import {entryKeys} from '../../keys/entry.js';
import {amend, show, type ExportPrompt, type SavePrompt} from '../../model/state.js';

export type FilePrompt = SavePrompt | ExportPrompt;

export const namingKeys: Keys<FilePrompt> = [
	...entryKeys('save'),
	backKey('Go back without saving', app =>
		show(app, app.screen.kind === 'save' ? app.screen.editor : app.screen.of),
	),
];

export const overwriteKeys: Keys<FilePrompt> = [
	key('y', 'overwrite', 'Replace the file', app =>
		amend(app, {overwrite: 'allowed', isSubmitted: true}),
	),
	{
		...key('n', 'choose another name', 'Keep the file', app => amend(app, {overwrite: undefined})),
		keys: ['n', 'esc'],
	},
];
