import type {Board} from '../../rules/board.js';
import {complement, legalJumps, makeJump, undoJump, type Position} from '../../rules/position.js';
import {pick, shuffled, type Random} from '../random.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

export const difficulties: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** The least chance of a random win that each of the easier bands takes. */
const [leastEasy, leastMedium] = [1 / 100, 1 / 1000];

export function difficultyOf(chance: number): Difficulty {
	if (chance >= leastEasy) return 'easy';
	return chance >= leastMedium ? 'medium' : 'hard';
}

/** By what factor a chance lies outside a band: 1 within it. */
function missOf(chance: number, wanted: Difficulty): number {
	const [least, most] = {
		easy: [leastEasy, 1],
		medium: [leastMedium, leastEasy],
		hard: [0, leastMedium],
	}[wanted];
	return Math.max(1, least / chance, chance / most);
}

export type Measured = {readonly start: Position; readonly winChance: number};

/** What steering needs to know of the puzzles of one board, goal and number of pegs. */
export type Family = {
	readonly board: Board;
	readonly chanceFrom: (start: Position) => number;
	/** A solvable start, unrelated to those before it. */
	readonly freshStart: () => Position | undefined;
};

/** Variations tried before giving up, and tried in vain before starting afresh. */
const mostTries = 3000;
const patience = 100;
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
 * Varies a solvable start, keeping each change that leaves it solvable and brings it nearer to the
 * band. Gives the first in the band or, when the tries are spent, the nearest.
 */
export function steered(
	{board, chanceFrom, freshStart}: Family,
	first: Position,
	wanted: Difficulty,
	random: Random,
): Measured {
	const isNearer = (a: Measured, b: Measured): boolean =>
		missOf(a.winChance, wanted) < missOf(b.winChance, wanted);
	let current = {start: first, winChance: chanceFrom(first)};
	let best = current;
	for (let tries = 0, inVain = 0; tries < mostTries; tries++, inVain++) {
		if (difficultyOf(best.winChance) === wanted) break;
		const isStuck = inVain >= patience;
		const start = isStuck ? freshStart() : varied(board, current.start, random);
		const next = start && {start, winChance: chanceFrom(start)};
		if (!next || next.winChance === 0) continue;
		if (isStuck || isNearer(next, current)) [current, inVain] = [next, 0];
		if (isNearer(next, best) || difficultyOf(next.winChance) === wanted) best = next;
	}
	return best;
}
