// What the keys and the mouse do to the drawing.
import {isDeepStrictEqual} from 'node:util';
import {maxHoles} from '../../../rules/board.js';
import type {Cell} from '../../../rules/lattice.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {arrowKeys, key, undoKeys} from '../../keys/binding.js';
import type {Binding, Keys, WithApp} from '../../keys/binding.js';
import {changeEditor, editorOf, isUnsaved, leaveEditor} from '../../model/drafts.js';
import {present, record, stepBy} from '../../model/history.js';
import {play} from '../../model/opening.js';
import {newRun} from '../../model/run.js';
import {
	canvasOf,
	cellUnder,
	flawOf,
	movedCursor,
	spotAt,
	withEveryHole,
	withHole,
	withWall,
	type Layer,
	type Sketch,
} from '../../model/sketch.js';
import type {Store} from '../../model/store.js';
import type {Mouse} from '../../terminal/input.js';

type Stroke = (sketch: Sketch, cell: Cell, layer: Layer) => Sketch;

/** Changes the sketch at the cursor. Only a real change takes an undo step. */
function draw(app: Store, stroke: Stroke): void {
	const {sketches, cursor, layer} = editorOf(app);
	const before = present(sketches);
	const after = stroke(before, cellUnder(before, cursor), layer);
	if (after.holes.length > maxHoles) app.notify(`A board has at most ${maxHoles} holes.`);
	else if (after.holes.length === 0) app.notify('That is the last hole.');
	else if (!isDeepStrictEqual(before, after))
		changeEditor(app, {sketches: record(sketches, after)});
}

const toggle: Stroke = (sketch, cell, layer) =>
	withHole(sketch, cell, layer, !spotAt(sketch, cell)?.[layer]);

const clearOrFill: Stroke = (sketch, _, layer) =>
	withEveryHole(sketch, layer, layer === 'start' && !sketch.holes.some(spot => spot.start));

const setting =
	(hasPeg: boolean): Stroke =>
	(sketch, cell, layer) =>
		withHole(sketch, cell, layer, hasPeg);

/** A press draws as space does. A drag spreads that to the holes that it crosses, in the same undo step. */
export function point(app: Store, index: number, action: Mouse['action']): void {
	const {sketches, cursor, layer, dragged} = editorOf(app);
	const sketch = present(sketches);
	const cell = canvasOf(sketch, cursor)[index];
	if (action === 'press' || action === 'right-press') {
		app.notify(undefined);
		changeEditor(app, {cursor: cell});
		draw(app, action === 'press' ? toggle : withWall);
		const drawn = present(editorOf(app).sketches);
		changeEditor(app, {dragged: action === 'press' && drawn !== sketch ? drawn : undefined});
	} else if (action === 'drag' && dragged === sketch && spotAt(sketch, cell)) {
		const spread = withHole(sketch, cell, layer, Boolean(spotAt(sketch, cursor)?.[layer]));
		changeEditor(app, {
			cursor: cell,
			sketches: record(stepBy(sketches, -1), spread),
			dragged: spread,
		});
	}
}

const drawing =
	(stroke: Stroke) =>
	({app}: WithApp): void =>
		draw(app, stroke);

const needingAPuzzle = (binding: Binding<WithApp>): Binding<WithApp> => ({
	...binding,
	obstacle: ({app}) => flawOf(present(editorOf(app).sketches)),
});

/** Makes the drawing the puzzle, and stays in the editor, so that esc comes back to it. */
function drawnPuzzle(app: Store): Puzzle {
	leaveEditor(app);
	app.push({kind: 'editor'});
	return app.state.puzzle;
}

function leave({app}: WithApp): void {
	leaveEditor(app);
	if (isUnsaved(editorOf(app))) app.notify('The drawing is not saved. e goes back to it.');
}

export const editorKeys: Keys<WithApp> = [
	arrowKeys('Move the cursor; past the edge, the board can grow', ({app}, direction) => {
		const {sketches, cursor} = editorOf(app);
		changeEditor(app, {cursor: movedCursor(present(sketches), cursor, direction)});
	}),
	key(
		'space',
		'peg/empty',
		'Turn a peg into an empty hole, and anything else into a peg',
		drawing(toggle),
	),
	{...key('o', undefined, 'Place a peg', drawing(setting(true))), keys: ['o', 'O']},
	key('.', undefined, 'Place an empty hole', drawing(setting(false))),
	{
		...key('x', undefined, 'Place a wall: no hole', drawing(withWall)),
		keys: ['x', 'X', 'backspace', 'delete'],
	},
	key('0', undefined, 'Empty all holes; again to fill them all', drawing(clearOrFill)),
	key('f', 'goal', 'Switch between drawing the start and drawing the goal', ({app}) =>
		changeEditor(app, {layer: editorOf(app).layer === 'start' ? 'goal' : 'start'}),
	),
	key('n', 'new', 'Start on a blank board of any lattice', ({app}) => app.push({kind: 'blank'})),
	undoKeys(
		({app}) => editorOf(app).sketches,
		({app}, sketches) => changeEditor(app, {sketches}),
	),
	needingAPuzzle(
		key('enter', 'solve', 'Solve the drawing; esc comes back to it', ({app}) =>
			app.push({kind: 'search', run: newRun(app, drawnPuzzle(app))}),
		),
	),
	needingAPuzzle(
		key('s', undefined, 'Find the solution with the fewest moves', ({app}) =>
			app.push({kind: 'working', run: newRun(app, drawnPuzzle(app)), finder: 'fewest moves'}),
		),
	),
	needingAPuzzle(key('p', undefined, 'Play the drawing', ({app}) => play(app, drawnPuzzle(app)))),
	needingAPuzzle(
		key('ctrl-s', 'save', 'Save the drawing in a file', ({app}) => app.push({kind: 'save'})),
	),
	key('esc', 'back', 'Leave the editor, with the drawing as the puzzle', leave),
];
