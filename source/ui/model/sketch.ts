import {makeBoard, maxHoles} from '../../rules/board.js';
import {boundsOf, cellKey, inReadingOrder, rowStep} from '../../rules/lattice.js';
import type {Cell, Lattice} from '../../rules/lattice.js';
import {onePegAnywhere, type Goal, type Puzzle} from '../../rules/puzzle.js';
import {clamp} from './clamp.js';
import type {ArrowKey} from './cursor.js';
import type {History} from './history.js';

/** The editor draws the start and the goal on the same holes. */
export type Layer = 'start' | 'goal';

type Spot = Cell & Readonly<Record<Layer, boolean>>;

/** A puzzle while it is being drawn, when it need not be a valid one. On a triangular lattice, x + y is even. */
export type Sketch = {
	readonly name?: string;
	readonly lattice: Lattice;
	readonly holes: readonly Spot[];
	/** The goal for as long as no goal peg is drawn. */
	readonly plainGoal: Goal;
};

export type Editor = {
	readonly sketches: History<Sketch>;
	/** The sketches at which another drawing altogether began. */
	readonly freshStarts?: readonly Sketch[];
	/** The sketch that it would be no loss to drop. */
	readonly saved: Sketch;
	/** Whether that sketch was written to the file, rather than just started from. */
	readonly isSaved?: boolean;
	readonly file?: string;
	readonly cursor: Cell;
	readonly layer: Layer;
	/** The sketch as the mouse last left it. While it is the present one, a drag goes on with it. */
	readonly dragged?: Sketch;
	/** The puzzle on the first screen when the editor was last left. */
	readonly leftWith?: Puzzle;
};

const blankSide = 7;
/** How far the cursor may stray from the holes. */
const reach = 8;
/** How far from the cursor walls are drawn. A sparse board may have a quarter of a million. */
const sight = 44;

export function sketchOf({board, start, goal}: Puzzle, name?: string): Sketch {
	const [{x, y}] = board.cells;
	const shift = (x + y) % rowStep(board.lattice);
	const finish = 'finish' in goal ? goal.finish : [];
	const holes = board.cells.map((cell, hole) => ({
		x: cell.x + shift,
		y: cell.y,
		start: start.includes(hole),
		goal: finish.includes(hole),
	}));
	return {name, lattice: board.lattice, holes, plainGoal: 'finish' in goal ? onePegAnywhere : goal};
}

/** Every cell of the lattice in the smallest box around some cells, in reading order. */
function cellsAround(lattice: Lattice, cells: readonly Cell[]): Cell[] {
	const {min, max} = boundsOf(cells);
	const inside: Cell[] = [];
	for (let {y} = min; y <= max.y; y++) {
		for (let {x} = min; x <= max.x; x++) if ((x + y) % rowStep(lattice) === 0) inside.push({x, y});
	}
	return inside;
}

/** A square of empty holes, or a triangle of them. */
export function blankSketch(lattice: Lattice): Sketch {
	const last = blankSide - 1;
	const cells = cellsAround(lattice, [
		{x: 0, y: 0},
		{x: last * rowStep(lattice), y: last},
	]).filter(({x, y}) => lattice !== 'triangular' || Math.abs(x - last) <= y);
	return {
		lattice,
		holes: cells.map(cell => ({...cell, start: false, goal: false})),
		plainGoal: onePegAnywhere,
	};
}

/** The cell under a cursor. In staggered rows the cursor keeps its column, and leans left of it. */
export const cellUnder = ({lattice}: Sketch, {x, y}: Cell): Cell => ({
	x: x - Math.abs((x + y) % rowStep(lattice)),
	y,
});

/** What the editor shows: the holes and the cursor, and the walls between them that are in sight. */
export function canvasOf(sketch: Sketch, cursor: Cell): Cell[] {
	const here = cellUnder(sketch, cursor);
	const corners = Object.values(boundsOf([...sketch.holes, here])).map(({x, y}) => ({
		x: clamp(x, here.x - sight, here.x + sight),
		y: clamp(y, here.y - sight, here.y + sight),
	}));
	const cells = [...cellsAround(sketch.lattice, corners), ...sketch.holes];
	return [...new Map(cells.map(({x, y}) => [cellKey({x, y}), {x, y}])).values()].sort(
		inReadingOrder,
	);
}

export function movedCursor({lattice, holes}: Sketch, cursor: Cell, direction: ArrowKey): Cell {
	const step = rowStep(lattice);
	const [dx, dy] = {left: [-step, 0], right: [step, 0], up: [0, -1], down: [0, 1]}[direction];
	const moved = {x: cursor.x + dx, y: cursor.y + dy};
	const away = (from: Cell): number =>
		Math.min(...holes.map(({x, y}) => Math.abs(x - from.x) / step + Math.abs(y - from.y)));
	return away(moved) <= Math.max(reach, away(cursor)) ? moved : cursor;
}

export const spotAt = ({holes}: Sketch, cell: Cell): Spot | undefined =>
	holes.find(spot => cellKey(spot) === cellKey(cell));

export const withWall = (sketch: Sketch, cell: Cell): Sketch => ({
	...sketch,
	holes: sketch.holes.filter(spot => cellKey(spot) !== cellKey(cell)),
});

export function withHole(sketch: Sketch, cell: Cell, layer: Layer, hasPeg: boolean): Sketch {
	const spot = {start: false, goal: false, ...cell, ...spotAt(sketch, cell), [layer]: hasPeg};
	return {...sketch, holes: [...withWall(sketch, cell).holes, spot].sort(inReadingOrder)};
}

export const withEveryHole = (sketch: Sketch, layer: Layer, hasPeg: boolean): Sketch => ({
	...sketch,
	holes: sketch.holes.map(spot => ({...spot, [layer]: hasPeg})),
});

export function puzzleOf({name, lattice, holes, plainGoal}: Sketch): Puzzle {
	const pegged = (layer: Layer): number[] =>
		holes.flatMap((spot, hole) => (spot[layer] ? [hole] : []));
	const finish = pegged('goal');
	return {
		name,
		board: makeBoard(lattice, holes),
		start: pegged('start'),
		goal: finish.length > 0 ? {finish} : plainGoal,
	};
}

/** Why the sketch is no puzzle yet; nothing when it is one. */
export function flawOf(sketch: Sketch): string | undefined {
	const {board, start} = puzzleOf(sketch);
	if (board.cells.length > maxHoles) return `A board has at most ${maxHoles} holes.`;
	if (board.jumps.length === 0) return 'A board needs three holes in a line.';
	return start.length === 0 ? 'Place a peg first: space does that.' : undefined;
}
