import {holeFinder, type Board} from '../../rules/board.js';
import {boundsOf, directions, type Cell} from '../../rules/lattice.js';
import {isFinished} from '../../rules/position.js';
import type {Drawing} from './drawing.js';
import {knownShapeOf} from './known-shapes.js';
import {meaningOf, ownLegend, type Legend} from './legend.js';
import {blank, leaningOf} from './symbols.js';

/**
 * A point for or against one way of reading a picture. A symbol's usual meaning is worth about 3,
 * so a shape from the catalogue, at 12, outweighs the custom of all three symbols together.
 */
export type Clue = {readonly weight: number; readonly reason?: string};

const clue = (holds: boolean, weight: number, reason?: string): Clue[] =>
	holds ? [{weight, reason}] : [];

function symbolClues(legend: Legend, key: Legend): Clue[] {
	const entries = [...legend];
	const isOwn = entries.every(([symbol, meaning]) => ownLegend.get(symbol) === meaning);
	const isOwnInLowerCase = entries.every(
		([symbol, meaning]) => meaningOf(ownLegend, symbol) === meaning,
	);
	const keyed = entries.filter(([symbol]) => meaningOf(key, symbol));
	const agreed = keyed.filter(([symbol, meaning]) => meaningOf(key, symbol) === meaning);
	// Two cases of one letter with one meaning count once.
	const leanings = new Map(
		entries.map(([symbol, meaning]) => [
			`${symbol.toLowerCase()} ${meaning}`,
			leaningOf(symbol)?.[meaning] ?? 0,
		]),
	);
	const lower = entries.find(([symbol]) => symbol === 'o')?.[1];
	return [
		...clue(keyed.length > 0, 20 * (2 * agreed.length - keyed.length), 'the text says so'),
		...[...leanings.values()].map(weight => ({weight})),
		...clue(isOwn, 2 * entries.length),
		...clue(isOwnInLowerCase && !isOwn, entries.length / 2),
		...clue(legend.get('1') === 'peg' && legend.get('0') === 'empty', 4),
		...clue(legend.get('0') === 'peg' && legend.get('1') === 'empty', -6),
		...clue(legend.get('O') === 'peg' && lower === 'empty', 2),
		...clue(legend.has(blank), -1),
	];
}

/** On a smaller board, one peg is nothing unusual. */
const smallestFullGame = 10;

function positionClues({board, holes, pegs}: Drawing): Clue[] {
	const empty = holes.length - pegs.length;
	const isLarge = holes.length >= smallestFullGame;
	return [
		...clue(pegs.length === 0, -12),
		...clue(empty === 0, -10),
		...clue(isLarge && pegs.length === 1, -5),
		...clue(isLarge && empty === 1, 2, 'one hole is empty'),
		...clue(board !== undefined && isFinished(board, pegs), -2),
	];
}

/** Whether every hole can be reached from the first, neighbour by neighbour. */
function hangsTogether({lattice, cells}: Board): boolean {
	const holeAt = holeFinder(cells);
	const reached = new Set([0]);
	for (const hole of reached) {
		for (const step of directions[lattice]) {
			reached.add(holeAt({x: cells[hole].x + step.x, y: cells[hole].y + step.y}) ?? hole);
		}
	}
	return reached.size === cells.length;
}

function isMirrored({cells}: Board): boolean {
	const holeAt = holeFinder(cells);
	const {max} = boundsOf(cells);
	return cells.every(({x, y}) => holeAt({x: max.x - x, y}) !== undefined);
}

/** Walls mostly round a board off; one with holes on both sides of it is rarer. */
function hasInnerWalls({grid, legend, holes}: Drawing): boolean {
	const spans = new Map<number, [Cell, Cell]>();
	for (const hole of holes) spans.set(hole.y, [spans.get(hole.y)?.[0] ?? hole, hole]);
	return grid.spots.some(({x, y, symbol}) => {
		const span = spans.get(y);
		return span && x > span[0].x && x < span[1].x && meaningOf(legend, symbol) === 'wall';
	});
}

function shapeClues(drawing: Drawing): Clue[] {
	const {board, flaw} = drawing;
	if (!board) return [];
	const known = knownShapeOf(board);
	return [
		...clue(known !== undefined, 12, `the holes make the ${known} board`),
		...clue(flaw !== undefined, -3),
		...clue(!hangsTogether(board), -5),
		...clue(isMirrored(board), 2),
		...clue(known === undefined && hasInnerWalls(drawing), -3),
	];
}

/** `key` is what the text around the picture says of its symbols. */
export const cluesFor = (drawing: Drawing, key: Legend): Clue[] => [
	{weight: -drawing.grid.doubt},
	...symbolClues(drawing.legend, key),
	...shapeClues(drawing),
	...positionClues(drawing),
];
