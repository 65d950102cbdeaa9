import type {ReactElement} from 'react';
import {directions, lattices} from '../../../rules/lattice.js';
import {printable} from '../../../text/printable.js';
import {drawingHeading, DrawingPane} from '../../components/board/drawing-pane.js';
import {Layout} from '../../components/layout.js';
import {MenuScreen} from '../../components/menu.js';
import {keyed, ProsePane} from '../../components/text.js';
import {useBookmark, useStore} from '../../hooks/screen.js';
import {editorOf, firstSketch, isUnsaved, redraw} from '../../model/drafts.js';
import {present} from '../../model/history.js';
import {blankSketch, flawOf, puzzleOf, type Editor} from '../../model/sketch.js';
import {editorKeys, point} from './keys.js';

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

export function BlankScreen(): ReactElement {
	const app = useStore();
	return (
		<MenuScreen
			title="New blank board"
			items={lattices.map(lattice => ({
				label: `${lattice}: ${directions[lattice].length} directions`,
				choose() {
					redraw(app, blankSketch(lattice));
					app.pop();
				},
			}))}
			around={() => ({
				about:
					'The lattice says which holes are neighbours, and so in which directions a peg may jump.',
				heading: drawingHeading(app),
				status: 'Which way do pegs jump? Undo brings the present drawing back.',
				board: <DrawingPane />,
			})}
		/>
	);
}

export function QuitScreen(): ReactElement {
	const app = useStore();
	return (
		<MenuScreen
			title="Unsaved drawing"
			items={[
				{label: 'save, then quit', choose: () => app.replace({kind: 'save', thenQuit: true})},
				{label: 'quit without saving', choose: () => app.set({hasQuit: true})},
				{label: 'keep drawing', choose: () => app.pop()},
			]}
			around={() => ({
				about: 'If you quit without saving, the drawing is printed on the ordinary screen.',
				heading: drawingHeading(app),
				status: 'The drawing is not saved. Save it before you quit?',
				board: <DrawingPane />,
			})}
		/>
	);
}
