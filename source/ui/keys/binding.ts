// Tables of keys, and the rows that any screen may have.
import type {ArrowKey} from '../model/cursor.js';
import {canRedo, canUndo, stepBy, type History} from '../model/history.js';
import type {Store} from '../model/store.js';

/** The least that a screen gives its keys to act on. */
export type WithApp = {readonly app: Store};

/** That, with the screen's own state. `set` changes a part of it. */
export type Local<State> = WithApp & {
	readonly state: State;
	readonly set: (change: Partial<State> | ((state: State) => Partial<State>)) => void;
};

type Described = {
	/** A click on the bar types the first. */
	readonly keys: readonly string[] | ((key: string) => boolean);
	/** The keys as the bar shows them. */
	readonly label: string;
	/** A word or two for the bar. A binding without one is only in the help. */
	readonly name?: string;
	readonly help: string;
	/** It ends the bar, and is never left off. */
	readonly isStanding?: boolean;
};

/**
 * One row of a key table, which drives the input, the key bar and the help alike. `S` is what it
 * needs of its screen. The actions are properties: methods would let any table fit any screen.
 */
export type Binding<S> = Described & {
	/** While this is false, the binding does not exist. */
	readonly when?: (screen: S) => boolean;
	/** Why the key cannot work yet. It stays on the bar, dimmed, and a press shows the reason. */
	readonly obstacle?: (screen: S) => string | undefined;
	/** A menu's own keys have none: the menu component handles them. */
	readonly press?: (screen: S, key: string) => void;
	/** What the wheel does in place of these keys. */
	readonly wheel?: (screen: S, notches: number) => void;
};

export type Keys<S> = ReadonlyArray<Binding<S>>;

/** A binding as it stands on its screen right now. */
export type BoundKey = Described & {
	readonly obstacle?: string;
	readonly press?: (key: string) => void;
	readonly wheel?: (notches: number) => void;
};

/** A row hides the later ones with its label, so a screen's own use of a key comes first. */
export const bound = <S>(table: Keys<S>, screen: S): BoundKey[] =>
	table
		.filter(({when}) => when?.(screen) ?? true)
		.filter(({label}, row, rows) => rows.findIndex(each => each.label === label) === row)
		.map(({obstacle, press, wheel, ...described}) => ({
			...described,
			obstacle: obstacle?.(screen),
			press: press && (key => press(screen, key)),
			wheel: wheel && (notches => wheel(screen, notches)),
		}));

export const hasKey = ({keys}: Described, key: string): boolean =>
	typeof keys === 'function' ? keys(key) : keys.includes(key);

const directions: Readonly<Record<string, ArrowKey>> = {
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

const keysFor = (...wanted: ArrowKey[]): string[] =>
	Object.keys(directions).filter(key => wanted.includes(directions[key]));

const isBackwards = (key: string): boolean => ['up', 'left'].includes(directions[key]);

/** A binding for a single key that is its own label. */
export const key = <S>(
	label: string,
	name: string | undefined,
	help: string,
	press: (screen: S) => void,
): Binding<S> => ({keys: [label === 'space' ? ' ' : label], label, name, help, press});

export const backKey: Binding<WithApp> = key('esc', 'back', 'Go back', ({app}) => app.pop());

export const arrowKeys = <S>(
	help: string,
	move: (screen: S, direction: ArrowKey) => void,
): Binding<S> => ({
	keys: Object.keys(directions),
	label: '←↑↓→',
	name: 'move',
	help: `${help} (also h j k l)`,
	press: (screen, key) => move(screen, directions[key]),
});

/** An action that goes so many steps on, or back. */
type Shift<S> = (screen: S, by: number) => void;

export const stepKeys = <S>(step: Shift<S>): Binding<S> => ({
	keys: keysFor('left', 'right'),
	label: '←→',
	name: 'step',
	wheel: step,
	help: 'One step back or forward',
	press: (screen, key) => step(screen, isBackwards(key) ? -1 : 1),
});

export const pageKeys = <S>(turn: Shift<S>): Binding<S> => ({
	...stepKeys(turn),
	keys: keysFor('up', 'down'),
	label: '↑↓',
	name: undefined,
	help: 'Turn the page, when there is more than one',
});

export const speedKeys = <S>(shift: Shift<S>): Binding<S> => ({
	keys: ['+', '=', '-', '_'],
	label: '+-',
	name: 'speed',
	help: 'Faster or slower',
	press: (screen, key) => shift(screen, '+='.includes(key) ? 1 : -1),
});

export const undoKeys = <S extends WithApp, State>(
	historyOn: (screen: S) => History<State>,
	show: (screen: S, history: History<State>) => void,
): Binding<S> => ({
	keys: ['u', 'U'],
	label: 'u U',
	name: 'undo/redo',
	help: 'Undo; redo',
	press(screen, key) {
		const [isPossible, what, by] = key === 'u' ? [canUndo, 'undo', -1] : [canRedo, 'redo', 1];
		const history = historyOn(screen);
		if (isPossible(history)) show(screen, stepBy(history, by));
		else screen.app.notify(`There is nothing to ${what}.`);
	},
});

/** The same keys, in the help but off the bar. */
export const unlisted = <S>(...bindings: Keys<S>): Keys<S> =>
	bindings.map(binding => ({...binding, name: undefined}));
