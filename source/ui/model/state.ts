import type {Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import type {Impossible, Solved, Unknown} from '../../search/outcome.js';
import type {Tape} from '../../search/watched/tape.js';
import type {WatchedSearch} from '../../search/watched/watched-search.js';
import type {Notation} from '../../text/notation.js';
import type {Cursor} from './cursor.js';
import type {History} from './history.js';
import type {Pace} from './pace.js';
import type {Turn} from './turns.js';

export type Setup = {readonly kind: 'setup'};
export type MaxPegsMenu = {readonly kind: 'max-pegs'};
export type FinishPicker = {readonly kind: 'finish'; readonly cursor: Cursor};

export type Search = {
	readonly kind: 'search';
	readonly run: Run;
	readonly tape: Tape;
	/** The number of the step on show. */
	readonly at: number;
	readonly mode: 'running' | 'paused' | 'skipping';
	readonly pace: Pace;
};

export type Result = {readonly kind: 'result'; readonly run: Run; readonly row?: number};
export type Dual = {readonly kind: 'dual'; readonly run: Run; readonly row?: number};

export type Replay = {
	readonly kind: 'replay';
	readonly of: Result | Dual;
	readonly turns: History<Turn>;
	readonly isPlaying: boolean;
	readonly jumpsPerSecond: number;
};

export type Screen = Setup | MaxPegsMenu | FinishPicker | Search | Result | Dual | Replay;

export type Finder = 'recursion' | 'fast solver' | 'fewest moves';

/** One search and the answers that it has given, from the first question to the latest. */
export type Run = {
	readonly puzzle: Puzzle;
	readonly search: WatchedSearch;
	readonly solutions: readonly Solved[];
	/** Who answered the latest question. */
	readonly finder: Finder;
	/** Set when the latest question found no solution. */
	readonly failure?: Impossible | Unknown;
	/** Where esc leads from the result. */
	readonly origin: Screen;
};

/** The whole state of the app. */
export type App<S extends Screen = Screen> = {
	readonly screen: S;
	readonly puzzle: Puzzle;
	/** The goal came with the puzzle, so it goes when the empty hole moves. */
	readonly hasOwnGoal: boolean;
	readonly notation: Notation;
	readonly cursor: Cursor;
	/** The latest run on this puzzle that came to an answer. */
	readonly run?: Run;
	/** Printed on quitting. */
	readonly lastSolution?: {readonly puzzle: Puzzle; readonly solution: Solution};
	/** The page of the help, while it is open. */
	readonly helpPage?: number;
	/** Stands in the status line until the next key. */
	readonly notice?: string;
	readonly hasQuit?: boolean;
};

/** Changes part of the screen that is showing. */
export const amend = <S extends Screen>(app: App<S>, change: Partial<S>): App<S> => ({
	...app,
	screen: {...app.screen, ...change},
});

export const show = <S extends Screen>(app: App, screen: S): App<S> => ({...app, screen});
