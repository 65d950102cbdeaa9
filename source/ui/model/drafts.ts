// The ways into and out of the editor. None of them drops an unsaved drawing.
import {nameOfFile} from '../../jobs/files.js';
import {historyOf, present, record} from './history.js';
import {open, toSetup} from './navigation.js';
import {flawOf, puzzleOf, sketchOf, type Sketch} from './sketch.js';
import {behindMenu, show, type App, type Editor, type SavePrompt, type Screen} from './state.js';

export const isUnsaved = ({sketches, saved}: Editor): boolean => present(sketches) !== saved;

const unsavedIn = (editor: Editor | undefined): Sketch[] =>
	editor && isUnsaved(editor) ? [present(editor.sketches)] : [];

/** The editor that is showing, or that a menu or a prompt has been opened from. */
export function editorIn(screen: Screen): Editor | undefined {
	const behind = behindMenu(screen);
	if ('editor' in behind) return behind.editor;
	return behind.kind === 'editor' ? behind : undefined;
}

export const unsavedSketches = ({screen, draft, setAside}: App): Sketch[] => [
	...setAside,
	...unsavedIn(editorIn(screen) ?? draft?.editor),
];

/** The editor on another drawing. The draft before it is set aside. */
export function editAnew(app: App, sketch: Sketch, rest: Partial<Editor>): App {
	const [{x, y}] = sketch.holes;
	return show(
		{...app, draft: undefined, setAside: [...app.setAside, ...unsavedIn(app.draft?.editor)]},
		{
			kind: 'editor',
			sketches: historyOf([sketch]),
			saved: sketch,
			cursor: {x, y},
			layer: 'start',
			...rest,
		},
	);
}

/** Goes on with the draft if the puzzle is still as the editor left it, else starts from the puzzle. */
export function edit(app: App): App {
	const {draft, puzzle, file, cursor} = app;
	if (draft?.puzzle === puzzle) return show(app, draft.editor);
	// Only a name that a file gave belongs in a file; a catalogue's name would no longer be true.
	const isOwnName = file !== undefined && puzzle.name !== nameOfFile(file);
	const sketch = sketchOf(puzzle, isOwnName ? puzzle.name : undefined);
	const {x, y} = sketch.holes[cursor.hole];
	return editAnew(app, sketch, {file, cursor: {x, y}});
}

/** To the setup screen, where the drawing becomes the puzzle if it can. */
export function leaveEditor(app: App, editor: Editor): App {
	const sketch = present(editor.sketches);
	const isUntouched = editor.sketches.states.length === 1 && !isUnsaved(editor);
	const name =
		sketch.name ?? (editor.file === undefined ? 'Your drawing' : nameOfFile(editor.file));
	const left =
		isUntouched || flawOf(sketch)
			? toSetup(app)
			: {...open(app, {puzzle: {...puzzleOf(sketch), name}}), file: editor.file};
	return {...left, draft: {editor, puzzle: left.puzzle}};
}

/** Another drawing altogether, as one step that can be undone. */
export function withSketch(editor: Editor, sketch: Sketch): Editor {
	const [{x, y}] = sketch.holes;
	const sketches = record(editor.sketches, sketch);
	return {...editor, sketches, cursor: {x, y}, layer: 'start', file: undefined, isSaved: false};
}

export const savePrompt = (editor: Editor): SavePrompt => ({
	kind: 'save',
	editor,
	line: [editor.file ?? '', ''],
});
