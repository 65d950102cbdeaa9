import type {Task} from './screen-definition.js';
import type {App, Screen} from './state.js';

/** A task that calls `tick` at an interval, with the time that has really passed. */
export function clock<S extends Screen>(
	intervalMs: number,
	tick: (app: App<S>, elapsedMs: number) => App,
): Task<S> {
	return {
		identity: [tick, intervalMs],
		start({signal, update}) {
			let last = performance.now();
			const timer = setInterval(() => {
				const now = performance.now();
				const elapsed = now - last;
				last = now;
				// The help covers the board, so time stands still behind it.
				update(app => (app.helpPage === undefined ? tick(app, elapsed) : app));
			}, intervalMs);
			signal.addEventListener('abort', () => clearInterval(timer));
		},
	};
}
