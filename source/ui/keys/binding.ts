import type {App, Screen} from '../model/state.js';

/** One row of a key table, which drives the input, the key bar and the help alike. */
export type Binding<S extends Screen = Screen> = {
	/** A click on the bar types the first. */
	readonly keys: readonly string[] | ((key: string) => boolean);
	/** The keys as the bar shows them. */
	readonly label: string;
	/** A word or two for the bar. A binding without one is only in the help. */
	readonly name?: string;
	readonly help: string;
	/** The keys that the wheel stands for, up and down. */
	readonly wheel?: readonly [string, string];
	/** While this is false, the binding does not exist. */
	when?(app: App<S>): boolean;
	/** Why the key cannot work yet. It stays on the bar, dimmed, and a press shows the reason. */
	obstacle?(app: App<S>): string | undefined;
	/** A menu's own keys have none: the menu component handles them. */
	press?(app: App<S>, key: string): App;
};

export type Keys<S extends Screen = Screen> = ReadonlyArray<Binding<S>>;

/** The keys of a table that exist right now. */
export const available = (table: Keys, app: App): Keys =>
	table.filter(binding => binding.when?.(app) ?? true);

export const hasKey = ({keys}: Binding, key: string): boolean =>
	typeof keys === 'function' ? keys(key) : keys.includes(key);

/** The state after a key. */
export function pressed(app: App, binding: Binding, key: string): App {
	const notice = binding.obstacle?.(app);
	return notice ? {...app, notice} : (binding.press?.({...app, notice: undefined}, key) ?? app);
}
