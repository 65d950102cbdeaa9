/** Which holes are neighbours. */
export type Lattice = 'square' | 'triangular' | 'diagonal';

export const lattices: readonly Lattice[] = ['square', 'triangular', 'diagonal'];

/**
 * A place on a lattice; `y` grows downwards. Triangular rows are staggered, so there neighbours
 * in a row are 2 apart in `x`, and neighbours in the next row are 1 to either side.
 */
export type Cell = {readonly x: number; readonly y: number};

const withOpposites = (...steps: Cell[]): readonly Cell[] =>
	steps.flatMap(step => [step, {x: -step.x, y: -step.y}]);

/** The steps from a cell to each of its neighbours. */
export const directions: Readonly<Record<Lattice, readonly Cell[]>> = {
	square: withOpposites({x: 1, y: 0}, {x: 0, y: 1}),
	triangular: withOpposites({x: 2, y: 0}, {x: 1, y: 1}, {x: -1, y: 1}),
	diagonal: withOpposites({x: 1, y: 0}, {x: 0, y: 1}, {x: 1, y: 1}, {x: -1, y: 1}),
};

/** How far apart in `x` two neighbours in a row are. */
export const rowStep = (lattice: Lattice): number => (lattice === 'triangular' ? 2 : 1);

export const cellKey = ({x, y}: Cell): string => `${x},${y}`;

export const inReadingOrder = (a: Cell, b: Cell): number => a.y - b.y || a.x - b.x;

/** The top left and bottom right corners of the smallest box around the cells. */
export function boundsOf(cells: readonly Cell[]): {min: Cell; max: Cell} {
	const xs = cells.map(cell => cell.x);
	const ys = cells.map(cell => cell.y);
	return {
		min: {x: Math.min(...xs), y: Math.min(...ys)},
		max: {x: Math.max(...xs), y: Math.max(...ys)},
	};
}

/** The same shape, moved so that its box starts at (0, 0). */
export function atOrigin(cells: readonly Cell[]): Cell[] {
	const {min} = boundsOf(cells);
	return cells.map(({x, y}) => ({x: x - min.x, y: y - min.y}));
}
