// `pegwise/rules`: the part of the library that needs nothing of Node, and so runs in a browser.

export {
	cataloguePuzzle,
	dual,
	formatHole,
	formatPuzzle,
	formatSolution,
	legalJumps,
	makeJump,
	parseHole,
	parsePuzzle,
	verify,
	verifyTrace,
	watch,
	type ParseOptions,
} from './puzzles.js';
export {InputError} from '../text/input-error.js';

export type {Board, Hole, Jump} from '../rules/board.js';
export type {Cell, Lattice} from '../rules/lattice.js';
export type {Position} from '../rules/position.js';
export type {Goal, Puzzle} from '../rules/puzzle.js';
export type {Solution, Verdict} from '../rules/solution.js';
export type {Strategy, WatchOptions} from '../search/watched/strategy.js';
export type {WatchStep} from '../search/watched/watch.js';
export type {Reading} from '../text/boards/parse-puzzle.js';
export type {CatalogueName} from '../text/catalogue.js';
export type {ErrorCode} from '../text/input-error.js';
export type {Notation} from '../text/notation.js';
export type {TraceSummary} from '../text/trace/summary.js';
