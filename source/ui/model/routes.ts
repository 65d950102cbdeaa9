// The screens, and what they are opened with.
import type {Puzzle} from '../../rules/puzzle.js';
import type {Impossible, Solved, Unknown} from '../../search/index.js';
import type {Moment} from '../../search/watched/calls.js';
import type {WatchedSearch} from '../../search/watched/watched-search.js';
import type {Names} from '../../text/phrases.js';
import type {CheckedTrace} from '../../text/trace/read-trace.js';
import type {Play} from './game.js';

export type FastFinder = 'fast solver' | 'fewest moves' | 'fewest pegs' | 'packs';
export type Finder = FastFinder | 'recursion' | 'game tree' | 'saved work';

export type RunAnswer = {
	readonly run: Run;
	/** With the goal that this answer was asked for, which `b` tightens. */
	readonly puzzle: Puzzle;
	readonly solution: Solved;
	readonly finder: Finder;
	/** Where the recursion had come to by then. */
	readonly moment: Moment;
};

/** One search with its answers. It is changed in place, so that no screen can ask it an outdated question. */
export type Run = {
	readonly puzzle: Puzzle;
	readonly search: WatchedSearch;
	readonly answers: RunAnswer[];
	/** Whether the fast solver had to take the latest question over. */
	wasHandedOver?: boolean;
	/** Set when the latest question found no solution. */
	failure?: Impossible | Unknown;
};

/** A line of a menu of boards. Its note and its puzzle show while it has the pointer. */
export type BoardItem = {
	readonly label: string;
	readonly note: string;
	readonly puzzle?: () => Puzzle;
	readonly choose: () => void;
	readonly remove?: () => void;
};

export type Heading = {readonly title: string; readonly question: string};

/** What each screen is opened with. Whatever changes while it is open is its own state. */
export type ScreenProps = {
	setup: object;
	'max-pegs': object;
	finish: object;
	strategy: {puzzle: Puzzle; onChoose?: () => void};
	/** With an `answer`, it looks back over the search that found it. */
	search: {run: Run; isPaused?: boolean; answer?: RunAnswer};
	trace: {puzzle: Puzzle; trace: CheckedTrace};
	'go-to-call': {names: Names; puzzle: Puzzle; now: Moment; onGo: (call: number) => void};
	working: {run: Run; finder: FastFinder};
	result: {run: Run};
	dual: {answer: RunAnswer};
	/** With a `row` it opens paused on that jump. `onLeave` hears where it was left. */
	replay: {answer: RunAnswer; isDual?: boolean; row?: number; onLeave?: (row: number) => void};
	analysis: {puzzle: Puzzle};
	'game-tree': {puzzle: Puzzle; isCountable: boolean};
	play: {game: Play};
	boards: {title: string; items: readonly BoardItem[]; first?: number};
	open: {file?: string};
	generate: object;
	editor: object;
	blank: object;
	quit: object;
	save: {thenQuit?: boolean};
	export: {puzzle: Puzzle; file: string; sheet: () => string};
	help: {heading: Heading; about: string; keys: ReadonlyMap<string, string>; quit: () => void};
};

export type ScreenKind = keyof ScreenProps;

export type Route = {[Kind in ScreenKind]: {readonly kind: Kind} & ScreenProps[Kind]}[ScreenKind];
