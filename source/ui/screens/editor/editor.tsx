import type {ReactElement} from 'react';
import {printable} from '../../../text/printable.js';
import {drawingHeading, DrawingPane} from '../../components/board/drawing-pane.js';
import {Layout} from '../../components/layout.js';
import {keyed, ProsePane} from '../../components/paragraphs.js';
import {useBookmark} from '../../hooks/use-bookmark.js';
import {useStore} from '../../hooks/use-store.js';
import {editorOf, firstSketch, isUnsaved} from '../../model/drafts.js';
import {present} from '../../model/history.js';
import {flawOf, puzzleOf, type Editor} from '../../model/sketch.js';
import {editorKeys} from './keys.js';
import {point} from './strokes.js';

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
			onQuit={isUnsaved(editor) ? () => app.push({kind: 'quit'}) : undefined}
		>
			<DrawingPane onPoint={(cell, action) => point(app, cell, action)} />
			<ProsePane title="Drawing">{keyed(instructions[editor.layer])}</ProsePane>
		</Layout>
	);
}
