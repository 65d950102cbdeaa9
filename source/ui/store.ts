import type {Task} from './model/screen-definition.js';
import type {App} from './model/state.js';
import {definitionOf, reduce} from './reduce.js';

type Running = {readonly identity: readonly unknown[]; readonly controller: AbortController};

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
	a.length === b.length && a.every((item, index) => item === b[index]);

/** Holds the state, and keeps running exactly the tasks that the state asks for. */
export class Store {
	private readonly listeners = new Set<() => void>();
	private running: Running[] = [];

	constructor(private app: App) {}

	readonly get = (): App => this.app;

	/** Tasks run only while someone is listening. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		this.syncTasks();
		return () => {
			this.listeners.delete(listener);
			this.syncTasks();
		};
	};

	readonly update = (change: (app: App) => App): void => {
		const next = change(this.app);
		if (next === this.app) return;
		this.app = next;
		this.syncTasks();
		for (const listener of this.listeners) listener();
	};

	press(key: string): void {
		this.update(app => reduce(app, key));
	}

	private wantedTasks(): Task[] {
		if (this.listeners.size === 0 || this.app.hasQuit) return [];
		return definitionOf(this.app).tasks?.(this.app) ?? [];
	}

	private syncTasks(): void {
		const wanted = this.wantedTasks();
		const isWanted = ({identity}: Running): boolean =>
			wanted.some(task => sameItems(task.identity, identity));
		for (const stale of this.running) if (!isWanted(stale)) stale.controller.abort();
		this.running = this.running.filter(isWanted);

		const fresh = wanted.find(
			task => !this.running.some(({identity}) => sameItems(task.identity, identity)),
		);
		if (!fresh) return;
		this.start(fresh);
		// A task may have changed the state as it started, so look again.
		this.syncTasks();
	}

	private start(task: Task): void {
		const controller = new AbortController();
		const {signal} = controller;
		this.running.push({identity: task.identity, controller});
		task.start({
			signal,
			update: change => {
				if (!signal.aborted) this.update(change);
			},
		});
	}
}
