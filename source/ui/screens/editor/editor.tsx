import type {ReactElement} from 'react';
import {printable} from '../../../text/printable.js';
import {KeyList, ProsePane} from '../../components/paragraphs.js';
import type {ScreenProps} from '../../components/screen.js';
import {SketchScreen} from '../../components/sketch-screen.js';
import {useUpdate} from '../../hooks/use-store.js';
import {isUnsaved} from '../../model/drafts.js';
import {present} from '../../model/history.js';
import {flawOf} from '../../model/sketch.js';
import type {Editor} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {editorKeys} from './keys.js';
import {pointed} from './strokes.js';

const DrawingTheStart = (): ReactElement => (
	<>
		<KeyList
			rows={[
				['space', 'peg or empty hole'],
				['o', 'peg'],
				['.', 'empty hole'],
				['x', 'wall'],
				['0', 'empty all, or fill all'],
				['n', 'new blank board'],
				['f', 'change the goal'],
				['s', 'shortest solution'],
			]}
		/>
		<Prose>To grow the board, move past its edge and place a hole.</Prose>
		<Prose>Click or drag to draw; the right button makes a wall.</Prose>
	</>
);

const DrawingTheGoal = (): ReactElement => (
	<>
		<Prose>Draw the pegs that must be left.</Prose>
		<KeyList
			rows={[
				['space', 'peg or empty hole'],
				['0', 'clear the goal'],
				['f', 'back to the start'],
			]}
		/>
		<Prose>With none drawn, the pegs may end anywhere.</Prose>
	</>
);

function savingStatus(editor: Editor): string {
	if (isUnsaved(editor)) return 'Not saved yet. Enter solves it; ctrl-s saves it.';
	return editor.isSaved ? `Saved in ${printable(editor.file ?? '')}.` : 'Move the cursor and draw.';
}

export function EditorScreen({app}: ScreenProps<Editor>): ReactElement {
	const update = useUpdate(app);
	const editor = app.screen;
	return (
		<SketchScreen
			about="Draw any board and position, or paste one. The top line names the goal, and < > marks its holes. A drawing that is not saved is printed when pegwise ends, and the o menu leads back to it."
			keys={editorKeys}
			editor={editor}
			onPoint={(cell, action) => update(current => pointed(current, cell, action))}
			status={<Prose>{flawOf(present(editor.sketches)) ?? savingStatus(editor)}</Prose>}
		>
			<ProsePane title="Drawing">
				{editor.layer === 'start' ? <DrawingTheStart /> : <DrawingTheGoal />}
			</ProsePane>
		</SketchScreen>
	);
}
