import type {ReactElement} from 'react';
import {cellKey} from '../../rules/lattice.js';
import {holeNames, type Notation} from '../../text/notation.js';
import {goalPhrase, plural} from '../../text/phrases.js';
import {useAppState} from '../hooks/use-store.js';
import {present} from '../model/history.js';
import {
	canvasOf,
	cellUnder,
	puzzleOf,
	type Layer,
	type Sketch,
	type Spot,
} from '../model/sketch.js';
import type {Editor} from '../model/state.js';
import type {BoardProps} from './board/board.js';
import {BoardPane} from './board/board-pane.js';
import {asFinish, empty, peg, type Glyph} from './board/glyphs.js';
import {finishLegend, pegLegend, withCursor, type Picture} from './board/picture.js';
import {Screen, type Props as FrameProps} from './screen.js';

const wall: Glyph = {symbol: 'X', tone: 'faint'};

function glyphOf(spot: Spot | undefined, layer: Layer): Glyph {
	if (!spot) return wall;
	const glyph = spot[layer] ? peg : empty;
	return layer === 'start' && spot.goal ? asFinish(glyph) : glyph;
}

function sketchPicture({sketches, cursor, layer}: Editor): Picture {
	const sketch = present(sketches);
	const cells = canvasOf(sketch, cursor);
	const spots = new Map(sketch.holes.map(spot => [cellKey(spot), spot]));
	const showsFinish = layer === 'start' && sketch.holes.some(spot => spot.goal);
	return withCursor(
		{
			board: {lattice: sketch.lattice, cells},
			glyphs: cells.map(cell => glyphOf(spots.get(cellKey(cell)), layer)),
			legend: [[...pegLegend, {glyph: wall, meaning: 'wall'}], showsFinish ? [finishLegend] : []],
		},
		cells.map(cellKey).indexOf(cellKey(cellUnder(sketch, cursor))),
	);
}

function summaryOf(sketch: Sketch, notation: Notation): string {
	const {board, start, goal} = puzzleOf(sketch);
	const aim = goalPhrase(holeNames(board, notation), goal).replace(' · finish', '');
	return `${plural(board.cells.length, 'hole')} · ${plural(start.length, 'peg')} · ${aim}`;
}

type Props = FrameProps & Pick<BoardProps, 'onPoint'> & {readonly editor: Editor};

/** A screen with the drawing as its first pane: the editor, and its menus and prompts. */
export function SketchScreen({editor, onPoint, children, ...frame}: Props): ReactElement {
	const sketch = present(editor.sketches);
	const {notation} = useAppState();
	return (
		<Screen
			{...frame}
			heading={{title: `Editor, ${sketch.lattice}`, question: summaryOf(sketch, notation)}}
		>
			<BoardPane
				title={editor.layer === 'start' ? 'Start' : 'Goal'}
				picture={sketchPicture(editor)}
				onPoint={onPoint}
			/>
			{children}
		</Screen>
	);
}
