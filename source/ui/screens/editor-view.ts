import {cellKey} from '../../rules/lattice.js';
import {printable} from '../../text/printable.js';
import {plural} from '../../text/phrases.js';
import {
	asFinish,
	empty,
	finishLegend,
	legendItem,
	peg,
	pegLegend,
	underCursor,
	type Glyph,
} from '../draw/glyphs.js';
import {paint} from '../draw/text.js';
import {isUnsaved} from '../model/drafts.js';
import {present} from '../model/history.js';
import type {Pane, View} from '../model/screen-definition.js';
import {canvasOf, cellUnder, flawOf, type Layer, type Spot} from '../model/sketch.js';
import type {Editor} from '../model/state.js';
import {boardPane, textPane} from './common-panes.js';

const wall: Glyph = {symbol: 'X', paint: paint.faint};

function glyphOf(spot: Spot | undefined, layer: Layer): Glyph {
	if (!spot) return wall;
	const glyph = spot[layer] ? peg : empty;
	return layer === 'start' && spot.goal ? asFinish(glyph) : glyph;
}

function sketchPane({sketches, cursor, layer}: Editor): Pane {
	const sketch = present(sketches);
	const cells = canvasOf(sketch, cursor);
	const spots = new Map(sketch.holes.map(spot => [cellKey(spot), spot]));
	const focus = cells.map(cellKey).indexOf(cellKey(cellUnder(sketch, cursor)));
	const glyphs = cells.map(cell => glyphOf(spots.get(cellKey(cell)), layer));
	const showsFinish = layer === 'start' && sketch.holes.some(spot => spot.goal);
	return boardPane(
		{
			board: {lattice: sketch.lattice, cells},
			glyphs: glyphs.with(focus, underCursor(glyphs[focus])),
			focus,
			legend: [[...pegLegend, legendItem(wall, 'wall'), ...(showsFinish ? finishLegend : [])]],
		},
		layer === 'start' ? 'Start' : 'Goal',
	);
}

const howTo = (rows: ReadonlyArray<readonly [string, string]>): string =>
	rows.map(([keys, what]) => `${paint.key(keys.padEnd(5))} ${what}`).join('\n');

const instructions: Record<Layer, string[]> = {
	start: [
		howTo([
			['space', 'peg or empty hole'],
			['o', 'peg'],
			['.', 'empty hole'],
			['x', 'wall'],
			['0', 'empty all, or fill all'],
			['n', 'new blank board'],
			['f', 'draw the goal'],
		]),
		'To grow the board, move past its edge and place a hole.',
	],
	goal: [
		'Draw the pegs that must be left.',
		howTo([
			['space', 'peg or empty hole'],
			['0', 'clear the goal'],
			['f', 'back to the start'],
		]),
		'With none drawn, the last peg may stand anywhere.',
	],
};

function savingStatus(editor: Editor): string {
	if (isUnsaved(editor)) return 'Not saved yet. Enter solves it; ctrl-s saves it.';
	return editor.isSaved ? `Saved in ${printable(editor.file ?? '')}.` : 'Move the cursor and draw.';
}

/** The editor, and the backdrop of its prompts. */
export function editorView(editor: Editor): View {
	const sketch = present(editor.sketches);
	const {holes, plainGoal, lattice} = sketch;
	const count = (layer: Layer): number => holes.filter(spot => spot[layer]).length;
	const plain =
		'maxPegs' in plainGoal && plainGoal.maxPegs > 1 ? `at most ${plainGoal.maxPegs}` : '1 anywhere';
	const goal = count('goal') > 0 ? plural(count('goal'), 'peg') : plain;

	return {
		title: `Editor, ${lattice}`,
		question: `${plural(holes.length, 'hole')} · ${plural(count('start'), 'peg')} · goal: ${goal}`,
		main: sketchPane(editor),
		side: textPane('Drawing', instructions[editor.layer]),
		status: flawOf(sketch) ?? savingStatus(editor),
	};
}
