import {boundsOf, rowStep, type Cell, type Lattice} from '../../rules/lattice.js';
import type {Glyph} from './glyphs.js';
import {blankLines, centered, flowed, paint, windowStart, type Paint, type Size} from './text.js';

/** Everything that any screen shows on a board. */
export type Picture = {
	readonly board: {readonly lattice: Lattice; readonly cells: readonly Cell[]};
	readonly glyphs: readonly Glyph[];
	readonly names?: readonly string[];
	/** The cell to keep in view when the board must scroll. */
	readonly focus?: number;
	/** Groups of items under the board, each group on its own line, when there is room. */
	readonly legend?: ReadonlyArray<readonly string[]>;
};

/** `across` and `down` are the distances between neighbouring holes, in characters. */
type Scale = {
	readonly across: number;
	readonly down: number;
	readonly named?: boolean;
	readonly outlined?: boolean;
};

/** From the most to the least room. Hole names are the last thing to go. */
const scales: readonly Scale[] = [
	{across: 14, down: 7, named: true, outlined: true},
	{across: 12, down: 6, named: true, outlined: true},
	{across: 10, down: 5, named: true, outlined: true},
	{across: 8, down: 4, named: true, outlined: true},
	{across: 8, down: 3, named: true},
	{across: 6, down: 2, named: true},
	{across: 5, down: 2, named: true},
	{across: 4, down: 2, named: true},
	{across: 3, down: 2, named: true},
	{across: 8, down: 1},
	{across: 6, down: 1},
	{across: 5, down: 1},
	{across: 4, down: 1},
	{across: 3, down: 1},
	{across: 2, down: 1},
];

const longest = (texts: readonly string[]): number => Math.max(...texts.map(text => text.length));

/** The least distance between neighbours at which no two symbols touch. Some are long: weights, counts. */
function leastAcross({board: {lattice, cells}, glyphs}: Picture): number {
	const needs = cells.slice(1).map((cell, before) => {
		if (cell.y !== cells[before].y) return 2;
		const [left, right] = [glyphs[before].symbol.length, glyphs[before + 1].symbol.length];
		return ((((left + 1) >> 1) + (right >> 1) + 1) * rowStep(lattice)) / (cell.x - cells[before].x);
	});
	return Math.max(2, ...needs);
}

/** The scales at which the picture's symbols and names do not run into each other. */
function scalesFor(picture: Picture): Scale[] {
	const {board, names} = picture;
	const least = leastAcross(picture);
	return scales.filter(({across, named, down}) => {
		if (across % rowStep(board.lattice) !== 0) return false;
		if (named && names && across <= longest(names)) return false;
		// One-line rows are spread wide only for the sake of long symbols.
		if (down === 1 && across > Math.max(4, least + 1)) return false;
		return across >= least;
	});
}

/** Where each cell's symbol goes, and the size of the whole. */
function place({board, glyphs}: Picture, scale: Scale): Size & {spots: Cell[]} {
	const {min, max} = boundsOf(board.cells);
	const xs = board.cells.map(({x}) => ((x - min.x) * scale.across) / rowStep(board.lattice));
	// Every symbol has room for brackets, so that the board does not shift under a cursor.
	const reaches = glyphs.map(({symbol}) => Math.max(scale.outlined ? 2 : 1, symbol.length >> 1));
	const margin = Math.max(...xs.map((x, cell) => reaches[cell] - x));
	const top = scale.outlined ? 1 : 0;
	return {
		spots: board.cells.map(({y}, cell) => ({
			x: margin + xs[cell],
			y: top + (y - min.y) * scale.down,
		})),
		width: margin + Math.max(...xs.map((x, cell) => x + reaches[cell])) + 1,
		height: 2 * top + (max.y - min.y) * scale.down + (scale.named ? 2 : 1),
	};
}

/** The picture at one scale, as rows of single painted characters. */
function canvasOf(picture: Picture, scale: Scale): string[][] {
	const {spots, width, height} = place(picture, scale);
	const canvas = Array.from({length: height}, () => Array.from({length: width}, () => ' '));
	const write = ({x, y}: Cell, down: number, text: string, ink: Paint): void => {
		const start = Math.max(0, x - (text.length >> 1));
		for (let i = 0; i < text.length; i++) {
			if (text[i] !== ' ') canvas[y + down][start + i] = ink(text[i]);
		}
	};
	for (const [cell, glyph] of picture.glyphs.entries()) {
		const {symbol, brackets, isPeg} = glyph;
		if (scale.outlined && isPeg && symbol.length === 1) {
			for (const [row, text] of ['.---.', '|   |', "'---'"].entries()) {
				write(spots[cell], row - 1, text, glyph.paint);
			}
		}
		write(spots[cell], 0, brackets ? brackets[0] + symbol + brackets[1] : symbol, glyph.paint);
		if (scale.named && picture.names) {
			write(spots[cell], scale.outlined ? 2 : 1, picture.names[cell], paint.faint);
		}
	}
	return canvas;
}

/** As much of the picture as fits, around its focus. Arrows mark each edge beyond which there is more. */
function windowOn(picture: Picture, scale: Scale, size: Size): string[] {
	const {spots, width, height} = place(picture, scale);
	const focus = spots[picture.focus ?? 0];
	const x = windowStart(width, size.width, focus.x);
	const y = windowStart(height, size.height, focus.y);
	const indent = ' '.repeat(Math.max(0, (size.width - width) >> 1));
	const rows = canvasOf(picture, scale)
		.slice(y, y + size.height)
		.map(whole => {
			const row = whole.slice(x, x + size.width);
			if (x > 0) row[0] = paint.faint('←');
			if (x + size.width < width) row[size.width - 1] = paint.faint('→');
			return indent + row.join('');
		});
	if (size.height < 3) return rows;
	if (y > 0) rows[0] = centered(paint.faint('↑ more'), size.width);
	if (y + size.height < height) rows[size.height - 1] = centered(paint.faint('↓ more'), size.width);
	return rows;
}

/** The least room in which the whole board shows: with its names, then without. */
export function roomNeeded(picture: Picture): Size[] {
	const usable = scalesFor(picture);
	const named = usable.findLast(scale => scale.named);
	return [...(named ? [named] : []), ...usable.slice(-1)].map(scale => place(picture, scale));
}

/** Draws the board as large as fits. One that cannot fit is scrolled to its focus. */
export function drawBoard(picture: Picture, size: Size): string[] {
	const legend = (picture.legend ?? []).flatMap(items => flowed(items, size.width));
	const legendRows = legend.length > 0 ? legend.length + 1 : 0;
	const usable = scalesFor(picture);
	const fits = (scale: Scale, spareRows: number): boolean => {
		const {width, height} = place(picture, scale);
		return width <= size.width && height + spareRows <= size.height;
	};
	const scale =
		usable.find(each => each.named && fits(each, legendRows)) ??
		usable.find(each => each.down <= 2 && fits(each, 0)) ??
		usable[usable.length - 1];

	const rows = windowOn(picture, scale, size);
	const under = fits(scale, legend.length) ? legend.map(line => centered(line, size.width)) : [];
	const spare = size.height - rows.length - under.length;
	return [...blankLines(spare >> 1), ...rows, ...blankLines(spare - (spare >> 1)), ...under];
}
