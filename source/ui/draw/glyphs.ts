import type {Board, Hole, Jump} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import {paint, type Paint} from './text.js';

/** How one hole looks. Symbol and brackets say everything; the paint only underlines it. */
export type Glyph = {
	readonly symbol: string;
	readonly brackets?: '()' | '[]' | '<>';
	readonly paint: Paint;
	/** A large board draws pegs with an outline. */
	readonly isPeg?: boolean;
};

export const peg: Glyph = {symbol: 'O', paint: paint.strong, isPeg: true};
export const empty: Glyph = {symbol: '.', paint: paint.plain};
const left: Glyph = {symbol: '*', paint: paint.notable};
const taken: Glyph = {symbol: 'x', paint: paint.bad};
const landed: Glyph = {...peg, brackets: '()', paint: paint.good};
const putBack: Glyph = {...landed, paint: paint.notable};

export const underCursor = (glyph: Glyph): Glyph => ({
	...glyph,
	brackets: '[]',
	paint: paint.focus,
});
export const asFinish = (glyph: Glyph): Glyph => ({...glyph, brackets: '<>', paint: paint.good});

export const inline = ({symbol, brackets, paint}: Glyph): string =>
	paint(brackets ? brackets[0] + symbol + brackets[1] : symbol);

export const legendItem = (glyph: Glyph, meaning: string): string =>
	`${inline(glyph)} ${paint.faint(meaning)}`;

export const pegLegend = [legendItem(peg, 'peg'), legendItem(empty, 'empty')];
export const finishLegend = [legendItem(asFinish(empty), 'finish')];
export const makeLegend = [
	legendItem(left, 'from'),
	legendItem(taken, 'over'),
	legendItem(landed, 'into'),
];
export const undoLegend = [legendItem(putBack, 'put back'), legendItem(left, 'taken out')];

export function glyphsOf(board: Board, position: Position): Glyph[] {
	const pegged = new Set(position);
	return board.cells.map((_, hole) => (pegged.has(hole) ? peg : empty));
}

export const marking = (
	glyphs: readonly Glyph[],
	holes: readonly Hole[],
	mark: (glyph: Glyph) => Glyph,
): Glyph[] => glyphs.map((glyph, hole) => (holes.includes(hole) ? mark(glyph) : glyph));

export const showingMake = (glyphs: readonly Glyph[], jump: Jump | undefined): readonly Glyph[] =>
	jump ? glyphs.with(jump.from, left).with(jump.over, taken).with(jump.into, landed) : glyphs;

export const showingUndo = (glyphs: readonly Glyph[], {from, over, into}: Jump): Glyph[] =>
	glyphs.with(from, putBack).with(over, putBack).with(into, left);
