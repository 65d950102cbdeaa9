import type {Lattice} from '../../../rules/lattice.js';
import {boardPictures, trianglePicture} from '../built-in-pictures.js';
import {isStaggered, type Grid, type MarkRows} from './grids.js';
import type {Mark} from './marks.js';

/** Shorter runs of symbols with nothing between them are boards of one row. */
const shortestRun = 15;

/** The cells of a board that is stored without its rows. A line in our own format is no such list. */
function flatList(rows: MarkRows): readonly Mark[] | undefined {
	const marks = rows.flat();
	if (rows.length > 1 && rows.length < marks.length) return undefined;
	const last = marks[marks.length - 1];
	const isOwn = marks.every(({symbol}) => symbol === 'O' || symbol === '.');
	const isRun = rows.length > 1 || last.index - marks[0].index < marks.length;
	return last.field > 0 || (!isOwn && (!isRun || marks.length >= shortestRun)) ? marks : undefined;
}

/** The shapes that have this many cells, for all the lattices. */
function shapesOf(count: number): (readonly string[])[] {
	const [side, width] = [(Math.sqrt(8 * count + 1) - 1) / 2, Math.sqrt(count)];
	return [
		...(Number.isInteger(side) && side > 3 ? [trianglePicture(side, 0)] : []),
		...(Number.isInteger(width) && width > 2
			? [Array.from({length: width}, () => 'O'.repeat(width))]
			: Object.values(boardPictures)),
	];
}

/** The list folded into each shape that has as many cells and that suits the lattice. */
export function foldingsOf(rows: MarkRows, lattice?: Lattice): Grid[] {
	const marks = flatList(rows);
	if (!marks) return [];
	const grids = shapesOf(marks.length)
		.map(picture =>
			picture.flatMap((row, y) => [...row.matchAll(/[O.]/g)].map(({index: x}) => ({x, y}))),
		)
		.filter(cells => cells.length === marks.length)
		.map(cells => ({
			spots: cells.map((cell, at) => ({...cell, symbol: marks[at].symbol, mark: marks[at]})),
			doubt: 0,
			repair: `Folded the list into ${cells[cells.length - 1].y + 1} rows`,
		}));
	const [staggered, straight] = [true, false].map(wanted =>
		grids.filter(({spots}) => isStaggered(spots) === wanted),
	);
	if (!lattice) return grids;
	// A triangle may also be stored in the corner of a square.
	return lattice === 'triangular' && staggered.length > 0 ? staggered : straight;
}
