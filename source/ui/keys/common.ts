import {clamp} from '../model/clamp.js';
import type {Direction} from '../model/cursor.js';
import {latestOf, replay, searchForBetter} from '../model/navigation.js';
import type {Binding} from './binding.js';
import {amend, show, type App, type Dual, type Result, type Screen} from '../model/state.js';
import {canRedo, canUndo, type History} from '../model/history.js';

const directions: Readonly<Record<string, Direction>> = {
	right: 'right',
	down: 'down',
	left: 'left',
	up: 'up',
	'ctrl-left': 'left',
	'ctrl-right': 'right',
	k: 'up',
	j: 'down',
	h: 'left',
	l: 'right',
};

const keysFor = (...wanted: Direction[]): string[] =>
	Object.keys(directions).filter(key => wanted.includes(directions[key]));

const isBackwards = (key: string): boolean => ['up', 'left'].includes(directions[key]);

export const arrowKeys = <S extends Screen>(
	help: string,
	move: (app: App<S>, direction: Direction) => App,
): Binding<S> => ({
	keys: Object.keys(directions),
	label: '←↑↓→',
	name: 'move',
	help: `${help} (also h j k l)`,
	press: (app, key) => move(app, directions[key]),
});

export const stepKeys = <S extends Screen>(step: (app: App<S>, by: number) => App): Binding<S> => ({
	keys: keysFor('left', 'right'),
	label: '←→',
	name: 'step',
	wheel: ['left', 'right'],
	help: 'One step back or forward',
	press: (app, key) => step(app, isBackwards(key) ? -1 : 1),
});

export const pageKeys = <S extends Screen>(turn: (app: App<S>, by: number) => App): Binding<S> => ({
	keys: keysFor('up', 'down'),
	label: '↑↓',
	name: 'page',
	wheel: ['up', 'down'],
	help: 'Turn the page, when there is more than one',
	press: (app, key) => turn(app, isBackwards(key) ? -1 : 1),
});

export const jumpListKeys: Binding<Result | Dual> = {
	...pageKeys((app, by) => {
		const {row, run} = app.screen;
		const last = latestOf(run).jumps.length - 1;
		return amend(app, {row: row === undefined ? (by > 0 ? 0 : last) : clamp(row + by, 0, last)});
	}),
	name: 'browse',
	help: 'Go through the list; the board shows the jump under the pointer',
	when: ({screen}) => Boolean(screen.run.solutions.at(-1)?.jumps.length),
};

export const speedKeys = <S extends Screen>(
	shift: (app: App<S>, by: number) => App,
): Binding<S> => ({
	keys: ['+', '=', '-', '_'],
	label: '+-',
	name: 'speed',
	help: 'Faster or slower',
	press: (app, key) => shift(app, '+='.includes(key) ? 1 : -1),
});

/** Space, under the name that says what it will do. */
export const pauseKeys = <S extends Screen>(
	isRunning: (app: App<S>) => boolean,
	setRunning: (app: App<S>, running: boolean) => App,
): Array<Binding<S>> =>
	[true, false].map(running => ({
		keys: [' '],
		label: 'space',
		name: running ? 'pause' : 'go on',
		help: 'Pause, or go on',
		when: app => isRunning(app) === running,
		press: app => setRunning(app, !running),
	}));

export const backKey = <S extends Screen>(
	help: string,
	press: (app: App<S>) => App,
	name = 'back',
): Binding<S> => ({keys: ['esc'], label: 'esc', name, help, press});

/** A binding for a single key that is its own label. */
export const key = <S extends Screen>(
	label: string,
	name: string | undefined,
	help: string,
	press: (app: App<S>) => App,
): Binding<S> => ({keys: [label], label, name, help, press});

export const helpKey: Binding = key('?', 'help', 'This help', app => ({...app, helpPage: 0}));
export const quitKey: Binding = key('q', 'quit', 'Quit, and print the last solution', app => ({
	...app,
	hasQuit: true,
}));

export function undoKeys<S extends Screen>(
	historyIn: (screen: S) => History<unknown>,
	step: (app: App<S>, by: number) => App,
): Binding<S> {
	return {
		keys: ['u', 'U'],
		label: 'u U',
		name: 'undo/redo',
		help: 'Undo; redo',
		press(app, key) {
			const [isPossible, what] = key === 'u' ? [canUndo, 'undo'] : [canRedo, 'redo'];
			if (!isPossible(historyIn(app.screen)))
				return {...app, notice: `There is nothing to ${what}.`};
			return step(app, key === 'u' ? -1 : 1);
		},
	};
}

/** The same keys, in the help but off the bar. */
export const unlisted = <S extends Screen>(
	bindings: ReadonlyArray<Binding<S>>,
): Array<Binding<S>> => bindings.map(binding => ({...binding, name: undefined}));

/** The first three are here for the bar and the help; the menu component acts on them. */
export const menuKeys = <S extends Screen>(
	backHelp: string,
	back: (app: App<S>) => App,
): Array<Binding<S>> => [
	{
		keys: keysFor('up', 'down'),
		label: '↑↓',
		name: 'choose',
		wheel: ['up', 'down'],
		help: 'Move through the menu',
	},
	{keys: ['enter'], label: 'enter', name: 'take', help: 'Take the chosen item'},
	{keys: pressed => /^[1-9]$/.test(pressed), label: '1-9', help: 'Take the item in that row'},
	backKey(backHelp, back),
	helpKey,
	quitKey,
];

/** The solution that `b`, `r` and `d` are about, as the screen that shows it. */
function subjectOf(app: App): Result | Dual | undefined {
	const {screen} = app;
	if (screen.kind === 'replay') return screen.of;
	if (screen.kind === 'dual') return screen;
	if (screen.kind === 'search' || screen.kind === 'working') return undefined;
	const {run} = screen.kind === 'result' ? screen : app;
	return run && run.solutions.length > 0 ? {kind: 'result', run} : undefined;
}

function solutionKey(
	label: string,
	name: string,
	help: string,
	press: (app: App, subject: Result | Dual) => App,
): Binding {
	return {
		...key(label, name, help, app => {
			const subject = subjectOf(app);
			return subject ? press(app, subject) : app;
		}),
		obstacle(app) {
			if (subjectOf(app)) return undefined;
			if (app.screen.kind === 'search') return 'That needs a solution: enter skips to the result.';
			return app.run?.failure ? 'There is no solution to work on.' : 'That needs a solution first.';
		},
	};
}

/** The end of the key bar on every screen but play, the editor and the menus. */
export const standingKeys: readonly Binding[] = [
	solutionKey(
		'b',
		'better solution',
		'Resume the search for fewer pegs, or at one peg for another solution',
		(app, {run}) =>
			run.failure?.status === 'impossible'
				? show(app, {kind: 'result', run})
				: searchForBetter(app, run),
	),
	solutionKey('r', 'replay', 'Replay the solution on the board', replay),
	solutionKey(
		'd',
		'show dual',
		'Show the dual beside the solution; again to return',
		(app, {kind, run}) => show(app, {kind: kind === 'dual' ? 'result' : 'dual', run}),
	),
	helpKey,
	quitKey,
];
