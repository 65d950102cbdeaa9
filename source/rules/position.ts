import {holesOf, type Board, type Hole, type Jump} from './board.js';

/** The holes that hold pegs, in ascending order. */
export type Position = readonly Hole[];

export const makePosition = (holes: Iterable<Hole>): Position =>
	[...new Set(holes)].sort((a, b) => a - b);

/** Pegs where there were none, and none where there were pegs. */
export function complement(board: Board, position: Position): Position {
	const pegged = new Set(position);
	return holesOf(board).filter(hole => !pegged.has(hole));
}

export const samePosition = (a: Position, b: Position): boolean =>
	a.length === b.length && a.every((hole, index) => hole === b[index]);

export function legalJumps(board: Board, position: Position): Jump[] {
	const pegged = new Set(position);
	return board.jumps.filter(
		({from, over, into}) => pegged.has(from) && pegged.has(over) && !pegged.has(into),
	);
}

export const isFinished = (board: Board, position: Position): boolean =>
	legalJumps(board, position).length === 0;

/** It keeps the order without sorting, since every saved game and checked solution is replayed with it. */
export function makeJump(position: Position, {from, over, into}: Jump): Position {
	const pegs = position.filter(hole => hole !== from && hole !== over && hole !== into);
	pegs.splice(pegs.findLastIndex(hole => hole < into) + 1, 0, into);
	return pegs;
}

export const undoJump = (position: Position, {from, over, into}: Jump): Position =>
	makePosition([...position.filter(hole => hole !== into), from, over]);

/** The start, then the position after each jump. */
export function positionsAlong(start: Position, jumps: readonly Jump[]): Position[] {
	const positions = [start];
	for (const [index, jump] of jumps.entries()) positions.push(makeJump(positions[index], jump));
	return positions;
}
