import type {Puzzle} from '../../rules/puzzle.js';
import {stuckSoon} from '../beam/stuck.js';
import type {Budget} from '../budget.js';
import {solvedBy, withinLimits, type Solved} from '../outcome.js';
import {finishedBefore} from '../sweep/reading/lines.js';
import type {SweepOptions} from '../sweep/sweep.js';
import {sweepFor} from '../sweep/winning.js';

/** The worst finished game, whatever the puzzle's goal. */
export function mostPegs(given: Puzzle, budget: Budget, options?: SweepOptions): Solved {
	const puzzle = {...given, goal: {maxPegs: given.start.length}};
	const found = stuckSoon(puzzle);
	const sweep = sweepFor(puzzle, budget, options);
	const proved = withinLimits(
		() => sweep.closeAfter(() => finishedBefore(found.length, puzzle, sweep)) ?? found,
	);
	const optimal = Array.isArray(proved);
	return {...solvedBy(puzzle, optimal ? proved : found), optimal};
}
