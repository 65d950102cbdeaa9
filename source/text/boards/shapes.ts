// The shapes of the built-in boards. Each is rows of holes, centred one under another.
import type {Board} from '../../rules/board.js';
import {cellKey, rowStep, type Cell, type Lattice} from '../../rules/lattice.js';

export type Shape = {
	readonly name: string;
	readonly lattice: Lattice;
	/** How many holes each row has. */
	readonly rows: readonly number[];
};

export const squareOf = (side: number): Shape => ({
	name: `square of ${side}`,
	lattice: 'square',
	rows: Array<number>(side).fill(side),
});

export const triangleOf = (side: number): Shape => ({
	name: 'triangle',
	lattice: 'triangular',
	rows: Array.from({length: side}, (_, y) => y + 1),
});

export const shapes = {
	english: {name: 'English board', lattice: 'square', rows: [3, 3, 7, 7, 7, 3, 3]},
	french: {name: 'French board', lattice: 'square', rows: [3, 5, 7, 7, 7, 5, 3]},
	diamond: {name: 'diamond', lattice: 'square', rows: [1, 3, 5, 7, 9, 7, 5, 3, 1]},
	wiegleb: {name: 'Wiegleb board', lattice: 'square', rows: [3, 3, 3, 9, 9, 9, 3, 3, 3]},
	asymmetric: {name: 'asymmetric board', lattice: 'square', rows: [3, 3, 3, 8, 8, 8, 3, 3]},
	'square-6': squareOf(6),
	hexagon: {name: 'hexagon', lattice: 'triangular', rows: [4, 5, 6, 7, 6, 5, 4]},
} satisfies Record<string, Shape>;

/** In reading order. A row that cannot be centred lies to the left. */
export function cellsOf({lattice, rows}: Shape): Cell[] {
	const step = rowStep(lattice);
	return rows.flatMap((length, y) => {
		const left = Math.floor((step * (Math.max(...rows) - length)) / 2);
		return Array.from({length}, (_, at) => ({x: left + step * at, y}));
	});
}

/** The built-in shapes of this many holes. A triangle with a side under 4 turns up by chance. */
export function shapesWith(holes: number): Shape[] {
	const side = Math.max(4, Math.floor(Math.sqrt(2 * holes)));
	return [triangleOf(side), ...Object.values(shapes)].filter(
		({rows}) => rows.reduce((sum, length) => sum + length) === holes,
	);
}

/** The name of the built-in shape that the board has, either way up. */
export function knownShapeOf({lattice, cells}: Board): string | undefined {
	const isBoard = (shape: Shape): boolean =>
		rowStep(shape.lattice) === rowStep(lattice) &&
		cellsOf(shape).every((cell, hole) => cellKey(cell) === cellKey(cells[hole]));
	return shapesWith(cells.length).find(
		shape => isBoard(shape) || isBoard({...shape, rows: shape.rows.toReversed()}),
	)?.name;
}
