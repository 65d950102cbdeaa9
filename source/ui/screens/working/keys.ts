import type {Outcome} from '../../../search/index.js';
import type {Keys} from '../../keys/binding.js';
import {backKey, key, standingKeys} from '../../keys/common.js';
import {fewestMovesKey} from '../../keys/puzzle.js';
import {cancel, conclude, newRun} from '../../model/navigation.js';
import type {App, Working} from '../../model/state.js';

export function answered(app: App<Working>, outcome: Outcome): App {
	const {run, finder} = app.screen;
	if (finder !== 'fewest pegs' || outcome.status !== 'solved')
		return conclude(app, run, outcome, finder);
	// The game meets a goal of its own, not the one that was asked.
	const eased = {...run.puzzle, goal: {maxPegs: outcome.finish.length}};
	return conclude(app, newRun(app, eased, run.origin), outcome, finder);
}

export const workingKeys: Keys<Working> = [
	{
		...key('enter', 'take the best so far', 'Stop, and show the best found so far', app =>
			app.screen.best ? answered(app, app.screen.best) : app,
		),
		when: ({screen}) => screen.best !== undefined,
	},
	{...fewestMovesKey, when: ({screen}: App<Working>) => screen.finder === 'fast solver'},
	backKey('Cancel the search', app => cancel(app, app.screen.run), 'cancel'),
	...standingKeys,
];
