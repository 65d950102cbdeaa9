import {clamp} from './clamp.js';

/** How fast a search is shown. */
export type Pace = {
	/** Each level is twice as fast as the one below; level 0 is a step a second. */
	readonly level: number;
	/** Whether the user has taken over the speed. */
	readonly isManual: boolean;
	readonly seconds: number;
	/** The part of a step that is already paid for in time. */
	readonly credit: number;
};

const firstLevel = 2;
const topLevel = 19;
/** Stays readable for nearly four seconds, and spends a whole budget of calls in under eight. */
const acceleration = 0.058;
const frameMs = 40;

export const startingPace: Pace = {level: firstLevel, isManual: false, seconds: 0, credit: 0};

export const stepsPerSecond = ({level}: Pace): number => 2 ** level;

/** The time between two frames: one step, or as many as fit in a frame. */
export const frameInterval = (pace: Pace): number => Math.max(frameMs, 1000 / stepsPerSecond(pace));

export const shifted = (pace: Pace, levels: number): Pace => ({
	...pace,
	level: clamp(pace.level + levels, 0, topLevel),
	isManual: true,
});

/** The steps that are due after some time, and the pace from then on. */
export function afterTime(pace: Pace, elapsedMs: number): {steps: number; pace: Pace} {
	// After Ctrl-Z or a stall, go on from where it was rather than leap ahead.
	const elapsed = Math.min(elapsedMs, frameInterval(pace) + 200) / 1000;
	const due = pace.credit + elapsed * stepsPerSecond(pace);
	const steps = Math.round(due);
	const seconds = pace.seconds + elapsed;
	const level = pace.isManual
		? pace.level
		: Math.min(topLevel, firstLevel + Math.floor(acceleration * seconds ** 3));
	return {steps, pace: {...pace, level, seconds, credit: due - steps}};
}
