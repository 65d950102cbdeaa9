import {isDeepStrictEqual} from 'node:util';
import {maxHoles} from '../../rules/board.js';
import type {Cell} from '../../rules/lattice.js';
import {isUnsaved, leaveEditor} from '../model/drafts.js';
import {present, record, stepBy} from '../model/history.js';
import {newRun, watch} from '../model/navigation.js';
import type {Binding, ScreenDefinition} from '../model/screen-definition.js';
import {
	cellUnder,
	flawOf,
	movedCursor,
	spotAt,
	withEveryHole,
	withHole,
	withWall,
	type Layer,
	type Sketch,
} from '../model/sketch.js';
import {amend, show, type App, type Editor} from '../model/state.js';
import {arrowKeys, backKey, helpKey, key, quitKey, undoKeys} from './common-keys.js';
import {editorView} from './editor-view.js';

type Stroke = (sketch: Sketch, cell: Cell, layer: Layer) => Sketch;

/** Makes a key's action from a change to the sketch. Only a real change takes an undo step. */
const drawing =
	(stroke: Stroke) =>
	(app: App<Editor>): App => {
		const {sketches, cursor, layer} = app.screen;
		const before = present(sketches);
		const after = stroke(before, cellUnder(before, cursor), layer);
		if (after.holes.length > maxHoles)
			return {...app, notice: `A board has at most ${maxHoles} holes.`};
		if (after.holes.length === 0) return {...app, notice: 'That is the last hole.'};
		return isDeepStrictEqual(before, after) ? app : amend(app, {sketches: record(sketches, after)});
	};

const toggle: Stroke = (sketch, cell, layer) =>
	withHole(sketch, cell, layer, !spotAt(sketch, cell)?.[layer]);

const clearOrFill: Stroke = (sketch, _, layer) =>
	withEveryHole(sketch, layer, layer === 'start' && !sketch.holes.some(spot => spot.start));

const setting =
	(hasPeg: boolean): Stroke =>
	(sketch, cell, layer) =>
		withHole(sketch, cell, layer, hasPeg);

const needingAPuzzle = (binding: Binding<Editor>): Binding<Editor> => ({
	...binding,
	obstacle: ({screen}) => flawOf(present(screen.sketches)),
});

function solve(app: App<Editor>): App {
	const left = leaveEditor(app, app.screen);
	return watch(left, newRun(left.puzzle, app.screen));
}

function leave(app: App<Editor>): App {
	const notice = isUnsaved(app.screen) ? 'The drawing is not saved. e goes back to it.' : undefined;
	return {...leaveEditor(app, app.screen), notice};
}

export const editorScreen: ScreenDefinition<Editor> = {
	about:
		'Draw any board and position. A drawing that is not saved is printed when pegwise ends, so that it is not lost.',
	keys: [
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
			keys: ['x', 'X', 'backspace'],
		},
		key('0', 'clear', 'Empty all holes; again to fill them all', drawing(clearOrFill)),
		key('f', 'goal', 'Switch between drawing the start and drawing the goal', app =>
			amend(app, {layer: app.screen.layer === 'start' ? 'goal' : 'start'}),
		),
		key('n', 'new', 'Start on a blank board of any lattice', app =>
			show(app, {kind: 'blank', editor: app.screen}),
		),
		undoKeys(
			screen => screen.sketches,
			(app, by) => amend(app, {sketches: stepBy(app.screen.sketches, by)}),
		),
		needingAPuzzle(key('enter', 'solve', 'Solve the drawing; esc comes back to it', solve)),
		needingAPuzzle(
			key('ctrl-s', 'save', 'Save the drawing in a file', app =>
				show(app, {kind: 'save', editor: app.screen, text: app.screen.file ?? ''}),
			),
		),
		backKey('Leave the editor, with the drawing as the puzzle', leave),
		helpKey,
		{
			...quitKey,
			help: 'Quit; asks first if the drawing is not saved',
			press: app =>
				isUnsaved(app.screen)
					? show(app, {kind: 'quit', editor: app.screen})
					: {...app, hasQuit: true},
		},
	],
	view: app => editorView(app.screen),
};
