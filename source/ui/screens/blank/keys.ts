import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {show, type BlankMenu} from '../../model/state.js';

export const blankKeys: Keys<BlankMenu> = menuKeys('Back to the drawing', app =>
	show(app, app.screen.editor),
);
