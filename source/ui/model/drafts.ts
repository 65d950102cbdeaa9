// The ways into and out of the editor. None of them drops an unsaved drawing.
import {nameOfFile} from '../../files/read.js';
import {historyOf, present, record} from './history.js';
import {firstHole, open} from './opening.js';
import {flawOf, puzzleOf, sketchOf, type Editor, type Sketch} from './sketch.js';
import type {AppState, Store} from './store.js';

/** For the editor and its menus, which are opened only on a drawing. */
export const editorOf = (app: Store): Editor => app.state.editor!;

export const changeEditor = (app: Store, change: Partial<Editor>): void =>
	app.set({editor: {...editorOf(app), ...change}});

export const isUnsaved = ({sketches, saved}: Editor): boolean => present(sketches) !== saved;

/** The first sketch of the drawing that is showing, by which its bookmark is known. */
export const firstSketch = ({sketches: {states, at}, freshStarts}: Editor): Sketch =>
	states.findLast((sketch, index) => index <= at && freshStarts?.includes(sketch)) ?? states[0];

export const unsavedSketches = ({editor, setAside}: AppState): Sketch[] => [
	...setAside,
	...(editor && isUnsaved(editor) ? [present(editor.sketches)] : []),
];

function showEditor(app: Store): void {
	app.popToFirst();
	app.push({kind: 'editor'});
}

/** The editor on another drawing. The one before it is set aside. */
export function editAnew(app: Store, sketch: Sketch, rest: Partial<Editor>): void {
	const [{x, y}] = sketch.holes;
	app.set({
		setAside: unsavedSketches(app.state),
		editor: {sketches: historyOf([sketch]), saved: sketch, cursor: {x, y}, layer: 'start', ...rest},
	});
	showEditor(app);
}

/** Goes on with the drawing if the puzzle is still as the editor left it, else starts from the puzzle. */
export function edit(app: Store): void {
	const {editor, puzzle, file} = app.state;
	if (editor?.leftWith === puzzle) return showEditor(app);
	// Only a name that a file gave belongs in a file; a catalogue's name would no longer be true.
	const isOwnName = file !== undefined && puzzle.name !== nameOfFile(file);
	const sketch = sketchOf(puzzle, isOwnName ? puzzle.name : undefined);
	const {x, y} = sketch.holes[firstHole(puzzle)];
	editAnew(app, sketch, {file, cursor: {x, y}});
}

/** To the first screen, where the drawing becomes the puzzle if it can. */
export function leaveEditor(app: Store): void {
	const editor = editorOf(app);
	const {sketches, file} = editor;
	const sketch = present(sketches);
	const name = sketch.name ?? (file === undefined ? 'Your drawing' : nameOfFile(file));
	if ((sketches.states.length === 1 && !isUnsaved(editor)) || flawOf(sketch)) app.popToFirst();
	else {
		open(app, {puzzle: {...puzzleOf(sketch), name}});
		app.set({file});
	}
	changeEditor(app, {leftWith: app.state.puzzle});
}

/** Another drawing altogether, as one step that can be undone. */
export function redraw(app: Store, sketch: Sketch): void {
	const [{x, y}] = sketch.holes;
	const {sketches, freshStarts = []} = editorOf(app);
	changeEditor(app, {
		sketches: record(sketches, sketch),
		freshStarts: [...freshStarts, sketch],
		cursor: {x, y},
		layer: 'start',
		file: undefined,
		isSaved: false,
	});
}
