// Hill climbing among the starts of one board, goal and number of pegs.
import type {Board} from '../../rules/board.js';
import {complement, legalJumps, makeJump, undoJump, type Position} from '../../rules/position.js';
import {pick, shuffled, type Random} from '../random.js';

/** A solvable start, held against what is wanted. */
export type Rated = {
	readonly start: Position;
	/** How far it is from that. */
	readonly miss: number;
	readonly fits: boolean;
};

export type Variations<Rating extends Rated> = {
	readonly board: Board;
	/** Nothing, if the start has no solution. */
	readonly rate: (start: Position) => Rating | undefined;
	/** A solvable start, unrelated to those before it. */
	readonly freshStart: () => Position | undefined;
};

const mostTries = 3000;
/** After so many variations that bring it no nearer, it starts afresh. */
const mostInVain = 100;
const mostJumpsVaried = 3;

/** Makes a few random jumps and takes as many back, in any order: the pegs keep their number and class. */
function varied(board: Board, start: Position, random: Random): Position | undefined {
	const steps = Array.from({length: 2 * (1 + random(mostJumpsVaried))}, (_, index) => index % 2);
	let position = start;
	for (const isBack of shuffled(steps, random)) {
		const choices = legalJumps(board, isBack ? complement(board, position) : position);
		if (choices.length === 0) return undefined;
		position = (isBack ? undoJump : makeJump)(position, pick(choices, random));
	}
	return position;
}

/**
 * Varies a start, keeping each change that leaves it solvable and brings it nearer to what is
 * wanted. Gives the first that fits or, when the tries are spent, the nearest.
 */
export function steered<Rating extends Rated>(
	{board, rate, freshStart}: Variations<Rating>,
	first: Rating,
	random: Random,
): Rating {
	let current = first;
	let best = first;
	for (let tries = 0, inVain = 0; tries < mostTries && !best.fits; tries++, inVain++) {
		const isStuck = inVain >= mostInVain;
		const start = isStuck ? freshStart() : varied(board, current.start, random);
		const next = start && rate(start);
		if (!next) continue;
		if (isStuck || next.miss < current.miss) {
			current = next;
			inVain = 0;
		}
		if (next.miss < best.miss || next.fits) best = next;
	}
	return best;
}
