import {maxHoles, type Board} from '../../../rules/board.js';
import {inReadingOrder, type Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import {figure} from '../../phrases.js';
import {isStaggered, stepOf, type Grid, type GridCell} from './grids.js';
import {howToDraw, isOwn, meaningOf, type Legend} from '../legend.js';
import {maxSpan} from '../../limits.js';
import {drawSmaller} from '../limits.js';
import {knownShapeOf} from './known-shapes.js';
import {shapeOf} from './shapes.js';
import {blank} from '../symbols.js';

/** What a picture shows under one grid and one legend. */
export type Interpretation = {
	readonly grid: Grid;
	readonly legend: Legend;
	readonly holes: readonly GridCell[];
	readonly pegs: Position;
	/** Missing when there are no holes or too many. */
	readonly board?: Board;
	/** The catalogue's name for the board's shape. */
	readonly knownShape?: string;
	/** Whether walls between all the columns were taken for spacing, as in `o-o-o`. */
	readonly isClosedUp?: boolean;
	readonly latticeNote?: string;
	/** Why this is no board to play on. */
	readonly flaw?: string;
};

export const noHoles = `the picture has no holes; ${howToDraw}`;

/** The undrawn cells: all of them when walls are drawn, else those between the marks of a row. */
function gapsIn(cells: readonly GridCell[], hasWalls: boolean): GridCell[] {
	const step = isStaggered(cells) ? 2 : 1;
	const isFilled = hasWalls && step === 1;
	const width = cells.reduce((widest, {x}) => Math.max(widest, x + 1), 0);
	const gaps: GridCell[] = [];
	const fill = (y: number, from: number, until: number): void => {
		for (let x = from; x < until && gaps.length <= maxHoles; x += step)
			gaps.push({x, y, symbol: blank});
	};
	for (const [at, {x, y}] of cells.entries()) {
		if (isFilled && cells[at - 1]?.y !== y) fill(y, 0, x);
		if (cells[at + 1]?.y === y) fill(y, x + step, cells[at + 1].x);
		else if (isFilled) fill(y, x + 1, width);
	}
	return gaps;
}

function holesIn({cells}: Grid, legend: Legend): GridCell[] {
	const holes = cells.filter(({symbol}) => meaningOf(legend, symbol) !== 'wall');
	if ((legend.get(blank) ?? 'wall') === 'wall' || holes.length > maxHoles) return holes;
	return [...holes, ...gapsIn(cells, holes.length < cells.length)].sort(inReadingOrder);
}

export function interpret(
	grid: Grid,
	legend: Legend,
	lattice?: Lattice,
	isExact = false,
): Interpretation {
	const holes = holesIn(grid, legend);
	const pegs = holes.flatMap(({symbol}, hole) =>
		meaningOf(legend, symbol) === 'peg' ? [hole] : [],
	);
	const reading = {grid, legend, holes, pegs};
	if (holes.length === 0) return {...reading, flaw: noHoles};
	const columns = [...new Set(holes.map(({x}) => x))];
	if (holes.length > maxHoles || Math.max(...columns) - Math.min(...columns) >= maxSpan)
		return {...reading, flaw: `the board has ${figure(holes.length)} holes; ${drawSmaller}`};
	const step = isExact || isOwn(legend) || columns.length < 3 ? 1 : stepOf(columns);
	const cells = holes.map(({x, y}) => ({x: Math.floor(x / step), y}));
	const [board, latticeNote] = shapeOf(cells, lattice);
	const noJumps = `no three holes are in a line on the ${board.lattice} lattice, so nothing can jump; add holes, or check the spacing and the lattice`;
	const flaw = board.jumps.length === 0 ? noJumps : undefined;
	const knownShape = knownShapeOf(board);
	return {...reading, board, knownShape, isClosedUp: step > 1, latticeNote, flaw};
}
