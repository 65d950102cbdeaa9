import type {Keys} from '../../keys/binding.js';
import {menuKeys} from '../../keys/common.js';
import {toSetup} from '../../model/navigation.js';

export const maxPegsKeys: Keys = menuKeys('Keep the goal as it is', toSetup);
