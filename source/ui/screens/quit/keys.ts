import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {show, type QuitMenu} from '../../model/state.js';

export const quitKeys: Keys<QuitMenu> = menuKeys('Keep drawing', app =>
	show(app, app.screen.editor),
);
