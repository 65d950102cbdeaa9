import type {Hole, Jump} from '../../../rules/board.js';
import type {Cell, Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import type {Names} from '../../../text/phrases.js';
import {asFinish, empty, landed, left, lifted, peg, taken, underCursor} from './glyphs.js';
import type {Glyph} from './glyphs.js';

export type LegendItem = {readonly glyph?: Glyph; readonly meaning: string};

/** Everything that any screen shows on a board. */
export type Picture = {
	readonly board: {readonly lattice: Lattice; readonly cells: readonly Cell[]};
	readonly glyphs: readonly Glyph[];
	readonly names?: Names;
	/** The three holes of a jump, in the order in which the peg passes them. */
	readonly arrow?: readonly [Hole, Hole, Hole];
	/** The cell to keep in view when the board must scroll. */
	readonly focus?: number;
	/** Rows under the board, the last of which stays longest when room is short. */
	readonly legend: ReadonlyArray<readonly LegendItem[]>;
};

export const pegLegend: LegendItem[] = [
	{glyph: peg, meaning: 'peg'},
	{glyph: empty, meaning: 'empty'},
];
export const finishLegend: LegendItem = {glyph: asFinish(empty), meaning: 'finish'};

/** A position, with the holes of an exact goal marked. */
export function pictureOf({board, goal}: Puzzle, names: Names, position: Position): Picture {
	const finish = 'finish' in goal ? goal.finish : [];
	const glyphs = board.cells.map((_, hole) => {
		const glyph = position.includes(hole) ? peg : empty;
		return finish.includes(hole) ? asFinish(glyph) : glyph;
	});
	const legend = [finish.length > 0 ? [...pegLegend, finishLegend] : pegLegend];
	return {board, names, glyphs, focus: position[0], legend};
}

export const withCursor = (picture: Picture, hole: Hole): Picture => ({
	...picture,
	glyphs: picture.glyphs.with(hole, underCursor(picture.glyphs[hole])),
	focus: hole,
});

/** The same picture with the jump that has just been made. */
export function withJump(picture: Picture, jump: Jump | undefined): Picture {
	const key = [
		{glyph: left, meaning: 'from'},
		{glyph: taken, meaning: 'over'},
		{glyph: landed, meaning: 'into'},
	];
	const legend = [...picture.legend, key];
	if (!jump) return {...picture, legend};
	const {from, over, into} = jump;
	const glyphs = picture.glyphs.with(from, left).with(over, taken).with(into, landed);
	return {...picture, glyphs, legend, arrow: [from, over, into], focus: over};
}

/** The same picture with the jump that is about to be made. */
export function withNextJump(picture: Picture, {from, over, into}: Jump): Picture {
	const key = [
		{glyph: lifted, meaning: 'pick up'},
		{glyph: left, meaning: 'put down'},
	];
	return {
		...picture,
		glyphs: picture.glyphs.with(from, lifted).with(into, left),
		legend: [...picture.legend, key],
		arrow: [from, over, into],
		focus: over,
	};
}

/** The same picture with the jump that has just been undone. */
export function withUndo(picture: Picture, {from, over, into}: Jump): Picture {
	const key = [
		{glyph: lifted, meaning: 'put back'},
		{glyph: left, meaning: 'taken out'},
	];
	return {
		...picture,
		glyphs: picture.glyphs.with(from, lifted).with(over, lifted).with(into, left),
		legend: [...picture.legend, key],
		arrow: [into, over, from],
		focus: over,
	};
}
