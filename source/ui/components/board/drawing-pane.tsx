import type {ReactElement} from 'react';
import {cellKey} from '../../../rules/lattice.js';
import {holeNames, type Notation} from '../../../text/notation.js';
import {plural} from '../../../text/phrases.js';
import {useStore} from '../../hooks/screen.js';
import {editorOf} from '../../model/drafts.js';
import {present} from '../../model/history.js';
import {canvasOf, cellUnder, puzzleOf, type Editor} from '../../model/sketch.js';
import type {Heading, Store} from '../../model/store.js';
import {goalInWords} from '../layout.js';
import {BoardPane, type BoardProps} from './board.js';
import {finish, keyTo, withCursor, type BoardView, type Spot} from './view.js';

function drawingView({sketches, cursor, layer}: Editor, notation: Notation): BoardView {
	const sketch = present(sketches);
	const cells = canvasOf(sketch, cursor);
	const names = holeNames(puzzleOf(sketch).board, notation);
	const holeAt = new Map(sketch.holes.map((spot, hole) => [cellKey(spot), hole]));
	const holes = cells.map(cell => holeAt.get(cellKey(cell)) ?? -1);
	const spots = holes.map((hole): Spot => {
		if (hole < 0) return {holds: 'wall', marks: [], label: 'X'};
		const marks = layer === 'start' && sketch.holes[hole].goal ? [finish] : [];
		return {holds: sketch.holes[hole][layer] ? 'peg' : 'empty', marks};
	});
	return withCursor(
		{
			board: {lattice: sketch.lattice, cells},
			spots,
			names: holes.map(hole => names[hole] ?? ''),
			legend: spots.some(({marks}) => marks.length > 0) ? [keyTo(finish)] : [],
		},
		cells.map(cellKey).indexOf(cellKey(cellUnder(sketch, cursor))),
	);
}

export function drawingHeading(app: Store): Heading {
	const {board, start, goal} = puzzleOf(present(editorOf(app).sketches));
	const aim = goalInWords(holeNames(board, app.state.notation), goal);
	return {
		title: `Editor, ${board.lattice}`,
		question: `${plural(board.cells.length, 'hole')} · ${plural(start.length, 'peg')} · ${aim}`,
	};
}

/** The first pane of the editor, and of its menus and prompts. */
export function DrawingPane({onPoint}: Pick<BoardProps, 'onPoint'>): ReactElement {
	const app = useStore();
	const editor = editorOf(app);
	return (
		<BoardPane
			title={editor.layer === 'start' ? 'Start' : 'Goal'}
			view={drawingView(editor, app.state.notation)}
			onPoint={onPoint}
		/>
	);
}
