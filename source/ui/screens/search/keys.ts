import type {Keys} from '../../keys/binding.js';
import {backKey, key, pauseKeys, speedKeys, standingKeys, stepKeys} from '../../keys/common.js';
import {cancel, conclude, work} from '../../model/navigation.js';
import {afterTime, shifted} from '../../model/pace.js';
import {amend, type App, type Search} from '../../model/state.js';

/** Skipping works in slices of this many steps, so that keys are heard in between. */
const skipSlice = 80_000;

function advance(app: App<Search>, steps: number): App {
	const {run, tape, mode, pace} = app.screen;
	// A user who has taken over the speed is left to watch.
	const keepToBudget = mode === 'skipping' || (mode === 'running' && !pace.isManual);
	const at = tape.seek(app.screen.at + steps, {keepToBudget});
	const {outcome, isOverBudget} = run.search;
	if (outcome) return conclude(app, run, outcome, 'recursion');
	return keepToBudget && isOverBudget && at === tape.newest
		? work(app, run, 'fast solver')
		: amend(app, {at});
}

export function tick(app: App<Search>, elapsedMs: number): App {
	const {steps, pace} = afterTime(app.screen.pace, elapsedMs);
	return advance(amend(app, {pace}), steps);
}

export const skip = (app: App<Search>): App => advance(amend(app, {mode: 'skipping'}), skipSlice);

export const searchKeys: Keys<Search> = [
	...pauseKeys<Search>(
		app => app.screen.mode !== 'paused',
		(app, running) => amend(app, {mode: running ? 'running' : 'paused'}),
	),
	stepKeys((app, by) => advance(amend(app, {mode: 'paused'}), by)),
	speedKeys((app, by) => amend(app, {pace: shifted(app.screen.pace, by)})),
	key('enter', 'skip to result', 'Run the same search without drawing it', skip),
	backKey('Cancel the search', app => cancel(app, app.screen.run), 'cancel'),
	...standingKeys,
];
