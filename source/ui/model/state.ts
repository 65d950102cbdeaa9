import type {Bookmark, CoachSetting, SavedProgress} from '../../jobs/progress/progress.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import type {
	Analysis as TreeAnalysis,
	Count,
	Impossible,
	Judgement,
	Progress,
	SolutionsBehind,
	Solved,
	StrategyCost,
	Unknown,
} from '../../search/index.js';
import type {Moment} from '../../search/watched/calls.js';
import type {Strategy} from '../../search/watched/strategy.js';
import type {Stop, Tape} from '../../search/watched/tape.js';
import type {WatchedSearch} from '../../search/watched/watched-search.js';
import type {Challenge} from '../../text/challenges.js';
import type {Notation} from '../../text/notation.js';
import type {Cursor} from './cursor.js';
import type {History} from './history.js';
import type {Pace} from './pace.js';
import type {Turn} from './turns.js';
import type {Board, Hole, Jump} from '../../rules/board.js';
import type {Cell} from '../../rules/lattice.js';
import type {Layer, Sketch} from './sketch.js';

/** A menu, and the item under its pointer. */
export type MenuState = {readonly highlighted: number};

export type Setup = {readonly kind: 'setup'};
export type MaxPegsMenu = MenuState & {readonly kind: 'max-pegs'};
export type FinishPicker = {readonly kind: 'finish'; readonly cursor: Cursor};

export type Search = {
	readonly kind: 'search';
	readonly run: Run;
	readonly tape: Tape;
	/** The moment on show. */
	readonly now: Moment;
	/** A stop, while it runs straight there. */
	readonly mode: 'running' | 'paused' | 'skipping' | Stop;
	readonly pace: Pace;
	/** The row of the stack whose call is looked at, when that is not the active one. */
	readonly frame?: number;
	readonly showsTree?: boolean;
};

export type CallPrompt = Entry & {readonly kind: 'go-to-call'; readonly search: Search};

export type StrategyMenu = MenuState & {
	readonly kind: 'strategy';
	readonly puzzle: Puzzle;
	readonly costs: readonly StrategyCost[];
	readonly origin: Screen;
};

/** A worker has the question. */
export type Working = {
	readonly kind: 'working';
	readonly run: Run;
	readonly finder: Exclude<Finder, 'recursion' | 'saved progress'>;
	readonly progress?: Progress;
	readonly best?: Solved;
};

/** `row` is the jump under the pointer, or else the page of one `part` of a proof. */
export type Result = {
	readonly kind: 'result';
	readonly run: Run;
	readonly row?: number;
	readonly part?: number;
};
export type Dual = {readonly kind: 'dual'; readonly run: Run; readonly row?: number};

export type Replay = {
	readonly kind: 'replay';
	readonly of: Result | Dual;
	readonly turns: History<Turn>;
	readonly isPlaying: boolean;
	readonly jumpsPerSecond: number;
};

export type Analysis = {
	readonly kind: 'analysis';
	readonly puzzle: Puzzle;
	readonly known: Partial<TreeAnalysis>;
	readonly progress?: Progress;
	readonly stop?: Unknown;
	readonly page: number;
};

export type Play = {
	readonly kind: 'play';
	readonly puzzle: Puzzle;
	readonly turns: History<Turn>;
	readonly cursor: Cursor;
	readonly picked?: Hole;
	readonly challenge?: Challenge;
	readonly coach: CoachSetting;
	readonly wantsHint: boolean;
	/** The hint that was given for this position, and how many have been in the whole game. */
	readonly hint?: Jump;
	readonly hints: number;
	/** Whether the board shows why the game is lost, once the user has had a say in that. */
	readonly showsReason?: boolean;
	/** Whether a position can be won, by its key, as far as the fast solver has got. */
	readonly judgements: ReadonlyMap<string, Judgement>;
	/** Knows every position, once the sweep is done. Null if the sweep does not fit. */
	readonly behind?: SolutionsBehind | null;
	/** The best finished game from the start. */
	readonly best?: Solved | Unknown;
	readonly origin: Screen;
};

/** A line of a menu of boards. Its note and its puzzle show while it has the pointer. */
export type Row = {
	readonly label: string;
	readonly note: string;
	readonly puzzle?: () => Puzzle;
	readonly choose: (app: App) => App;
};

export type BoardMenu = MenuState & {
	readonly kind: 'boards';
	readonly title: string;
	readonly rows: readonly Row[];
	readonly back: Screen;
};

/** The text on either side of the cursor. */
export type Line = readonly [before: string, after: string];

/** A line being typed. Its screen acts on it once it is submitted. */
export type Entry = {
	readonly line: Line;
	readonly isSubmitted?: boolean;
	/** For a file that exists. The permission is for one try. */
	readonly overwrite?: 'asking' | 'allowed';
	readonly error?: string;
	/** Which of the files that the line could mean has the pointer. */
	readonly match?: number;
};

export type OpenPrompt = Entry & {readonly kind: 'open'};
export type GeneratePrompt = Entry & {readonly kind: 'generate'};

export type Editor = {
	readonly kind: 'editor';
	readonly sketches: History<Sketch>;
	/** The sketch that it would be no loss to drop. */
	readonly saved: Sketch;
	/** Whether that sketch was written to the file, rather than just started from. */
	readonly isSaved?: boolean;
	readonly file?: string;
	readonly cursor: Cell;
	readonly layer: Layer;
	/** The sketch as the mouse last left it. While it is the present one, a drag goes on with it. */
	readonly dragged?: Sketch;
};

export type BlankMenu = MenuState & {readonly kind: 'blank'; readonly editor: Editor};
export type QuitMenu = MenuState & {readonly kind: 'quit'; readonly editor: Editor};

export type SavePrompt = Entry & {
	readonly kind: 'save';
	readonly editor: Editor;
	readonly thenQuit?: boolean;
};

export type ExportPrompt = Entry & {
	readonly kind: 'export';
	readonly of: Result | Dual | Replay | Play;
};

export type Screen =
	| Setup
	| MaxPegsMenu
	| FinishPicker
	| Search
	| CallPrompt
	| StrategyMenu
	| Working
	| Result
	| Dual
	| Replay
	| Analysis
	| Play
	| BoardMenu
	| OpenPrompt
	| GeneratePrompt
	| Editor
	| BlankMenu
	| QuitMenu
	| SavePrompt
	| ExportPrompt;

export type Finder =
	'recursion' | 'fast solver' | 'fewest moves' | 'fewest pegs' | 'saved progress';

/** One search and the answers that it has given, from the first question to the latest. */
export type Run = {
	readonly puzzle: Puzzle;
	readonly search: WatchedSearch;
	readonly solutions: readonly Solved[];
	/** Who found the latest solution, and how many calls the recursion had made by then. */
	readonly finder: Finder;
	readonly calls: number;
	/** Whether the fast solver had to take the latest question over. */
	readonly wasHandedOver?: boolean;
	/** Set when the latest question found no solution. */
	readonly failure?: Impossible | Unknown;
	/** Where esc leads from the result. */
	readonly origin: Screen;
};

/** The whole state of the app. */
export type App<S extends Screen = Screen> = {
	readonly screen: S;
	readonly puzzle: Puzzle;
	/** The goal came from the catalogue, so it goes when the empty hole moves. */
	readonly hasCatalogueGoal: boolean;
	/** The file that the puzzle came from. */
	readonly file?: string;
	readonly notation: Notation;
	readonly strategy: Strategy;
	readonly maxMemory: number;
	readonly cursor: Cursor;
	/** The latest run on this puzzle that came to an answer. */
	readonly run?: Run;
	/** Printed on quitting. */
	readonly lastSolution?: {readonly puzzle: Puzzle; readonly solution: Solution};
	/** The game that was last left. */
	readonly game?: Play;
	/** The editor as it was left, and the puzzle that was showing then. */
	readonly draft?: {readonly editor: Editor; readonly puzzle: Puzzle};
	/** Unsaved drawings that the editor has moved on from. They too are printed on quitting. */
	readonly setAside: readonly Sketch[];
	readonly progress: SavedProgress;
	/** The latest bookmark that this sitting made of each game, solution, drawing and board. */
	readonly marked: ReadonlyMap<unknown, Bookmark | undefined>;
	/** For a small board, the one-peg solutions from each empty hole. */
	readonly startCounts?: {readonly board: Board; readonly counts: readonly Count[]};
	/** The page of the help, while it is open. */
	readonly helpPage?: number;
	/** Stands in the status line until the next key or screen. */
	readonly notice?: string;
	readonly hasQuit?: boolean;
};

/** Changes part of the screen that is showing. */
export const amend = <S extends Screen>(app: App<S>, change: Partial<S>): App<S> => ({
	...app,
	screen: {...app.screen, ...change},
});

/** A notice was about the screen before, which a clock or a worker may end with no key pressed. */
export const show = <S extends Screen>(app: App, screen: S): App<S> => ({
	...app,
	screen,
	notice: undefined,
});

export const behindMenu = (screen: Screen): Screen =>
	screen.kind === 'boards' ? screen.back : screen;
