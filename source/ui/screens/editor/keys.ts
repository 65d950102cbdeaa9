import type {Binding, Keys} from '../../keys/binding.js';
import {arrowKeys, backKey, helpKey, key, quitKey, undoKeys} from '../../keys/common.js';
import {isUnsaved, leaveEditor, savePrompt} from '../../model/drafts.js';
import {present, stepBy} from '../../model/history.js';
import {newRun, watch, work} from '../../model/navigation.js';
import {flawOf, movedCursor, withWall} from '../../model/sketch.js';
import {amend, show, type App, type Editor} from '../../model/state.js';
import {clearOrFill, drawing, setting, toggle} from './strokes.js';

const needingAPuzzle = (binding: Binding<Editor>): Binding<Editor> => ({
	...binding,
	obstacle: ({screen}) => flawOf(present(screen.sketches)),
});

function solve(app: App<Editor>): App {
	const left = leaveEditor(app, app.screen);
	return watch(left, newRun(app, left.puzzle, app.screen));
}

function findFewestMoves(app: App<Editor>): App {
	const left = leaveEditor(app, app.screen);
	return work(left, newRun(left, left.puzzle, app.screen), 'fewest moves');
}

function leave(app: App<Editor>): App {
	const notice = isUnsaved(app.screen) ? 'The drawing is not saved. e goes back to it.' : undefined;
	return {...leaveEditor(app, app.screen), notice};
}

export const editorKeys: Keys<Editor> = [
	arrowKeys('Move the cursor; past the edge, the board can grow', (app, direction) =>
		amend(app, {cursor: movedCursor(present(app.screen.sketches), app.screen.cursor, direction)}),
	),
	{
		...key(
			'space',
			'peg/empty',
			'Turn a peg into an empty hole, and anything else into a peg',
			drawing(toggle),
		),
		keys: [' '],
	},
	{...key('o', undefined, 'Place a peg', drawing(setting(true))), keys: ['o', 'O']},
	key('.', undefined, 'Place an empty hole', drawing(setting(false))),
	{
		...key('x', 'wall', 'Place a wall: no hole', drawing(withWall)),
		keys: ['x', 'X', 'backspace', 'delete'],
	},
	key('0', 'clear', 'Empty all holes; again to fill them all', drawing(clearOrFill)),
	key('f', 'goal', 'Switch between drawing the start and drawing the goal', app =>
		amend(app, {layer: app.screen.layer === 'start' ? 'goal' : 'start'}),
	),
	key('n', 'new', 'Start on a blank board of any lattice', app =>
		show(app, {kind: 'blank', editor: app.screen, highlighted: 0}),
	),
	undoKeys(
		screen => screen.sketches,
		(app, by) => amend(app, {sketches: stepBy(app.screen.sketches, by)}),
	),
	needingAPuzzle(key('enter', 'solve', 'Solve the drawing; esc comes back to it', solve)),
	needingAPuzzle(key('s', undefined, 'Find the solution with the fewest moves', findFewestMoves)),
	needingAPuzzle(
		key('ctrl-s', 'save', 'Save the drawing in a file', app => show(app, savePrompt(app.screen))),
	),
	backKey('Leave the editor, with the drawing as the puzzle', leave),
	helpKey,
	{
		...quitKey,
		help: 'Quit; asks first if the drawing is not saved',
		press: app =>
			isUnsaved(app.screen)
				? show(app, {kind: 'quit', editor: app.screen, highlighted: 0})
				: {...app, hasQuit: true},
	},
];
