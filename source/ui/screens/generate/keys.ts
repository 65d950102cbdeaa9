import type {Keys} from '../../keys/binding.js';
import {backKey} from '../../keys/common.js';
import {entryKeys} from '../../keys/entry.js';
import {boardMenu} from '../../model/board-menu.js';
import {show, type GeneratePrompt} from '../../model/state.js';

export const generateKeys: Keys<GeneratePrompt> = [
	...entryKeys('make it', {wantsNumber: true}),
	backKey('Back to the menu', app => show(app, boardMenu(app, 'random'))),
];
