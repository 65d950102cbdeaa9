import type {Keys} from '../../keys/binding.js';
import {backKey, pageKeys, standingKeys} from '../../keys/common.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {toSetup} from '../../model/navigation.js';
import {amend, type Analysis, type App} from '../../model/state.js';

export const isWorking = ({screen}: App<Analysis>): boolean =>
	!screen.stop && !screen.known.gamesByPegsLeft;

const leaving = 'Back to the puzzle; cancels what is not done';

export const analysisKeys: Keys<Analysis> = [
	{...pageKeys((app, by) => amend(app, {page: app.screen.page + by})), name: undefined},
	{...backKey(leaving, toSetup, 'cancel'), when: isWorking},
	{...backKey(leaving, toSetup), when: app => !isWorking(app)},
	...puzzleKeys.filter(({label}) => label !== 'a'),
	...standingKeys,
];
