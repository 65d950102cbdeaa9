import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {imageOf, symmetriesOf} from '../../rules/symmetry.js';
import type {Budget} from '../budget.js';
import {withinLimits, type Unknown} from '../outcome.js';
import {seededRandom} from '../random.js';
import {difficultyOf, steered, type Difficulty} from './difficulty.js';
import {generate, type Generated, type OutOfReach} from './generate.js';
import {winChance} from './win-chance.js';

export type Order = {
	/** Gives the board and the goal. */
	readonly base: Puzzle;
	readonly pegs: number;
	readonly seed: number;
	readonly difficulty?: Difficulty;
	readonly count?: number;
	/** With no difficulty, works out `winChance` all the same where that is cheap. */
	readonly isMeasured?: boolean;
};

export type Made = {
	readonly status: 'generated';
	readonly puzzle: Puzzle;
	/** Gives this puzzle when ordered alone. */
	readonly seed: number;
	readonly winChance?: number;
};

/** Why an order was not filled. Only `OutOfReach` can be a proof that it cannot be. */
export type Shortfall =
	| OutOfReach
	| Unknown
	| {readonly status: 'other-difficulty'; readonly nearest: number}
	| {readonly status: 'no-more'};

/** Seeds in a row that may give nothing new. */
const mostRepeats = 300;
const seedRange = 1e6;
/** A cap on memory, not on time, so that a seed's answer is always the same. */
const cheapBytes = 16 * 2 ** 20;

function cheapWinChance(puzzle: Puzzle, budget: Budget): number | undefined {
	const small = budget.slice(Infinity);
	small.reserve(Math.max(0, small.freeBytes - cheapBytes));
	const chance = withinLimits(() => winChance(puzzle, small));
	return typeof chance === 'number' ? chance : undefined;
}

function madeFrom(
	{base, pegs, difficulty}: Order,
	seed: number,
	budget: Budget,
	chances: Map<string, number>,
): Made | Shortfall {
	const grow = (from: number): Generated => budget.scoped(() => generate(base, pegs, from, budget));
	const grown = grow(seed);
	if (grown.status !== 'generated') return grown;
	// What can be played down to one peg meets any "at most".
	const puzzle = 'maxPegs' in base.goal ? {...grown.puzzle, goal: base.goal} : grown.puzzle;
	if (!difficulty) return {status: 'generated', puzzle, seed};

	const random = seededRandom(seed);
	function chanceFrom(start: Position): number {
		budget.check({task: `Looking for a puzzle that is ${difficulty}`, positions: chances.size});
		const chance = chances.get(start.join()) ?? winChance({...puzzle, start}, budget);
		chances.set(start.join(), chance);
		return chance;
	}
	function freshStart(): Position | undefined {
		const fresh = grow(random(seedRange));
		return fresh.status === 'generated' ? fresh.puzzle.start : undefined;
	}
	const family = {board: base.board, chanceFrom, freshStart};
	const {start, winChance: chance} = steered(family, puzzle.start, difficulty, random);
	return difficultyOf(chance) === difficulty
		? {status: 'generated', puzzle: {...puzzle, start}, seed, winChance: chance}
		: {status: 'other-difficulty', nearest: chance};
}

/**
 * Solvable puzzles whose starts differ under every symmetry of the board, then the reason if they
 * are too few. The first has the order's seed, which draws the seeds of the rest.
 */
export function* generateSet(
	order: Order,
	budgetForOne: () => Budget,
): Generator<Made | Shortfall> {
	const symmetries = symmetriesOf(order.base.board);
	const imagesOf = (start: Position): string[] => symmetries.map(it => imageOf(it, start).join());
	const random = seededRandom(order.seed);
	const chances = new Map<string, number>();
	const seen = new Set<string>();

	function another(budget: Budget): Made | Shortfall {
		if (seen.size === 0) return madeFrom(order, order.seed, budget, chances);
		for (let repeats = 0; repeats < mostRepeats; repeats++) {
			budget.checkLimits();
			const made = madeFrom(order, random(seedRange), budget, chances);
			if (made.status === 'generated' && !seen.has(made.puzzle.start.join())) return made;
		}
		return {status: 'no-more'};
	}

	for (let left = order.count ?? 1; left > 0; left--) {
		const budget = budgetForOne();
		const made = withinLimits(() => another(budget));
		if (made.status !== 'generated') return yield made;
		for (const image of imagesOf(made.puzzle.start)) seen.add(image);
		yield order.isMeasured && !order.difficulty
			? {...made, winChance: cheapWinChance(made.puzzle, budget)}
			: made;
	}
}
