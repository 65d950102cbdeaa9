// The library. Whatever is exported here has to keep working in every later release.
import {checked} from './jobs/checked.js';
import type {Jump} from './rules/board.js';
import type {Puzzle} from './rules/puzzle.js';
import {verify as verifyJumps, type Verdict} from './rules/solution.js';
import {watch as watchSearch, type WatchStep} from './search/watched/watch.js';
import {parseJumps} from './text/moves/parse-jumps.js';
import type {Notation} from './text/notation.js';

export {
	analyse,
	count,
	fewestMoves,
	fewestPegs,
	mostPegs,
	solutions,
	solve,
} from './jobs/library.js';
export {dual} from './rules/solution.js';
export {formatPuzzle} from './text/boards/format-puzzle.js';
export {parsePuzzle} from './text/boards/parse-puzzle.js';
export {cataloguePuzzle} from './text/catalogue.js';
export {InputError} from './text/input-error.js';

export type {SearchOptions} from './jobs/library.js';
export type {Board, Hole, Jump} from './rules/board.js';
export type {Position} from './rules/position.js';
export type {Goal, Puzzle} from './rules/puzzle.js';
export type {Solution, Verdict} from './rules/solution.js';
export type {Progress} from './search/budget.js';
export type {Outcome} from './search/outcome.js';
export type {WatchStep} from './search/watched/watch.js';

/** Steps through the textbook recursion. Going on after a solution looks for a better one. */
export const watch = (puzzle: Puzzle): Generator<WatchStep, void, void> =>
	watchSearch(checked(puzzle));

/** Replays jumps, given as objects or as text such as `3-0 5-3`, and says what they amount to. */
export function verify(
	puzzle: Puzzle,
	jumps: readonly Jump[] | string,
	notation: Notation = 'index0',
): Verdict {
	const valid = checked(puzzle);
	return verifyJumps(
		valid,
		typeof jumps === 'string' ? parseJumps(valid.board, jumps, notation) : jumps,
	);
}
