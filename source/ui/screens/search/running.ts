// The ways to move through the search: at a pace, or straight to a stop.
import type {Moment} from '../../../search/watched/calls.js';
import {isAt, type Stop} from '../../../search/watched/tape.js';
import {figure} from '../../../text/phrases.js';
import {conclude, work} from '../../model/navigation.js';
import {afterTime} from '../../model/pace.js';
import {amend, type App, type Search} from '../../model/state.js';

/** A long run works in slices of this many steps, so that keys are heard in between. */
const slice = 20_000;

function advance(app: App<Search>, steps: number): App {
	const {run, tape, mode, pace} = app.screen;
	const {search} = run;
	// A user who has taken over the speed is left to watch.
	const keepsToBudget = mode === 'skipping' || !pace.isManual;
	let {now} = app.screen;
	for (let left = steps; left > 0;) {
		const isNewest = now.index === search.now.index;
		if (isNewest && !search.outcome && keepsToBudget && search.isOverBudget)
			return work(app, run, 'fast solver');
		now = tape.after(now) ?? now;
		if (search.outcome && now.index === search.now.index)
			return conclude(app, run, search.outcome, 'recursion');
		// A return changes nothing on the board, so it takes no time.
		if (now.event.kind !== 'return') left--;
	}
	return amend(app, {now, frame: undefined});
}

export const paused = (app: App<Search>): App<Search> => amend(app, {mode: 'paused'});

function seek(app: App<Search>, stop: Stop): App {
	const {run, tape} = app.screen;
	const pausedAt = (now: Moment): App => amend(app, {now, mode: 'paused', frame: undefined});
	let {now} = app.screen;
	for (let left = slice; left > 0; left--) {
		const next = tape.after(now);
		if (!next)
			return run.search.outcome ? conclude(app, run, run.search.outcome, 'recursion') : app;
		now = next;
		const isSolution = now.event.kind === 'solution';
		if (isAt(stop, now) || (isSolution && (stop.kind === 'depth' || stop.kind === 'dead-end')))
			return pausedAt(now);
		if (isSolution && run.search.outcome && now.index === run.search.now.index)
			return {...pausedAt(now), notice: `A solution comes first, in call ${figure(now.calls)}.`};
	}
	return amend(app, {now, mode: stop, frame: undefined});
}

/** Sets off for a stop, ahead or behind, and pauses there. */
export function runTo(app: App<Search>, stop: Stop): App {
	const {tape, now} = app.screen;
	const isBehind =
		stop.kind === 'call'
			? stop.number <= now.calls
			: stop.kind === 'moment' && stop.index <= now.index;
	if (!isBehind) return seek(app, stop);
	const rewound = amend(app, {now: tape.rewind(stop), mode: 'paused', frame: undefined});
	return isAt(stop, rewound.screen.now) ? rewound : seek(rewound, stop);
}

/** Goes on in the way that the mode says. */
export function tick(app: App<Search>, elapsedMs: number): App {
	const {mode} = app.screen;
	if (mode === 'skipping') return advance(app, slice);
	if (typeof mode === 'object') return seek(app, mode);
	const {steps, pace} = afterTime(app.screen.pace, elapsedMs);
	return advance(amend(app, {pace}), steps);
}
