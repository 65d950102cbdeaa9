import {cellKey, directions} from '../../../rules/lattice.js';
import {quoted} from '../quoted.js';
import {spotsAt, type Grid, type MarkRows} from './grids.js';

const doubt = 4;

/** A board that has lost its indentation, as pasted text often does. */
function centred(rows: MarkRows): Grid[] {
	if (rows.every(marks => marks.length === rows[0].length)) return [];
	const columns = rows.map(marks => marks.map((_, index) => 2 * index - marks.length));
	return [{spots: spotsAt(rows, columns), doubt, repair: 'Centred the rows'}];
}

/** A board whose corners are drawn with the same symbol as its empty hole. */
function cornerless({spots}: Grid): Grid[] {
	const [first, last] = [spots[0], spots[spots.length - 1]];
	const isRectangle = spots.length === (last.x + 1) * (last.y + 1);
	if (!isRectangle || new Set(spots.map(spot => spot.symbol)).size !== 2) return [];
	const alike = new Map(
		spots.filter(spot => spot.symbol === first.symbol).map(spot => [cellKey(spot), spot]),
	);
	const corners = new Set(
		[...alike.values()].filter(({x, y}) => x % last.x === 0 && y % last.y === 0),
	);
	for (const {x, y} of corners) {
		for (const step of directions.square)
			corners.add(alike.get(cellKey({x: x + step.x, y: y + step.y})) ?? first);
	}
	if (corners.size === alike.size) return [];
	const repair = `Took ${quoted(first.symbol)} in the corners for no hole`;
	return [{spots: spots.filter(spot => !corners.has(spot)), doubt, repair}];
}

/** Grids that undo a common kind of damage. Each counts only if it gives a known shape. */
export const repairsOf = (rows: MarkRows, grids: readonly Grid[]): Grid[] => [
	...centred(rows),
	...grids.slice(0, 1).flatMap(cornerless),
];
