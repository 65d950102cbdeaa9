// How large a board is drawn, and where its holes go. Pure geometry.
import {boundsOf, rowStep, type Cell} from '../../../rules/lattice.js';
import type {Size} from '../../terminal/geometry.js';
import type {Picture} from './picture.js';

/** A peg and a hole, in cells of one size. The symbol goes in the middle, and the name below it. */
export type Art = {readonly disc: readonly string[]; readonly ring: readonly string[]};

const large: Art = {
	disc: ['#######', '#########', '###########', '#########', '#######'],
	ring: ['.-----.', '/       \\', '|         |', '\\       /', "'-----'"],
};
const medium: Art = {
	disc: ['#######', '#######', '#######'],
	ring: ['.-----.', '|     |', "'-----'"],
};
const small: Art = {disc: ['#####', '#####'], ring: ['/   \\', '\\___/']};

const widthOf = ({disc}: Art): number => disc[disc.length >> 1].length;

/** How many rows of a cell lie above its symbol. */
export const riseOf = ({disc}: Art): number => (disc.length - 1) >> 1;

export type Scale = {
	/** The distances between neighbouring holes, in characters. */
	readonly across: number;
	readonly down: number;
	/** Where a hole's name goes. With `margin`, only the first and last of each row are named. */
	readonly names: 'below' | 'beside' | 'margin' | 'none';
	readonly art?: Art;
};

/** From the most to the least room. */
const scales: readonly Scale[] = [
	{across: 14, down: 6, names: 'below', art: large},
	{across: 10, down: 4, names: 'below', art: medium},
	{across: 8, down: 3, names: 'below', art: small},
	...[8, 6, 5, 4, 3].map(across => ({across, down: 2, names: 'below'}) as const),
	...[8, 7, 6, 5, 4].map(across => ({across, down: 1, names: 'beside'}) as const),
	...[4, 2].map(across => ({across, down: 1, names: 'margin'}) as const),
	...[12, 8, 6, 5, 4, 3, 2].map(across => ({across, down: 1, names: 'none'}) as const),
];

/** Without the brackets of a name such as (2,3), which a board has other uses for. */
export const labelOf = (name: string): string => name.replaceAll(/[()]/g, '');

const longestLabel = ({names = []}: Picture): number =>
	Math.max(0, ...names.map(name => labelOf(name).length));

/** The least distance between neighbours that keeps long symbols, such as weights, apart. A bracket does that too. */
function leastAcross({board: {lattice, cells}, glyphs}: Picture): number {
	const needs = cells.slice(1).map((cell, before) => {
		if (cell.y !== cells[before].y) return 2;
		const [left, right] = [glyphs[before].symbol, glyphs[before + 1].symbol];
		const gap = /[)>]$/.test(left) || /^[(<]/.test(right) ? 0 : 1;
		const distance = ((left.length + 1) >> 1) + gap + (right.length >> 1);
		return (distance * rowStep(lattice)) / (cell.x - cells[before].x);
	});
	return Math.max(2, ...needs);
}

/** The scales at which the picture's symbols and names do not run into each other. */
function scalesFor(picture: Picture): Scale[] {
	const {board, glyphs} = picture;
	const [least, label] = [leastAcross(picture), longestLabel(picture)];
	const symbol = Math.max(...glyphs.map(glyph => glyph.symbol.length));
	const isWordy = glyphs.some(glyph => !/^\D$/.test(glyph.symbol));
	return scales.filter(({across, names, art}) => {
		if (across % rowStep(board.lattice) !== 0 || across < least) return false;
		if (art) return Math.max(symbol, label) <= widthOf(art) - 2;
		if (names === 'below') return across > label;
		if (names === 'beside')
			return label > 0 && !isWordy && across - label >= 2 && across - label <= 4;
		// One-line rows are spread wide only for the sake of long symbols.
		return names === 'margin' ? label > 0 : across <= Math.max(4, least + 3);
	});
}

/** A picture at one scale: its size, and where each cell's symbol goes. */
export type Placing = Size & {readonly scale: Scale; readonly spots: readonly Cell[]};

function place(picture: Picture, scale: Scale): Placing {
	const {board, glyphs} = picture;
	const {across, down, names, art} = scale;
	const {min, max} = boundsOf(board.cells);
	const label = longestLabel(picture);
	const xs = board.cells.map(({x}) => ((x - min.x) * across) / rowStep(board.lattice));
	// Every symbol has room for brackets, so that the board does not shift under a cursor.
	const least = Math.max(1, art ? widthOf(art) >> 1 : 0, names === 'below' ? label >> 1 : 0);
	const reaches = glyphs.map(({symbol}) => Math.max(least, symbol.length >> 1));
	const aside = names === 'margin' ? label + 1 : 0;
	const left = aside + Math.max(...xs.map((x, cell) => reaches[cell] - x));
	const right = aside + (names === 'beside' ? label : 0);
	const top = art ? riseOf(art) : 0;
	return {
		scale,
		spots: board.cells.map(({y}, cell) => ({x: left + xs[cell], y: top + (y - min.y) * down})),
		width: left + Math.max(...xs.map((x, cell) => x + reaches[cell])) + 1 + right,
		height: (max.y - min.y) * down + (art?.ring.length ?? down),
	};
}

/** Every way to draw the picture, the largest first. */
export const placingsOf = (picture: Picture): Placing[] =>
	scalesFor(picture).map(scale => place(picture, scale));

export const fitsIn = (placing: Size, room: Size): boolean =>
	placing.width <= room.width && placing.height <= room.height;

export const namesEveryHole = ({scale}: Placing): boolean =>
	scale.names === 'below' || scale.names === 'beside';

/** As large as fits. A board that cannot fit will scroll, with the names that it has room for. */
export function bestPlacing(picture: Picture, room: Size): Placing {
	const placings = placingsOf(picture);
	// Only the plainest drawings may crowd out the legend, and none the key to a proof's marks.
	const beneath = ({scale}: Placing): number =>
		picture.legend.filter(row => scale.art ?? row.some(({glyph}) => !glyph)).length;
	return (
		placings.find(each => fitsIn(each, {...room, height: room.height - beneath(each)})) ??
		placings.find(({scale, width}) => scale.down === 1 && width <= room.width) ??
		placings.at(-1) ??
		place(picture, {across: 2 * leastAcross(picture), down: 1, names: 'none'})
	);
}
