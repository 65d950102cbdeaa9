import {onePegAnywhere} from '../../../rules/puzzle.js';
import type {Keys} from '../../keys/binding.js';
import {arrowKeys, backKey, helpKey, key, quitKey} from '../../keys/common.js';
import {moveCursor} from '../../model/cursor.js';
import {toSetup, withGoal} from '../../model/navigation.js';
import {amend, type FinishPicker} from '../../model/state.js';

export const finishKeys: Keys<FinishPicker> = [
	arrowKeys('Move the finishing hole', (app, direction) =>
		amend(app, {cursor: moveCursor(app.puzzle.board.cells, app.screen.cursor, direction)}),
	),
	key('enter', 'finish here', 'Make this hole the goal', app =>
		withGoal(app, {finish: [app.screen.cursor.hole]}),
	),
	key('f', 'finish anywhere', 'Goal: one peg in any hole', app => withGoal(app, onePegAnywhere)),
	backKey('Keep the goal as it is', toSetup),
	helpKey,
	quitKey,
];
