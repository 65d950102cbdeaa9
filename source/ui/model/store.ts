import type {Puzzle} from '../../rules/puzzle.js';
import type {Keeper} from '../../saved/keeper.js';
import type {Strategy} from '../../search/watched/strategy.js';
import type {Notation} from '../../text/notation.js';
import type {Play} from './game.js';
import type {Route, Run, RunAnswer, ScreenKind} from './routes.js';
import type {Editor, Sketch} from './sketch.js';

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
