// The ways to move through the search: at a pace, or straight to a stop.
import type {Moment} from '../../../search/watched/calls.js';
import {isAt, type Stop, type Tape} from '../../../search/watched/tape.js';
import {figure} from '../../../text/phrases.js';
import {useClock, useLocal} from '../../hooks/screen.js';
import type {Local} from '../../keys/binding.js';
import {clamp} from '../../model/clamp.js';

/** How fast a search is shown. */
type Pace = {
	readonly stepsPerSecond: number;
	/** Whether the user has taken over the speed. */
	readonly isManual: boolean;
	/** How long it has been gathering speed. */
	readonly seconds: number;
	/** The part of a step that is already paid for in time. */
	readonly credit: number;
};

export const startingPace: Pace = {stepsPerSecond: 3, isManual: false, seconds: 0, credit: 0};

const mostDoublings = 19;
/** Stays readable for over three seconds, and spends a whole budget of calls in under eight. */
const acceleration = 0.058;
const frameMs = 40;

export const slowUndos = 5;
const holdMs = {firstDeadEnd: 1800, backtracking: 800};

/**
 * How long a moment stays on show, if it is one of those that show what backtracking is: the first
 * dead ends, the first undos, and the jumps that are tried in their place.
 */
function holdOf({isManual}: Pace, {event: {kind}, call, undos}: Moment): number | undefined {
	if (isManual || undos > slowUndos || (undos === slowUndos && kind !== 'undo')) return undefined;
	if (kind === 'dead-end' && undos === 0) return holdMs.firstDeadEnd;
	const isRetry = kind === 'make' && Boolean(call.caller?.tried.length);
	return kind === 'undo' || kind === 'dead-end' || isRetry ? holdMs.backtracking : undefined;
}

/** The time between two frames: one step, or as many as fit in a frame. */
export const frameInterval = ({stepsPerSecond}: Pace): number =>
	Math.max(frameMs, 1000 / stepsPerSecond);

/** Twice or half as fast, to the nearest power of two. */
export const shifted = (pace: Pace, by: number): Pace => ({
	...pace,
	stepsPerSecond:
		2 ** clamp(Math.round(Math.log2(pace.stepsPerSecond) + 0.6 * by), 0, mostDoublings),
	isManual: true,
});

/** The steps that are due after some time, and the pace from then on. */
export function afterTime(pace: Pace, elapsedMs: number): {steps: number; pace: Pace} {
	// After Ctrl-Z or a stall, go on from where it was rather than leap ahead.
	const elapsed = Math.min(elapsedMs, frameInterval(pace) + 200) / 1000;
	const due = pace.credit + elapsed * pace.stepsPerSecond;
	const steps = Math.round(due);
	const seconds = pace.seconds + elapsed;
	const doublings = Math.min(mostDoublings - 1, Math.floor(acceleration * seconds ** 3));
	const stepsPerSecond = pace.isManual
		? pace.stepsPerSecond
		: startingPace.stepsPerSecond * 2 ** doublings;
	return {steps, pace: {...pace, stepsPerSecond, seconds, credit: due - steps}};
}

export type Search = {
	readonly tape: Tape;
	/** The moment on show. */
	readonly now: Moment;
	/** A stop, while it runs straight there. It has `ended` with an outcome, or with its budget spent. */
	readonly mode: 'running' | 'paused' | 'skipping' | 'ended' | Stop;
	readonly pace: Pace;
	/** The row of the stack whose call is looked at, when that is not the active one. */
	readonly frame?: number;
	readonly showsTree?: boolean;
};

export const watching = (tape: Tape, isPaused = false): Search => ({
	tape,
	now: tape.search.now,
	mode: isPaused ? 'paused' : 'running',
	pace: startingPace,
});

/** A long run works in slices of this many steps, so that keys are heard in between. */
const slice = 20_000;

const at = (search: Search, now: Moment, mode = search.mode): Search => ({
	...search,
	now,
	mode,
	frame: undefined,
});

function advance(search: Search, steps: number): Search {
	const {tape, mode, pace} = search;
	// A user who has taken over the speed is left to watch.
	const keepsToBudget = mode === 'skipping' || !pace.isManual;
	let {now} = search;
	for (let left = steps; left > 0;) {
		const isNewest = now.index === tape.search.now.index;
		if (isNewest && keepsToBudget && tape.search.isOverBudget) return at(search, now, 'ended');
		now = tape.after(now) ?? now;
		if (tape.endsAt(now)) return at(search, now, 'ended');
		if (mode === 'running' && holdOf(pace, now)) break;
		// A return changes nothing on the board, so it takes no time.
		if (now.event.kind !== 'return') left--;
	}
	return at(search, now);
}

function seek(search: Search, stop: Stop): Search {
	let {now} = search;
	for (let left = slice; left > 0; left--) {
		const next = search.tape.after(now);
		if (!next) return at(search, now, 'ended');
		now = next;
		const stopsAtSolutions = stop.kind === 'depth' || stop.kind === 'dead-end';
		const isSolution =
			now.event.kind === 'solution' && (stopsAtSolutions || search.tape.endsAt(now));
		if (isSolution || isAt(stop, now)) return at(search, now, 'paused');
	}
	return at(search, now, stop);
}

/** Sets off for a stop, ahead or behind, and pauses there. */
export function runTo(search: Search, stop: Stop): Search {
	const {tape, now} = search;
	const isBehind =
		stop.kind === 'call'
			? stop.number <= now.calls
			: stop.kind === 'moment' && stop.index <= now.index;
	if (!isBehind) return seek(search, stop);
	const rewound = at(search, tape.rewind(stop), 'paused');
	return isAt(stop, rewound.now) ? rewound : seek(rewound, stop);
}

/** Goes on in the way that the mode says. */
export function tick(search: Search, elapsedMs: number): Search {
	const {mode, now} = search;
	if (mode === 'skipping') return advance(search, slice);
	if (typeof mode === 'object') return seek(search, mode);
	if (mode !== 'running') return search;
	if (holdOf(search.pace, now)) return advance({...search, pace: startingPace}, 1);
	const {steps, pace} = afterTime(search.pace, elapsedMs);
	return advance({...search, pace}, steps);
}

export function headingFor(stop: Stop): string {
	if (stop.kind === 'moment') return 'Going back, by way of the start.';
	return stop.kind === 'call' ? `Running to call ${figure(stop.number)}.` : 'Running on.';
}

/** How long a running search is held at the moment on show, if it is. */
export const heldFor = ({mode, pace, now}: Search): number | undefined =>
	mode === 'running' ? holdOf(pace, now) : undefined;

/** The debugger's state, with the clock that moves it on. */
export function useRunning(first: () => Search): Local<Search> {
	const local = useLocal(first);
	const {state, set} = local;
	const interval = state.mode === 'running' ? (heldFor(state) ?? frameInterval(state.pace)) : 0;
	useClock(state.mode === 'paused' ? undefined : interval, ms => set(search => tick(search, ms)));
	return local;
}
