import type {Keys} from '../../keys/binding.js';
import {backKey, jumpListKeys, standingKeys, unlisted} from '../../keys/common.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {show, type Dual} from '../../model/state.js';

export const dualKeys: Keys<Dual> = [
	jumpListKeys,
	backKey('Back to the solution', app => show(app, {kind: 'result', run: app.screen.run})),
	...unlisted(puzzleKeys),
	...standingKeys,
];
