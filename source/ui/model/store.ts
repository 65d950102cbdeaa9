import {remembering} from './bookmarks.js';
import type {App, Screen} from './state.js';

export type Change<S extends Screen = Screen> = (app: App<S>) => App;

/** Holds the state outside React, where it can still be read once the app has ended. */
export class Store {
	private readonly listeners = new Set<() => void>();

	constructor(private app: App) {}

	readonly get = (): App => this.app;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	readonly update = (change: Change): void => {
		this.app = remembering(change(this.app), Date.now());
		for (const listener of this.listeners) listener();
	};
}
