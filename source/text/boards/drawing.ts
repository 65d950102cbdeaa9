import {maxHoles, type Board} from '../../rules/board.js';
import {boundsOf, cellKey, inReadingOrder, type Lattice} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import {figure} from '../phrases.js';
import {isStaggered, type Grid, type Spot} from './grids.js';
import {meaningOf, type Legend} from './legend.js';
import {shapeOf} from './shapes.js';
import {blank} from './symbols.js';

/** What a picture shows under one grid and one legend. */
export type Drawing = {
	readonly grid: Grid;
	readonly legend: Legend;
	readonly holes: readonly Spot[];
	readonly pegs: Position;
	/** Missing when there are no holes or too many. */
	readonly board?: Board;
	readonly latticeNote?: string;
	/** Why this is no board to play on. */
	readonly flaw?: string;
};

/** The most rows or columns that a picture may span: twice 256 holes, for a staggered row. */
export const maxSpan = 2 * maxHoles;

/** The undrawn cells: all of them when walls are drawn, else those between the marks of a row. */
function gapsIn(spots: readonly Spot[], hasWalls: boolean): Spot[] {
	const step = isStaggered(spots) ? 2 : 1;
	const drawn = new Set(spots.map(cellKey));
	const width = spots.reduce((widest, {x}) => Math.max(widest, x + 1), 0);
	const gaps: Spot[] = [];
	for (const [index, {x, y}] of spots.entries()) {
		const [before, after] = [spots[index - 1], spots[index + 1]];
		const fillsRow = hasWalls && step === 1;
		const first = fillsRow && before?.y !== y ? 0 : x;
		const end = after?.y === y ? after.x : fillsRow ? width : x;
		for (let at = first; at < end && gaps.length <= maxHoles; at += step) {
			if (!drawn.has(cellKey({x: at, y}))) gaps.push({x: at, y, symbol: blank});
		}
	}
	return gaps;
}

function holesIn({spots}: Grid, legend: Legend): Spot[] {
	const holes = spots.filter(({symbol}) => meaningOf(legend, symbol) !== 'wall');
	if ((legend.get(blank) ?? 'wall') === 'wall' || holes.length > maxHoles) return holes;
	return [...holes, ...gapsIn(spots, holes.length < spots.length)].sort(inReadingOrder);
}

function sizeFlaw(holes: readonly Spot[]): string | undefined {
	if (holes.length === 0) return 'the picture has no holes; draw pegs as O and empty holes as .';
	if (holes.length > maxHoles) {
		return `the board has ${figure(holes.length)} holes; draw one with at most ${maxHoles}`;
	}
	const {min, max} = boundsOf(holes);
	return max.x - min.x < maxSpan
		? undefined
		: `the board is over ${maxSpan} columns wide; draw its holes closer together`;
}

export function draw(grid: Grid, legend: Legend, lattice?: Lattice): Drawing {
	const holes = holesIn(grid, legend);
	const pegs = holes.flatMap(({symbol}, hole) =>
		meaningOf(legend, symbol) === 'peg' ? [hole] : [],
	);
	const drawing = {grid, legend, holes, pegs, flaw: sizeFlaw(holes)};
	if (drawing.flaw) return drawing;
	const {board, note} = shapeOf(holes, lattice);
	const flaw =
		board.jumps.length === 0
			? `no three holes are in a line on the ${board.lattice} lattice, so nothing can jump; add holes, or check the spacing and the lattice`
			: undefined;
	return {...drawing, board, latticeNote: note, flaw};
}
