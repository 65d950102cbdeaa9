import {holesOf, type Board, type Hole} from './board.js';
import type {Position} from './position.js';

/**
 * A jump flips three holes, so it never changes a position modulo the jumps, taken as vectors over
 * GF(2). That remainder is the position's class, here a bit mask of holes.
 */
export type PositionClass = bigint;

const bit = (hole: Hole): bigint => 1n << BigInt(hole);
const lowestBit = (mask: bigint): bigint => mask & -mask;

const signaturesByBoard = new WeakMap<Board, readonly PositionClass[]>();

/** The class of a single peg in each hole, by Gaussian elimination. */
export function signaturesOf(board: Board): readonly PositionClass[] {
	const known = signaturesByBoard.get(board);
	if (known) return known;
	let signatures = holesOf(board).map(bit);
	for (const {from, over, into} of board.jumps) {
		const remainder = signatures[from] ^ signatures[over] ^ signatures[into];
		if (remainder === 0n) continue;
		const pivot = lowestBit(remainder);
		signatures = signatures.map(mask => (mask & pivot ? mask ^ remainder : mask));
	}
	signaturesByBoard.set(board, signatures);
	return signatures;
}

export function classOf(board: Board, position: Position): PositionClass {
	const signatures = signaturesOf(board);
	return position.reduce((sum, hole) => sum ^ signatures[hole], 0n);
}

/** The holes in which the class allows a game from `start` to leave its one last peg. */
export function possibleFinishes(board: Board, start: Position): Hole[] {
	const wanted = classOf(board, start);
	return holesOf(board).filter(hole => signaturesOf(board)[hole] === wanted);
}

/** Holes whose contents follow from the class and the contents of all the other holes. */
export const dependentHoles = (board: Board): Hole[] =>
	holesOf(board).filter(hole => signaturesOf(board)[hole] === bit(hole));
