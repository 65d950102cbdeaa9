import type {Jump} from '../rules/board.js';
import {movesOf, type Solution} from '../rules/solution.js';
import {results} from './output.js';
import type {Puzzle} from '../rules/puzzle.js';

const triples = (jumps: readonly Jump[]): number[][] =>
	jumps.map(({from, over, into}) => [from, over, into]);

export const lineFields = ({start, jumps, finish}: Solution): object => ({
	start,
	jumps: triples(jumps),
	finish,
	moves: movesOf(jumps).length,
});

export const puzzleFields = ({name, board, start, goal}: Puzzle): object => ({
	name,
	lattice: board.lattice,
	holes: board.cells.length,
	start,
	goal,
});

/** Counts can pass 2^64, so they are decimal strings. */
export const countFields = (counts: ReadonlyMap<number, bigint>): object =>
	Object.fromEntries([...counts].map(([key, count]) => [key, String(count)]));

export const printJson = (fields: object): void => results.print(JSON.stringify(fields));
