import process from 'node:process';
import {Budget, defaultLimits, type Limits, type Progress} from '../search/index.js';
import {plural} from '../text/phrases.js';
import {numberFlag, type Flags} from './flags.js';
import {showPassing} from './output.js';

const quietSeconds = 1;

export const limitsFrom = (flags: Flags): Limits => ({
	timeLimit:
		numberFlag(flags, 'time-limit', {least: 0, fractions: true}) ?? defaultLimits.timeLimit,
	maxMemory: numberFlag(flags, 'max-memory', {least: 1}) ?? defaultLimits.maxMemory,
});

/** The line of progress is taken back with an escape code. */
const canErase = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/** A budget that shows progress once work takes over a second, if standard error is a terminal. */
export function budgetFor(limits: Limits): Budget {
	const began = performance.now();
	function onProgress({task, positions}: Progress): void {
		const seconds = Math.floor((performance.now() - began) / 1000);
		if (seconds >= quietSeconds && canErase())
			showPassing(`${task}: ${plural(positions, 'position')}, ${seconds} s`);
	}
	return new Budget(limits, {onProgress});
}
