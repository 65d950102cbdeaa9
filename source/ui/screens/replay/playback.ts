// Where a replay stands, and the ways to move on from there.
import type {Jump} from '../../../rules/board.js';
import {movesOf, type Solution} from '../../../rules/solution.js';
import {isLesson, stepStarts} from '../../../rules/steps.js';
import {clamp} from '../../model/clamp.js';

export type Playback = {
	/** The jumps that have been made. The board shows the last while it plays, and else the next. */
	readonly made: number;
	/** In a lesson, a pack is first shown whole, before any of its jumps. */
	readonly showsPack: boolean;
	/** The frames that the peg has yet to spend in the air. */
	readonly airborne: number;
	/** While it plays: the number of jumps after which it pauses. */
	readonly until?: number;
	readonly jumpsPerSecond: number;
};

/** A place to pause, and the jumps that the board has arrows for there. */
export type Stop = {readonly made: number; readonly ahead: readonly Jump[]};

/** Before each pack, before each jump or move, and at the end. */
export function stopsOf(solution: Solution, isByMoves: boolean): Stop[] {
	const {jumps} = solution;
	const steps = isLesson(solution) ? solution.steps : [];
	const packStarts = stepStarts(steps).filter((_, index) => steps[index]?.helpers.length);
	const stops: Stop[] = [];
	let made = 0;
	for (const ahead of isByMoves ? movesOf(jumps) : jumps.map(jump => [jump])) {
		if (packStarts.includes(made)) stops.push({made, ahead: []});
		stops.push({made, ahead});
		made += ahead.length;
	}
	return [...stops, {made, ahead: []}];
}

/** The last stop that has been reached. */
export function stopIndex(stops: readonly Stop[], {made, showsPack}: Playback): number {
	const first = showsPack ? stops.findIndex(stop => stop.made === made) : -1;
	return first < 0 ? stops.findLastIndex(stop => stop.made <= made) : first;
}

export const pausedAt = (made: number, showsPack = true): Partial<Playback> => ({
	made,
	showsPack,
	airborne: 0,
	until: undefined,
});

export function stepped(stops: readonly Stop[], now: Playback, by: number): Partial<Playback> {
	const {made, ahead} = stops[clamp(stopIndex(stops, now) + by, 0, stops.length - 1)];
	return pausedAt(made, ahead.length === 0);
}

const frameMs = 60;

/** The peg is in the air for under half of each jump's time, so that its landing can be read. */
const flightFrames = ({jumpsPerSecond}: Playback): number =>
	Math.min(7, Math.floor(450 / jumpsPerSecond / frameMs));

export const shareFlown = (now: Playback): number => 1 - now.airborne / (flightFrames(now) + 1);

export const msToNextTick = (now: Playback): number =>
	now.airborne > 0 ? frameMs : 1000 / now.jumpsPerSecond - flightFrames(now) * frameMs;

/** The next frame of the peg's flight, or else the first of the next jump. */
export function ticked(now: Playback): Partial<Playback> {
	const {made, airborne, until = made} = now;
	if (airborne > 0) return {airborne: airborne - 1};
	if (made >= until) return pausedAt(made);
	return {made: made + 1, airborne: flightFrames(now), showsPack: false};
}
