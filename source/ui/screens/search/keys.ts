import type {Names} from '../../../text/phrases.js';
import {key, pageKeys, speedKeys, stepKeys, unlisted} from '../../keys/binding.js';
import type {Binding, Keys, Local} from '../../keys/binding.js';
import {answerKeys, fewestMovesKey, namesKey, puzzleKeys, waitingKeys} from '../../keys/puzzle.js';
import type {WithAnswer, WithPuzzle} from '../../keys/puzzle.js';
import {activeCall} from './call.js';
import {runTo, shifted, tick, type Search} from './running.js';

export type Debugger = Local<Search> &
	WithPuzzle &
	WithAnswer & {readonly names: Names; readonly leave: () => void};

const isPaused = ({state}: Debugger): boolean => state.mode === 'paused';
const isSeeking = ({state}: Debugger): boolean => typeof state.mode === 'object';

const pause = ({set}: Debugger): void => set({mode: 'paused'});
const goOn = ({set}: Debugger): void => set({mode: 'running', frame: undefined});

const unwinding = (label: string, jumps: number, help: string): Binding<Debugger> => ({
	...key(label, undefined, help, ({set}) =>
		set(search =>
			runTo(search, {kind: 'depth', depth: Math.max(0, search.now.call.depth - jumps)}),
		),
	),
	obstacle: ({state}) =>
		state.now.call.depth < jumps
			? 'There is no such jump on the stack yet: → makes one.'
			: undefined,
});

/** A step back may need a rerun. Steps that come meanwhile count from where that is heading. */
const step = ({set}: Debugger, by: number): void =>
	set(search => {
		const {mode, now} = search;
		const {index} = typeof mode === 'object' && mode.kind === 'moment' ? mode : now;
		return runTo(search, {kind: 'moment', index: Math.max(0, index + by)});
	});

const chooseFrame = ({set}: Debugger, by: number): void =>
	set(search => {
		const {depth} = activeCall(search.now);
		const frame = Math.max(0, (search.frame ?? depth) + by);
		return {mode: 'paused', frame: frame < depth ? frame : undefined};
	});

function askForCall({app, names, puzzle, state, set}: Debugger): void {
	set({mode: 'paused'});
	const onGo = (number: number): void => set(search => runTo(search, {kind: 'call', number}));
	app.push({kind: 'go-to-call', names, puzzle, now: state.now, onGo});
}

const steppingKeys: Binding<Debugger> = {...stepKeys(step), wheel: undefined};
const paceKeys: Binding<Debugger> = speedKeys(({set}, by) =>
	set(({pace}) => ({pace: shifted(pace, by)})),
);

const escHelp = 'Stop a long run; else leave the search';

/** `end` is what enter skips to, and `leaving` what esc is called. */
const debuggerKeys = (end: string, leaving: string): Keys<Debugger> => [
	// The bar has room for the steps only while it is paused, and for the speed only while it runs.
	...[key('space', 'go on', 'Go on', goOn), steppingKeys, ...unlisted(paceKeys)].map(binding => ({
		...binding,
		when: isPaused,
	})),
	key('space', 'pause', 'Pause', pause),
	paceKeys,
	...unlisted(steppingKeys),
	key('tab', 'tree', 'Switch between the move stack and the search tree', ({state, set}) =>
		set({showsTree: !state.showsTree}),
	),
	key('enter', `skip to ${end}`, `Run the same search to its ${end} without drawing it`, ({set}) =>
		set(search => tick({...search, mode: 'skipping'}, 0)),
	),
	{...key('esc', 'stop', escHelp, pause), when: isSeeking},
	key('esc', leaving, escHelp, ({leave}) => leave()),
	{...pageKeys(chooseFrame), help: 'Look at an earlier call of the stack'},
	key('.', undefined, 'Run to the next dead end', ({set}) =>
		set(search => runTo(search, {kind: 'dead-end'})),
	),
	unwinding('n', 1, 'Step over: run until the last jump of the stack is undone'),
	unwinding('N', 2, 'Step out: run until the jump before it is undone'),
	key(':', undefined, 'Go to a call by its number, forwards or back', askForCall),
];

export const searchKeys: Keys<Debugger> = [
	...debuggerKeys('result', 'cancel'),
	fewestMovesKey,
	namesKey,
	...waitingKeys('enter skips to its result, and esc cancels it'),
];

export const lookBackKeys: Keys<Debugger> = [
	...debuggerKeys('result', 'back'),
	...puzzleKeys,
	...answerKeys,
];

const onward = ['space', '+-', 'enter', '.', 'n', 'N'];

/** Nothing follows the end of a trace. */
export const traceKeys = (end: string, isAtEnd: boolean): Keys<Debugger> =>
	debuggerKeys(end, 'leave').map(binding =>
		isAtEnd && onward.includes(binding.label)
			? {...binding, name: undefined, obstacle: () => 'The trace ends here: ← steps back.'}
			: binding,
	);
