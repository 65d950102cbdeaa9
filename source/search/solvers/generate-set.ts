import {atOrigin, cellKey, inReadingOrder} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {imageOf, orientations, symmetriesOf} from '../../rules/symmetry.js';
import type {Budget} from '../budget.js';
import {withinLimits, type Unknown} from '../outcome.js';
import {seededRandom} from '../random.js';
import {findDistinct} from '../sweep/reading/distinct.js';
import {chanceToWin} from '../sweep/reading/count.js';
import {readWinning, type Winning} from '../sweep/winning.js';
import {winChance} from './count.js';
import {difficultyOf, missOf, type Difficulty} from './difficulty.js';
import {generate, type Generated, type OutOfReach} from './generate.js';
import {steered, type Rated} from './vary.js';

export type Order = {
	/** Gives the board and the goal. */
	readonly base: Puzzle;
	readonly pegs: number;
	readonly seed: number;
	readonly difficulty?: Difficulty;
	/** Exactly one solution, but for the order of its jumps. */
	readonly unique?: boolean;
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
	| {readonly status: 'not-unique'; readonly nearest: number}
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

/** Only what the order asks about is worked out. The rest is taken as 1. */
type Rating = Rated & {readonly chance: number; readonly distinct: number};

function ratingOf({difficulty, unique}: Order, winning: Winning): Rating | undefined {
	if (winning.levels.length === 0) return undefined;
	const chance = difficulty ? chanceToWin(winning) : 1;
	const distinct = unique ? findDistinct(winning).size : 1;
	const miss = distinct * (difficulty ? missOf(chance, difficulty) : 1);
	const fits = distinct === 1 && (!difficulty || difficultyOf(chance) === difficulty);
	return {start: winning.puzzle.start, miss, fits, chance, distinct};
}

function madeFrom(
	order: Order,
	seed: number,
	budget: Budget,
	ratings: Map<string, Rating | undefined>,
): Made | Shortfall {
	const {base, pegs, difficulty, unique} = order;
	const grow = (from: number): Generated => budget.scoped(() => generate(base, pegs, from, budget));
	const grown = grow(seed);
	if (grown.status !== 'generated') return grown;
	const {puzzle} = grown;
	if (!difficulty && !unique) return {status: 'generated', puzzle, seed};

	const random = seededRandom(seed);
	function rate(start: Position): Rating | undefined {
		budget.check({task: 'Looking for a puzzle that fits', positions: ratings.size});
		const key = start.join();
		if (!ratings.has(key))
			ratings.set(
				key,
				readWinning({...puzzle, start}, budget, winning => ratingOf(order, winning)),
			);
		return ratings.get(key);
	}
	function freshStart(): Position | undefined {
		const fresh = grow(random(seedRange));
		return fresh.status === 'generated' ? fresh.puzzle.start : undefined;
	}
	const family = {board: base.board, rate, freshStart};
	const {start, fits, chance, distinct} = steered(family, rate(puzzle.start) as Rating, random);
	if (distinct > 1) return {status: 'not-unique', nearest: distinct};
	if (!fits) return {status: 'other-difficulty', nearest: chance};
	return {
		status: 'generated',
		puzzle: {...puzzle, start},
		seed,
		...(difficulty && {winChance: chance}),
	};
}

/** A text that two starts share when one is a copy of the other. */
function likeness({board, start, goal}: Puzzle): string {
	// With no hole to finish in, a figure is much the same puzzle wherever it stands.
	const copies =
		'maxPegs' in goal
			? orientations(
					board.lattice,
					start.map(hole => board.cells[hole]),
				).map(shape => atOrigin(shape).sort(inReadingOrder).map(cellKey))
			: symmetriesOf(board).map(symmetry => imageOf(symmetry, start));
	return copies.map(copy => copy.join(' ')).sort()[0];
}

/**
 * Solvable puzzles whose starts are no copies of one another, then the reason if they
 * are too few. The first has the order's seed, which draws the seeds of the rest.
 */
export function* generateSet(
	order: Order,
	budgetForOne: () => Budget,
): Generator<Made | Shortfall> {
	const random = seededRandom(order.seed);
	const ratings = new Map<string, Rating | undefined>();
	const seen = new Set<string>();

	function another(budget: Budget): Made | Shortfall {
		if (seen.size === 0) return madeFrom(order, order.seed, budget, ratings);
		for (let repeats = 0; repeats < mostRepeats; repeats++) {
			budget.checkLimits();
			const made = madeFrom(order, random(seedRange), budget, ratings);
			if (made.status === 'generated' && !seen.has(likeness(made.puzzle))) return made;
		}
		return {status: 'no-more'};
	}

	for (let left = order.count ?? 1; left > 0; left--) {
		const budget = budgetForOne();
		const made = withinLimits(() => another(budget));
		if (made.status !== 'generated') return yield made;
		seen.add(likeness(made.puzzle));
		yield order.isMeasured && !order.difficulty
			? {...made, winChance: cheapWinChance(made.puzzle, budget)}
			: made;
	}
}
