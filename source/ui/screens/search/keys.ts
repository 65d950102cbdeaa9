import type {Binding, Keys} from '../../keys/binding.js';
import {
	backKey,
	key,
	pageKeys,
	pauseKeys,
	speedKeys,
	standingKeys,
	unlisted,
	stepKeys,
} from '../../keys/common.js';
import {fewestMovesKey, namesKey} from '../../keys/puzzle.js';
import {cancel} from '../../model/navigation.js';
import {shifted} from '../../model/pace.js';
import {amend, show, type App, type Search} from '../../model/state.js';
import {activeCall} from './focus.js';
import {paused, runTo, tick} from './running.js';

const isPaused = ({screen}: App<Search>): boolean => screen.mode === 'paused';
const isSeeking = ({screen}: App<Search>): boolean => typeof screen.mode === 'object';

/** Until the search is paused, the bar shows only what a newcomer needs. */
const named = (binding: Binding<Search>, running?: string): Keys<Search> => [
	{...binding, when: isPaused},
	{...binding, name: running, when: app => !isPaused(app)},
];

const unwinding = (label: string, name: string, jumps: number, help: string): Binding<Search> => ({
	...key(label, name, help, app =>
		runTo(app, {kind: 'depth', depth: app.screen.now.call.depth - jumps}),
	),
	obstacle: ({screen}) =>
		screen.now.call.depth < jumps
			? 'There is no such jump on the stack yet: → makes one.'
			: undefined,
});

/** A step back may need a rerun. Steps that come meanwhile count from where that is heading. */
function step(app: App<Search>, by: number): App {
	const {mode, now} = app.screen;
	const {index} = typeof mode === 'object' && mode.kind === 'moment' ? mode : now;
	return runTo(app, {kind: 'moment', index: Math.max(0, index + by)});
}

function chooseFrame(app: App<Search>, by: number): App {
	const {depth} = activeCall(app.screen.now);
	const frame = Math.max(0, (app.screen.frame ?? depth) + by);
	return amend(paused(app), {frame: frame < depth ? frame : undefined});
}

const escHelp = 'Stop a long run; else cancel the search';

export const searchKeys: Keys<Search> = [
	...pauseKeys<Search>(
		app => !isPaused(app),
		(app, running) => amend(app, {mode: running ? 'running' : 'paused', frame: undefined}),
	),
	{...stepKeys(step), wheel: undefined},
	...named(unwinding('n', 'over', 1, 'Step over: run until the last jump of the stack is undone')),
	...named(unwinding('N', 'out', 2, 'Step out: run until the jump before it is undone')),
	...named({...pageKeys(chooseFrame), name: 'frame', help: 'Look at an earlier call of the stack'}),
	key('tab', 'tree', 'Switch between the move stack and the search tree', app =>
		amend(app, {showsTree: !app.screen.showsTree}),
	),
	speedKeys((app, by) => amend(app, {pace: shifted(app.screen.pace, by)})),
	...named(
		key('enter', 'skip', 'Run the same search to its result without drawing it', app =>
			tick(amend(app, {mode: 'skipping'}), 0),
		),
		'skip to result',
	),
	{...backKey(escHelp, paused, 'stop'), when: isSeeking},
	{...backKey(escHelp, app => cancel(app, app.screen.run), 'cancel'), when: app => !isSeeking(app)},
	...named(key('.', 'dead end', 'Run to the next dead end', app => runTo(app, {kind: 'dead-end'}))),
	...named(
		key(':', 'go to call', 'Go to a call by its number, forwards or back', app =>
			show(app, {kind: 'go-to-call', search: paused(app).screen, line: ['', '']}),
		),
	),
	...unlisted([fewestMovesKey, namesKey]),
	...standingKeys,
];
