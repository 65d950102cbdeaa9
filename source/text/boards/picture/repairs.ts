import {cellKey, directions} from '../../../rules/lattice.js';
import {quoted} from '../quoted.js';
import {spotsAt, type Grid, type MarkRows, type Spot} from './grids.js';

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

/** A new game on a triangle that is kept in the corner of a square, and padded with empty holes. */
function halved({spots}: Grid): Grid[] {
	const {x, y} = spots[spots.length - 1];
	if (x !== y || x < 4 || spots.length !== (x + 1) ** 2) return [];
	const {symbol} = spots[x];
	const isAlike = (spot: Spot): boolean => spot.symbol === symbol;
	const [kept, padding] = [
		spots.filter(spot => spot.x <= spot.y),
		spots.filter(spot => spot.x > spot.y),
	];
	if (!padding.every(isAlike) || kept.filter(isAlike).length !== 1) return [];
	return [{spots: kept, doubt, repair: `Took ${quoted(symbol)} above the diagonal for no hole`}];
}

/** Grids that undo a common kind of damage. Each counts only if it gives a known shape. */
export const repairsOf = (rows: MarkRows, grids: readonly Grid[]): Grid[] => [
	...centred(rows),
	...grids.slice(0, 1).flatMap(grid => [...cornerless(grid), ...halved(grid)]),
];
