import {holeFinder, type Board} from '../../../rules/board.js';
import {boundsOf, directions, type Cell} from '../../../rules/lattice.js';
import {isFinished} from '../../../rules/position.js';
import type {Drawing} from './drawing.js';
import {isOwn, meaningOf, ownLegend, type Legend} from '../legend.js';
import {blank, leaningOf} from '../symbols.js';

/**
 * A point for or against one way of reading a picture. A symbol's usual meaning is worth about 3,
 * so a shape from the catalogue, at 12, outweighs the custom of all three symbols together.
 */
export type Clue = {
	readonly weight: number;
	/** Ends the sentence "Read it so, since that…". */
	readonly reason?: string;
};

const clue = (holds: boolean, weight: number, reason?: string): Clue[] =>
	holds ? [{weight, reason}] : [];

/** The usual meaning of each symbol. The two cases of a letter count once if they mean the same. */
function leaningClues(legend: Legend): Clue[] {
	const clues = new Map<string, Clue>();
	for (const [symbol, meaning] of legend) {
		clues.set(symbol.toLowerCase() + meaning, {weight: leaningOf(symbol)?.[meaning] ?? 0});
	}
	return [...clues.values()];
}

/** Symbols that are customarily used together. */
function alphabetClues(legend: Legend): Clue[] {
	const reads = (peg: string, empty: string): boolean =>
		legend.get(peg) === 'peg' && legend.get(empty) === 'empty';
	const isOwnInEitherCase = [...legend].every(
		([symbol, meaning]) => meaningOf(ownLegend, symbol) === meaning,
	);
	return [
		...clue(isOwnInEitherCase, legend.size * (isOwn(legend) ? 2 : 0.5)),
		...clue(reads('1', '0'), 4),
		...clue(reads('0', '1'), -6),
		...clue(reads('O', 'o'), 2),
		...clue(legend.has(blank), -1),
	];
}

/** What the author says of the symbols outweighs everything else. */
function keyClues(legend: Legend, key: Legend): Clue[] {
	const keyed = [...legend].filter(([symbol]) => meaningOf(key, symbol));
	const agreed = keyed.filter(([symbol, meaning]) => meaningOf(key, symbol) === meaning);
	return clue(keyed.length > 0, 20 * (2 * agreed.length - keyed.length), 'agrees with the text');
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
		...clue(isLarge && empty === 1, 2, 'leaves one hole empty'),
		...clue(board !== undefined && isFinished(board, pegs), -2),
	];
}

/** Whether every hole can be reached from the first, neighbour by neighbour. */
export function hangsTogether({lattice, cells}: Board): boolean {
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

function hasRoundedCorners({cells}: Board): boolean {
	const {max} = boundsOf(cells);
	return !cells.some(({x, y}) => x % max.x === 0 && y % max.y === 0);
}

function shapeClues(drawing: Drawing): Clue[] {
	const {board, knownShape, flaw} = drawing;
	if (!board) return [];
	return [
		...clue(knownShape !== undefined, 12, `gives the ${knownShape}`),
		...clue(flaw !== undefined, -3),
		...clue(!hangsTogether(board), -5),
		...clue(isMirrored(board), hasRoundedCorners(board) && knownShape === undefined ? 5 : 2),
		...clue(knownShape === undefined && !drawing.isClosedUp && hasInnerWalls(drawing), -3),
	];
}

/** `key` is what the text around the picture says of its symbols. */
export const cluesFor = (drawing: Drawing, key: Legend): Clue[] => [
	{weight: -drawing.grid.doubt},
	...keyClues(drawing.legend, key),
	...leaningClues(drawing.legend),
	...alphabetClues(drawing.legend),
	...shapeClues(drawing),
	...positionClues(drawing),
];
