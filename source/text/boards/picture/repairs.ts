// Grids that undo a common kind of damage. Each counts only if it gives a known shape.
import {cellKey, directions} from '../../../rules/lattice.js';
import {quoted} from '../../printable.js';
import {cellsAt, type Grid, type GridCell, type MarkRows} from './grids.js';

const doubt = 4;

/** The corners that are drawn like the first, and all of that symbol that is joined to them. */
function corners(cells: readonly GridCell[], last: GridCell): GridCell[] {
	const alike = cells.filter(cell => cell.symbol === cells[0].symbol);
	const byPlace = new Map(alike.map(cell => [cellKey(cell), cell]));
	const joined = new Set(alike.filter(({x, y}) => x % last.x === 0 && y % last.y === 0));
	for (const {x, y} of joined) {
		for (const step of directions.square)
			joined.add(byPlace.get(cellKey({x: x + step.x, y: y + step.y})) ?? cells[0]);
	}
	return joined.size < alike.length ? [...joined] : [];
}

/** What fills out a new game on a triangle that is kept in the corner of a square. */
function upperHalf(cells: readonly GridCell[], {x, y}: GridCell): GridCell[] {
	const alike = cells.filter(cell => cell.symbol === cells[x].symbol);
	const upper = alike.filter(cell => cell.x > cell.y);
	const isAll = x === y && x > 3 && upper.length === (x * (x + 1)) / 2;
	return isAll && alike.length === upper.length + 1 ? upper : [];
}

/** Pasted rows lose their indentation, and a matrix may have one symbol for empty and for no hole. */
export function repairsOf(rows: MarkRows, [grid]: readonly Grid[]): Grid[] {
	if (rows.some(marks => marks.length !== rows[0].length)) {
		const columns = rows.map(marks => marks.map((_, index) => 2 * index - marks.length));
		return [{cells: cellsAt(rows, columns), doubt, repair: 'Centred the rows'}];
	}
	const {cells} = grid;
	const last = cells[cells.length - 1];
	const isFilled = cells.length === (last.x + 1) * (last.y + 1);
	if (!isFilled || new Set(cells.map(cell => cell.symbol)).size !== 2) return [];
	return [corners(cells, last), upperHalf(cells, last)]
		.filter(({length}) => length > 0)
		.map(padding => ({
			cells: cells.filter(cell => !padding.includes(cell)),
			doubt,
			repair: `Took ${quoted(padding[0].symbol)} round the board for no hole`,
		}));
}
