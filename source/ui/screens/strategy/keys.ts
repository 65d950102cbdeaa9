import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {show, type StrategyMenu} from '../../model/state.js';

export const strategyKeys: Keys<StrategyMenu> = menuKeys('Keep the strategy as it is', app =>
	show(app, app.screen.origin),
);
