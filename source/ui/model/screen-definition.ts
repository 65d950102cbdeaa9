import type {Size} from '../draw/text.js';
import type {App, Screen} from './state.js';

/** One row of a key table, which drives the input handler, the key bar and the help alike. */
export type Binding<S extends Screen = Screen> = {
	readonly keys: readonly string[] | ((key: string) => boolean);
	/** The keys as the bar shows them. */
	readonly label: string;
	/** A word or two for the bar. A binding without one is only in the help. */
	readonly name?: string;
	readonly help: string;
	/** While this is false, the binding does not exist. */
	when?(app: App<S>): boolean;
	/** Why the key cannot work yet. It stays on the bar, dimmed, and a press shows the reason. */
	obstacle?(app: App<S>): string | undefined;
	/** A menu's own keys have none: the menu component handles them. */
	press?(app: App<S>, key: string): App;
};

export type Menu = {
	readonly labels: readonly string[];
	readonly initial: number;
	readonly choose: (app: App, index: number) => App;
	readonly highlight?: (app: App, index: number) => App;
};

export type Pane = {
	readonly title: string;
	readonly draw: (size: Size) => string[];
	/** Sizes at which the content shows whole, the best first. */
	readonly wants?: readonly Size[];
};

export type MenuPane = {readonly title: string; readonly menu: Menu};

export type View = {
	/** Replace the two halves of the header, which otherwise describe the puzzle. */
	readonly title?: string;
	readonly question?: string;
	readonly main: Pane;
	readonly side: Pane | MenuPane;
	/** Shown under the side pane in a large terminal. */
	readonly extra?: Pane;
	readonly status: string;
	/** How many rows the status may wrap to. */
	readonly statusRows?: number;
};

export type TaskContext<S extends Screen> = {
	/** Aborted once the state no longer asks for the task. */
	readonly signal: AbortSignal;
	/** Does nothing after the abort, so a late reply never reaches a newer question. */
	readonly update: (change: (app: App<S>) => App) => void;
};

/** Something impure that a state needs done: a clock, a search in a worker, a file. */
export type Task<S extends Screen = Screen> = {
	/** The task goes on for as long as the state asks for one with the same identity. */
	readonly identity: readonly unknown[];
	start(context: TaskContext<S>): void;
};

/** A screen is data and pure functions of the state. */
export type ScreenDefinition<S extends Screen = Screen> = {
	/** What the screen is for, as the help explains it. */
	readonly about: string;
	readonly keys: ReadonlyArray<Binding<S>>;
	view(app: App<S>): View;
	tasks?(app: App<S>): Array<Task<S>>;
};
