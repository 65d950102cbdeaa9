// What the app holds: a stack of screens, and what outlives them.
import type {Puzzle} from '../../rules/puzzle.js';
import type {Keeper} from '../../saved/keeper.js';
import type {Impossible, Solved, Unknown} from '../../search/index.js';
import type {Moment} from '../../search/watched/calls.js';
import type {Strategy} from '../../search/watched/strategy.js';
import type {WatchedSearch} from '../../search/watched/watched-search.js';
import type {Notation} from '../../text/notation.js';
import type {Names} from '../../text/phrases.js';
import type {CheckedTrace} from '../../text/trace/read-trace.js';
import type {Play} from './game.js';
import type {Editor, Sketch} from './sketch.js';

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

/** A line of a menu. Its note and its puzzle show while it has the pointer. */
export type MenuItem = {
	readonly label: string;
	readonly note?: string;
	readonly puzzle?: () => Puzzle;
	readonly choose: () => void;
	readonly remove?: () => void;
};

type KeyHelp = {readonly label: string; readonly help: string};

type Menu = {
	readonly title: string;
	readonly items: readonly MenuItem[];
	readonly first?: number;
	/** The board that stays on show. Without one it is a menu of boards, and each is previewed. */
	readonly beside?: Puzzle | 'drawing';
	readonly about?: string;
	/** For the items that have none of their own. */
	readonly note?: string;
};

export type Heading = {readonly title: string; readonly question: string};

/** What each screen is opened with. Whatever changes while it is open is its own state. */
export type ScreenProps = {
	setup: object;
	finish: object;
	strategy: {puzzle: Puzzle};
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
	menu: Menu;
	open: {file?: string};
	generate: object;
	editor: object;
	/** Without a `puzzle`, the drawing is on show. */
	save: {
		title: string;
		status: string;
		puzzle?: Puzzle;
		file?: string;
		content: () => string;
		onSaved: (file: string) => void;
	};
	help: {heading: Heading; about: string; keys: readonly KeyHelp[]; quit: () => void};
};

export type ScreenKind = keyof ScreenProps;

export type Route = {[Kind in ScreenKind]: {readonly kind: Kind} & ScreenProps[Kind]}[ScreenKind];

/** What outlives a screen. */
export type AppState = {
	/** The open screens. The last is on show. */
	readonly stack: ReadonlyArray<Route & {readonly id: number}>;
	readonly puzzle: Puzzle;
	/** The puzzle as the catalogue has it, until the user sets a goal. Its goal holds for its start alone. */
	readonly builtIn?: Puzzle;
	/** The file that the puzzle came from. */
	readonly file?: string;
	readonly notation: Notation;
	readonly strategy: Strategy;
	readonly maxMemory: number;
	/** The latest run on this puzzle that came to an end. */
	readonly run?: Run;
	/** Printed on quitting. */
	readonly lastAnswer?: RunAnswer;
	/** The game that was last left. */
	readonly game?: Play;
	readonly editor?: Editor;
	/** Unsaved drawings that the editor has moved on from. They too are printed on quitting. */
	readonly setAside: readonly Sketch[];
	/** Stands in the status line until the next key or screen. */
	readonly notice?: string;
	readonly hasQuit?: boolean;
};

/** Holds the state outside React, where it can still be read once the app has ended. */
export class Store {
	private readonly listeners = new Set<() => void>();
	private screensOpened = 0;

	constructor(
		public state: AppState,
		readonly saved: Keeper,
	) {}

	get top(): ScreenKind | undefined {
		return this.state.stack.at(-1)?.kind;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	set(change: Partial<AppState>): void {
		this.state = {...this.state, ...change};
		for (const listener of this.listeners) listener();
	}

	notify(notice: string | undefined): void {
		if (notice !== this.state.notice) this.set({notice});
	}

	push(route: Route): void {
		this.show([...this.state.stack, {...route, id: this.screensOpened++}]);
	}

	pop(): void {
		this.show(this.state.stack.slice(0, -1));
	}

	replace(route: Route): void {
		this.pop();
		this.push(route);
	}

	/** Pops for as long as one of these is on top. */
	popAll(...kinds: ScreenKind[]): void {
		while (this.top && kinds.includes(this.top)) this.pop();
	}

	popToFirst(): void {
		this.show(this.state.stack.slice(0, 1));
	}

	/** A notice was about the screen before, which a clock or a worker may end with no key pressed. */
	private show(stack: AppState['stack']): void {
		this.set({stack, notice: undefined});
	}
}
