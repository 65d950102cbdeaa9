// What the keys and the mouse do to the drawing.
import {isDeepStrictEqual} from 'node:util';
import {maxHoles} from '../../../rules/board.js';
import type {Cell} from '../../../rules/lattice.js';
import {present, record, stepBy} from '../../model/history.js';
import {
	canvasOf,
	cellUnder,
	spotAt,
	withEveryHole,
	withHole,
	withWall,
	type Layer,
	type Sketch,
} from '../../model/sketch.js';
import {amend, type App, type Editor} from '../../model/state.js';
import type {Mouse} from '../../terminal/input.js';

type Stroke = (sketch: Sketch, cell: Cell, layer: Layer) => Sketch;

/** Makes a key's action from a change to the sketch. Only a real change takes an undo step. */
export const drawing =
	(stroke: Stroke) =>
	(app: App<Editor>): App<Editor> => {
		const {sketches, cursor, layer} = app.screen;
		const before = present(sketches);
		const after = stroke(before, cellUnder(before, cursor), layer);
		if (after.holes.length > maxHoles)
			return {...app, notice: `A board has at most ${maxHoles} holes.`};
		if (after.holes.length === 0) return {...app, notice: 'That is the last hole.'};
		return isDeepStrictEqual(before, after) ? app : amend(app, {sketches: record(sketches, after)});
	};

export const toggle: Stroke = (sketch, cell, layer) =>
	withHole(sketch, cell, layer, !spotAt(sketch, cell)?.[layer]);

export const clearOrFill: Stroke = (sketch, _, layer) =>
	withEveryHole(sketch, layer, layer === 'start' && !sketch.holes.some(spot => spot.start));

export const setting =
	(hasPeg: boolean): Stroke =>
	(sketch, cell, layer) =>
		withHole(sketch, cell, layer, hasPeg);

/** A press draws as space does. A drag spreads that to the holes that it crosses, in the same undo step. */
export function pointed(app: App<Editor>, index: number, action: Mouse['action']): App {
	const {sketches, cursor, layer, dragged} = app.screen;
	const sketch = present(sketches);
	const cell = canvasOf(sketch, cursor)[index];
	const there = {...amend(app, {cursor: cell, dragged: undefined}), notice: undefined};
	if (action === 'right-press') return drawing(withWall)(there);
	if (action === 'press') {
		const drawn = drawing(toggle)(there);
		return amend(drawn, {dragged: drawn.notice ? undefined : present(drawn.screen.sketches)});
	}
	if (action !== 'drag' || dragged !== sketch || !spotAt(sketch, cell)) return app;
	const spread = withHole(sketch, cell, layer, Boolean(spotAt(sketch, cursor)?.[layer]));
	return amend(there, {sketches: record(stepBy(sketches, -1), spread), dragged: spread});
}
