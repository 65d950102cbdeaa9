import {useEffect, useEffectEvent} from 'react';
import type {App, Screen} from '../model/state.js';
import {useUpdate} from './use-store.js';

/** Calls `tick` at an interval, with the time that has really passed. No interval, no clock. */
export function useClock<S extends Screen>(
	app: App<S>,
	intervalMs: number | undefined,
	tick: (app: App<S>, elapsedMs: number) => App,
): void {
	const update = useUpdate(app);
	const onTick = useEffectEvent((elapsed: number) => update(current => tick(current, elapsed)));
	// The help covers the board, so time stands still behind it.
	const isCovered = app.helpPage !== undefined;
	useEffect(() => {
		if (intervalMs === undefined || isCovered) return undefined;
		let last = performance.now();
		const timer = setInterval(() => {
			const elapsed = performance.now() - last;
			last += elapsed;
			onTick(elapsed);
		}, intervalMs);
		return () => clearInterval(timer);
	}, [intervalMs, isCovered]);
}
