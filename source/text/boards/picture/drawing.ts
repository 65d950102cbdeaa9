import {maxHoles, type Board} from '../../../rules/board.js';
import {boundsOf, inReadingOrder, type Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import {figure} from '../../phrases.js';
import {isStaggered, stepOf, type Grid, type Spot} from './grids.js';
import {isOwn, meaningOf, type Legend} from '../legend.js';
import {maxSpan} from '../limits.js';
import {knownShapeOf} from './known-shapes.js';
import {shapeOf} from './shapes.js';
import {blank} from '../symbols.js';

/** What a picture shows under one grid and one legend. */
export type Drawing = {
	readonly grid: Grid;
	readonly legend: Legend;
	readonly holes: readonly Spot[];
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

export const noHoles = 'the picture has no holes; draw O for a peg and . for an empty hole';

/** The undrawn cells: all of them when walls are drawn, else those between the marks of a row. */
function gapsIn(spots: readonly Spot[], hasWalls: boolean): Spot[] {
	const step = isStaggered(spots) ? 2 : 1;
	const isFilled = hasWalls && step === 1;
	const width = spots.reduce((widest, {x}) => Math.max(widest, x + 1), 0);
	const gaps: Spot[] = [];
	const fill = (y: number, from: number, until: number): void => {
		for (let x = from; x < until && gaps.length <= maxHoles; x += step)
			gaps.push({x, y, symbol: blank});
	};
	for (const [at, {x, y}] of spots.entries()) {
		if (isFilled && spots[at - 1]?.y !== y) fill(y, 0, x);
		if (spots[at + 1]?.y === y) fill(y, x + step, spots[at + 1].x);
		else if (isFilled) fill(y, x + 1, width);
	}
	return gaps;
}

function holesIn({spots}: Grid, legend: Legend): Spot[] {
	const holes = spots.filter(({symbol}) => meaningOf(legend, symbol) !== 'wall');
	if ((legend.get(blank) ?? 'wall') === 'wall' || holes.length > maxHoles) return holes;
	return [...holes, ...gapsIn(spots, holes.length < spots.length)].sort(inReadingOrder);
}

function sizeFlaw(holes: readonly Spot[]): string | undefined {
	if (holes.length === 0) return noHoles;
	if (holes.length > maxHoles) {
		return `the board has ${figure(holes.length)} holes; draw one with at most ${maxHoles}`;
	}
	const {min, max} = boundsOf(holes);
	return max.x - min.x < maxSpan
		? undefined
		: `the board is over ${maxSpan} columns wide; draw its holes closer together`;
}

export function draw(
	grid: Grid,
	legend: Legend,
	lattice: Lattice | undefined,
	isExact: boolean,
): Drawing {
	const holes = holesIn(grid, legend);
	const pegs = holes.flatMap(({symbol}, hole) =>
		meaningOf(legend, symbol) === 'peg' ? [hole] : [],
	);
	const drawing = {grid, legend, holes, pegs, flaw: sizeFlaw(holes)};
	if (drawing.flaw) return drawing;
	const step = isExact || isOwn(legend) ? 1 : stepOf(holes.map(({x}) => x)) || 1;
	const {board, note} = shapeOf(
		holes.map(({x, y}) => ({x: Math.floor(x / step), y})),
		lattice,
	);
	const flaw =
		board.jumps.length === 0
			? `no three holes are in a line on the ${board.lattice} lattice, so nothing can jump; add holes, or check the spacing and the lattice`
			: undefined;
	return {
		...drawing,
		board,
		knownShape: knownShapeOf(board),
		isClosedUp: step > 1,
		latticeNote: note,
		flaw,
	};
}
