import {onePegAnywhere} from '../../rules/puzzle.js';
import {paint} from '../draw/text.js';
import {moveCursor} from '../model/cursor.js';
import {namesOf, toSetup, withGoal} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {amend, type App, type FinishPicker} from '../model/state.js';
import {arrowKeys, backKey, helpKey, key, quitKey} from './common-keys.js';
import {boardPane, positionPicture, textPane} from './common-panes.js';

function view(app: App<FinishPicker>): View {
	const {hole} = app.screen.cursor;
	const names = namesOf(app);
	const puzzle = {...app.puzzle, goal: {finish: [hole]}};
	return {
		main: boardPane({...positionPicture(puzzle, names, puzzle.start), focus: hole}),
		side: textPane('Finishing hole', [
			`The last peg must stand in hole ${paint.strong(names[hole])}.`,
			'Most holes cannot be reached from a given start. If this is one of them, pegwise proves it.',
		]),
		status: 'Choose the hole for the last peg, then press enter.',
	};
}

export const finishScreen: ScreenDefinition<FinishPicker> = {
	about: 'Choose the hole in which the one last peg must stand. This replaces a number of pegs.',
	keys: [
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
	],
	view,
};
