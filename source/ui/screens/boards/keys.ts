import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {toSetup} from '../../model/navigation.js';

export const boardsKeys: Keys = menuKeys('Keep the board that is open', toSetup);
