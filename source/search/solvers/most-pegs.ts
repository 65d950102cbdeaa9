import type {Puzzle} from '../../rules/puzzle.js';
import {stuckSoon} from '../beam/stuck.js';
import type {Budget} from '../budget.js';
import {solvedBy, withinLimits, type Solved} from '../outcome.js';
import {finishedBefore} from '../sweep/reading/dead-end.js';
import type {Shortcuts} from '../sweep/shortcuts.js';

/** The worst finished game, whatever the puzzle's goal. */
export function mostPegs(given: Puzzle, budget: Budget, shortcuts?: Shortcuts): Solved {
	const puzzle = {...given, goal: {maxPegs: given.start.length}};
	const found = stuckSoon(puzzle);
	const proved = withinLimits(
		() => finishedBefore(found.length, puzzle, budget, shortcuts) ?? found,
	);
	const optimal = Array.isArray(proved);
	return {...solvedBy(puzzle, optimal ? proved : found), optimal};
}
