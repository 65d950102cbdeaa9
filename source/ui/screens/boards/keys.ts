import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {show, type BoardMenu} from '../../model/state.js';

export const boardsKeys: Keys<BoardMenu> = menuKeys(
	'Go back, and keep the board that is open',
	app => show(app, app.screen.back),
);
