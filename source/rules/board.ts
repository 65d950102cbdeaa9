import {
	atOrigin,
	boundsOf,
	cellKey,
	directions,
	inReadingOrder,
	type Cell,
	type Lattice,
} from './lattice.js';

/** A place for a peg, numbered from 0 in reading order. */
export type Hole = number;

/** Legal when `from` and `over` hold pegs and `into` is empty. */
export type Jump = {readonly from: Hole; readonly over: Hole; readonly into: Hole};

/** Holes on a lattice. Plain data, so that it can be sent to a worker. */
export type Board = {
	readonly lattice: Lattice;
	/** Where each hole lies. */
	readonly cells: readonly Cell[];
	/** Every three holes in a line, both ways, in ascending order of (from, over). */
	readonly jumps: readonly Jump[];
};

export const maxHoles = 256;

/** Numbers the cells, which may come in any order, and compiles their table of jumps. */
export function makeBoard(lattice: Lattice, shape: readonly Cell[]): Board {
	const cells = atOrigin(shape).sort(inReadingOrder);
	const holeAt = holeFinder(cells);
	const jumps = cells.flatMap(({x, y}, from) =>
		directions[lattice].flatMap(step => {
			const over = holeAt({x: x + step.x, y: y + step.y});
			const into = holeAt({x: x + 2 * step.x, y: y + 2 * step.y});
			return over === undefined || into === undefined ? [] : [{from, over, into}];
		}),
	);
	return {lattice, cells, jumps: jumps.sort((a, b) => a.from - b.from || a.over - b.over)};
}

/** Makes a look-up from a cell to the hole that lies there. */
export function holeFinder(cells: readonly Cell[]): (cell: Cell) => Hole | undefined {
	const holes = new Map(cells.map((cell, hole) => [cellKey(cell), hole]));
	return cell => holes.get(cellKey(cell));
}

export const holesOf = (board: Board): Hole[] => [...board.cells.keys()];

/** The jumps that start in each hole. */
export function jumpsByOrigin(board: Board): Jump[][] {
	const table = board.cells.map((): Jump[] => []);
	for (const jump of board.jumps) table[jump.from].push(jump);
	return table;
}

/** The hole in the middle of the board, if there is one. */
export function centerOf({lattice, cells}: Board): Hole | undefined {
	const {min, max} = boundsOf(cells);
	// A triangle's middle is its centre of mass, which is not the middle of its box.
	const around = lattice === 'triangular' ? cells : [min, max];
	const mean = (axis: keyof Cell): number =>
		around.reduce((sum, cell) => sum + cell[axis], 0) / around.length;
	return holeFinder(cells)({x: mean('x'), y: mean('y')});
}

export const sameJump = (a: Jump, b: Jump): boolean =>
	a.from === b.from && a.over === b.over && a.into === b.into;
