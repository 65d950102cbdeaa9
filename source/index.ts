// The library. Whatever is exported here has to keep working in every later release.
export {dual, formatPuzzle, parsePuzzle, verify, watch} from './library/puzzles.js';
export {
	analyse,
	count,
	fewestMoves,
	fewestPegs,
	mostPegs,
	solutions,
	solve,
} from './library/searches.js';
export {cataloguePuzzle} from './text/catalogue.js';
export {InputError} from './text/input-error.js';

export type {SearchOptions} from './library/searches.js';
export type {Board, Hole, Jump} from './rules/board.js';
export type {Position} from './rules/position.js';
export type {Goal, Puzzle} from './rules/puzzle.js';
export type {Solution, Verdict} from './rules/solution.js';
export type {Outcome, Progress} from './search/index.js';
export type {WatchStep} from './search/watched/watch.js';
