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
