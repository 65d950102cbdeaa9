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

/** Holes that every jump meets twice or not at all, so that the pegs in them stay odd or stay even. */
export type Witness = readonly Hole[];

export const pegsIn = (witness: Witness, position: Position): number =>
	position.filter(hole => witness.includes(hole)).length;

/** One for each bit of the class: two positions are in the same class when they agree in all. */
export const witnessesOf = (board: Board): Witness[] =>
	dependentHoles(board).map(dependent =>
		holesOf(board).filter(hole => signaturesOf(board)[hole] & bit(dependent)),
	);

/** A few small witnesses that tell each of the ends from the start; nothing if one is in its class. */
export function witnessesAgainst(
	board: Board,
	start: Position,
	ends: readonly Position[],
): Witness[] | undefined {
	const smallestFirst = witnessesOf(board).sort((a, b) => a.length - b.length);
	const agreeing = (witness: Witness, positions: readonly Position[]): Position[] => {
		const parity = pegsIn(witness, start) % 2;
		return positions.filter(position => pegsIn(witness, position) % 2 === parity);
	};
	const chosen: Witness[] = [];
	for (let left = ends; left.length > 0;) {
		const [best] = smallestFirst
			.map(witness => ({witness, rest: agreeing(witness, left)}))
			.filter(({rest}) => rest.length < left.length)
			.sort((a, b) => a.rest.length - b.rest.length);
		if (!best) return undefined;
		chosen.push(best.witness);
		left = best.rest;
	}
	return chosen;
}
