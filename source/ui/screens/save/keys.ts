import type {Keys} from '../../keys/binding.js';
import {backKey, key} from '../../keys/common.js';
import {entryKeys} from '../../keys/entry.js';
import {amend, show, type SavePrompt} from '../../model/state.js';

export const namingKeys: Keys<SavePrompt> = [
	...entryKeys('save'),
	backKey('Back to the drawing', app => show(app, app.screen.editor)),
];

export const overwriteKeys: Keys<SavePrompt> = [
	key('y', 'overwrite', 'Replace the file', app =>
		amend(app, {overwrite: 'allowed', isSubmitted: true}),
	),
	{
		...key('n', 'choose another name', 'Keep the file', app => amend(app, {overwrite: undefined})),
		keys: ['n', 'esc'],
	},
];
