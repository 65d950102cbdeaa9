import {makeBoard, type Board} from '../../../rules/board.js';
import type {Cell, Lattice} from '../../../rules/lattice.js';
import {isStaggered} from './grids.js';
import {knownShapeOf} from './known-shapes.js';
import {symmetriesOf} from '../../../rules/symmetry.js';

/** A board, and why its lattice was chosen when that needs saying. */
type Shape = {readonly board: Board; readonly note?: string};

/** Rows that are not staggered may lean either way, or each be meant to sit in the middle. */
function staggerings(cells: readonly Cell[]): Cell[][] {
	const leaning = [-1, 1].map(lean => cells.map(({x, y}) => ({x: 2 * x + lean * y, y})));
	const centred = cells.map(({x, y}) => {
		const row = cells.filter(cell => cell.y === y);
		return {x: 2 * x - row[0].x - row[row.length - 1].x, y};
	});
	return isStaggered(centred) ? [...leaning, centred] : leaning;
}

/** The staggering that packs the holes closest, which is the one with most jumps. */
const staggeredBoard = (cells: readonly Cell[]): Board =>
	staggerings(cells)
		.map(staggered => makeBoard('triangular', staggered))
		.reduce((best, board) => (board.jumps.length > best.jumps.length ? board : best));

/** Only a triangle or a hexagon has rows that each differ from the last by one hole. */
function isStepped(cells: readonly Cell[]): boolean {
	const lengths: number[] = [];
	for (const {y} of cells) lengths[y - cells[0].y] = (lengths[y - cells[0].y] ?? 0) + 1;
	return lengths.every((length, y) => y === 0 || Math.abs(length - lengths[y - 1]) === 1);
}

const isHexagon = (board: Board): boolean =>
	board.jumps.length > 0 && symmetriesOf(board).length === 12;

/** The board whose holes are drawn in these cells, which come in reading order. */
export function shapeOf(cells: readonly Cell[], lattice?: Lattice): Shape {
	if (lattice && lattice !== 'triangular') return {board: makeBoard(lattice, cells)};
	if (isStaggered(cells)) {
		const note = lattice
			? undefined
			: 'Took the lattice to be triangular, since the rows are staggered.';
		return {board: makeBoard('triangular', cells), note};
	}
	if (lattice) {
		const isOneRow = cells.every(({y}) => y === cells[0].y);
		const note = isOneRow ? undefined : 'Staggered the rows to fit the triangular lattice.';
		return {board: staggeredBoard(cells), note};
	}
	const square = makeBoard('square', cells);
	if (!isStepped(cells)) return {board: square};
	const board = staggeredBoard(cells);
	const known = knownShapeOf(board) ?? (isHexagon(board) ? 'hexagon' : undefined);
	if (known) {
		const note = `Took the lattice to be triangular, since the rows make a ${known}; set the lattice to square to override that.`;
		return {board, note};
	}
	const doubt =
		'Took the lattice to be square, though each row differs from the last by one hole; set the lattice to triangular to override that.';
	return {board: square, note: board.cells[board.cells.length - 1].y > 1 ? doubt : undefined};
}
