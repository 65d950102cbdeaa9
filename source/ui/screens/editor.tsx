// The editor: what the keys and the mouse do to the drawing, and its screen.
import {isDeepStrictEqual} from 'node:util';
import type {ReactElement} from 'react';
import {maxHoles} from '../../rules/board.js';
import {directions, lattices, type Cell} from '../../rules/lattice.js';
import {printable} from '../../text/printable.js';
import {drawingHeading, DrawingPane} from '../components/board/drawing-pane.js';
import {Layout} from '../components/layout.js';
import {keyed, ProsePane} from '../components/text.js';
import {useBookmark, useStore} from '../hooks/screen.js';
import {arrowKeys, key, undoKeys, type Binding, type Keys, type WithApp} from '../keys/binding.js';
import {fewestMovesKey, playKey, solveKey, type WithPuzzle} from '../keys/puzzle.js';
import {
	changeEditor,
	editorOf,
	firstSketch,
	isUnsaved,
	leaveEditor,
	redraw,
} from '../model/drafts.js';
import {present, record, stepBy} from '../model/history.js';
import {
	blankSketch,
	canvasOf,
	cellUnder,
	flawOf,
	movedCursor,
	puzzleOf,
	spotAt,
	withEveryHole,
	withHole,
	withWall,
} from '../model/sketch.js';
import type {Editor, Layer, Sketch} from '../model/sketch.js';
import type {Store} from '../model/store.js';
import type {Mouse} from '../terminal/input.js';
import {savingDrawing} from './save.js';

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
function point(app: Store, index: number, action: Mouse['action']): void {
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

const flaw = ({app}: WithApp): string | undefined => flawOf(present(editorOf(app).sketches));

/** Makes the drawing the puzzle, and stays in the editor, so that esc comes back to it. */
const onDrawing = (binding: Omit<Binding<WithPuzzle>, 'when' | 'wheel'>): Binding<WithApp> => ({
	...binding,
	obstacle: flaw,
	press({app}, pressed) {
		leaveEditor(app);
		app.push({kind: 'editor'});
		binding.press?.({app, puzzle: app.state.puzzle}, pressed);
	},
});

function leave({app}: WithApp): void {
	leaveEditor(app);
	if (isUnsaved(editorOf(app))) app.notify('The drawing is not saved. e goes back to it.');
}

const chooseBlank = ({app}: WithApp): void =>
	app.push({
		kind: 'menu',
		title: 'New blank board',
		about:
			'The lattice says which holes are neighbours, and so in which directions a peg may jump.',
		note: 'Which way do pegs jump? Undo brings the present drawing back.',
		beside: 'drawing',
		items: lattices.map(lattice => ({
			label: `${lattice}: ${directions[lattice].length} directions`,
			choose() {
				redraw(app, blankSketch(lattice));
				app.pop();
			},
		})),
	});

const askToSave = (app: Store): void =>
	app.push({
		kind: 'menu',
		title: 'Unsaved drawing',
		about: 'If you quit without saving, the drawing is printed on the ordinary screen.',
		note: 'The drawing is not saved. Save it before you quit?',
		beside: 'drawing',
		items: [
			{label: 'save, then quit', choose: () => app.replace(savingDrawing(app, true))},
			{label: 'quit without saving', choose: () => app.set({hasQuit: true})},
			{label: 'keep drawing', choose: () => app.pop()},
		],
	});

const editorKeys: Keys<WithApp> = [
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
	key('n', 'new', 'Start on a blank board of any lattice', chooseBlank),
	undoKeys(
		({app}) => editorOf(app).sketches,
		({app}, sketches) => changeEditor(app, {sketches}),
	),
	onDrawing({...solveKey, help: 'Solve the drawing; esc comes back to it'}),
	onDrawing(fewestMovesKey),
	onDrawing(playKey),
	{
		...key('ctrl-s', 'save', 'Save the drawing in a file', ({app}) => app.push(savingDrawing(app))),
		obstacle: flaw,
	},
	key('esc', 'back', 'Leave the editor, with the drawing as the puzzle', leave),
];

const instructions = {
	start:
		'`space`  peg or empty hole\n`o`      peg\n`.`      empty hole\n`x`      wall\n' +
		'`0`      empty all, or fill all\n`f`      change the goal\n`s`      fewest moves\n`p`      play it\n\n' +
		'To grow the board, move past its edge and place a hole.\n\n' +
		'Click or drag to draw; the right button makes a wall.',
	goal:
		'Draw the pegs that must be left, with `space`. With none drawn, the pegs may end anywhere.\n\n' +
		'`0` clears the goal, and `f` goes back to the start.',
};

function savingStatus(editor: Editor): string {
	if (isUnsaved(editor)) return 'Not saved yet. Enter solves it; ctrl-s saves it.';
	return editor.isSaved ? `Saved in ${printable(editor.file ?? '')}.` : 'Move the cursor and draw.';
}

export function EditorScreen(): ReactElement {
	const app = useStore();
	const editor = editorOf(app);
	const sketch = present(editor.sketches);
	const isWorthKeeping = isUnsaved(editor) || editor.isSaved;
	useBookmark(
		firstSketch(editor),
		isWorthKeeping ? {kind: 'drawing', puzzle: puzzleOf(sketch)} : undefined,
	);
	return (
		<Layout
			about="Draw any board and position, or paste one. The top line names the goal. A drawing that is not saved is printed when pegwise ends, and the o menu leads back to it."
			keys={editorKeys}
			screen={{app}}
			heading={drawingHeading(app)}
			status={flawOf(sketch) ?? savingStatus(editor)}
			onQuit={isUnsaved(editor) ? () => askToSave(app) : undefined}
		>
			<DrawingPane onPoint={(cell, action) => point(app, cell, action)} />
			<ProsePane title="Drawing">{keyed(instructions[editor.layer])}</ProsePane>
		</Layout>
	);
}
