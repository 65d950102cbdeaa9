// Every way to read a grid: each legend that it may have, and the position that this gives.
import {makeBoard, maxHoles, type Board} from '../../../rules/board.js';
import {inReadingOrder, type Cell, type Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import {symmetriesOf} from '../../../rules/symmetry.js';
import {maxSpan} from '../../limits.js';
import {knownShapeOf} from '../shapes.js';
import {meaningOf, noLegend, type Legend} from '../legend.js';
import {blank, meanings, type Meaning} from '../symbols.js';
import {isStaggered, type Grid, type GridCell} from './grids.js';

/** What a picture shows under one grid and one legend. */
export type PictureReading = {
	readonly grid: Grid;
	readonly legend: Legend;
	readonly holes: readonly GridCell[];
	readonly pegs: Position;
	/** Missing when there are no holes, or too many. */
	readonly board?: Board;
	/** The catalogue's name for the board's shape. */
	readonly knownShape?: string;
};

/** What the key allows a symbol to mean. One that calls two symbols empty may mean a wall by either. */
function allowedBy(key: Legend, symbol: string): readonly Meaning[] {
	const meaning = meaningOf(key, symbol);
	const keyed = [...key.values()];
	const isLoose = keyed.filter(each => each === 'empty').length === 2 && !keyed.includes('wall');
	if (meaning === 'empty' && isLoose) return ['empty', 'wall'];
	return meaning ? [meaning] : meanings;
}

/** Every way to give the symbols meanings that the key allows. Where none is empty, the gaps may be. */
export function legendsFor(symbols: Iterable<string>, key: Legend): Legend[] {
	// Only the two cases of a letter share a meaning, and symbols that the key gives the same.
	const identity = (symbol: string, meaning: Meaning): string =>
		meaningOf(key, symbol) === meaning ? meaning : symbol.toLowerCase();
	const isFree = (legend: Legend, symbol: string, wanted: Meaning): boolean =>
		[...legend].every(each => each[1] !== wanted || identity(...each) === identity(symbol, wanted));
	const extended = (legends: Legend[], symbol: string, choices: readonly Meaning[]): Legend[] =>
		legends.flatMap(legend =>
			choices
				.filter(meaning => isFree(legend, symbol, meaning))
				.map(meaning => new Map([...legend, [symbol, meaning]])),
		);
	let legends = [noLegend];
	for (const symbol of symbols) legends = extended(legends, symbol, allowedBy(key, symbol));
	if (key.get(blank) === 'wall') return legends;
	const withPegs = legends.filter(legend => [...legend.values()].includes('peg'));
	return [...legends, ...extended(withPegs, blank, ['empty'])];
}

/** Rows that are not staggered may lean either way, or each be meant to sit in the middle. */
function staggerings(cells: readonly Cell[]): Cell[][] {
	const leaning = [-1, 1].map(lean => cells.map(({x, y}) => ({x: 2 * x + lean * y, y})));
	const centred = cells.map(({x, y}) => {
		const row = cells.filter(cell => cell.y === y);
		return {x: 2 * x - row[0].x - row[row.length - 1].x, y};
	});
	return isStaggered(centred) ? [...leaning, centred] : leaning;
}

/** The staggering that packs the holes closest, which is the one with most jumps. */
const staggeredBoard = (cells: readonly Cell[]): Board =>
	staggerings(cells)
		.map(staggered => makeBoard('triangular', staggered))
		.reduce((best, board) => (board.jumps.length > best.jumps.length ? board : best));

/** Whether each row differs from the last by one hole, as those of a triangle or a hexagon do. */
function isStepped(cells: readonly Cell[]): boolean {
	const lengths: number[] = [];
	for (const {y} of cells) lengths[y - cells[0].y] = (lengths[y - cells[0].y] ?? 0) + 1;
	const differsByOne = (length: number, y: number): boolean =>
		y === 0 || Math.abs(length - lengths[y - 1]) === 1;
	return lengths.length > 2 && lengths.every(differsByOne);
}

/** Unless the lattice is given, it is triangular for staggered rows, a triangle and a hexagon. */
function boardOn(holes: readonly Cell[], lattice?: Lattice): Board {
	const cells = holes.map(({x, y}) => ({x, y}));
	if (lattice && lattice !== 'triangular') return makeBoard(lattice, cells);
	if (isStaggered(cells)) return makeBoard('triangular', cells);
	if (lattice) return staggeredBoard(cells);
	if (isStepped(cells)) {
		const board = staggeredBoard(cells);
		const isHexagon = board.jumps.length > 0 && symmetriesOf(board).length === 12;
		if (isHexagon || knownShapeOf(board)) return board;
	}
	return makeBoard('square', cells);
}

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
	if ((legend.get(blank) ?? 'wall') === 'wall') return holes;
	return [...holes, ...gapsIn(cells, holes.length < cells.length)].sort(inReadingOrder);
}

export function readingOf(grid: Grid, legend: Legend, lattice?: Lattice): PictureReading {
	const holes = holesIn(grid, legend);
	const pegs = [...holes.keys()].filter(hole => meaningOf(legend, holes[hole].symbol) === 'peg');
	const columns = holes.length > maxHoles ? [] : holes.map(({x}) => x);
	const fits = columns.length > 0 && Math.max(...columns) - Math.min(...columns) < maxSpan;
	const board = fits ? boardOn(holes, lattice) : undefined;
	return {grid, legend, holes, pegs, board, knownShape: board && knownShapeOf(board)};
}
