import {answerKeys} from '../../keys/answer.js';
import type {Keys, Local} from '../../keys/binding.js';
import {backKey, key, pageKeys, unlisted} from '../../keys/common.js';
import {exportAnswerKey} from '../../keys/export.js';
import {puzzleKeys, type WithPuzzle} from '../../keys/puzzle.js';
import {clamp, wrapped} from '../../model/clamp.js';
import type {RunAnswer} from '../../model/run.js';

/** `back` counts from the latest answer to the one on show; `row` is the jump under the pointer. */
export type Browsing = {readonly back: number; readonly row?: number};

type Result = Local<Browsing> & WithPuzzle & {readonly answer: RunAnswer};

function browse({answer, state: {row}, set}: Result, by: number): void {
	const last = answer.solution.jumps.length - 1;
	set({row: clamp((row ?? (by > 0 ? -1 : last + 1)) + by, 0, last)});
}

const follow = ({app, answer, state, set}: Result): void =>
	app.push({kind: 'replay', answer, row: state.row ?? 0, onLeave: row => set({row})});

export const resultKeys: Keys<Result> = [
	{
		...pageKeys(browse),
		name: 'browse',
		help: 'Go through the list; the board shows the jump under the pointer',
		when: ({answer}) => answer.solution.jumps.length > 0,
	},
	{
		...key('←', 'its search', 'Step back into the search that found it', ({app, answer}) =>
			app.push({kind: 'search', run: answer.run, answer}),
		),
		keys: ['left', 'h'],
		obstacle: ({answer}) =>
			answer.finder === 'recursion'
				? undefined
				: 'This solution did not come from the search on screen, so it has no steps to show.',
	},
	{
		...key('→', 'step through', 'Go one jump at a time, to copy it on a board of your own', follow),
		keys: ['right', 'l'],
	},
	{
		...key('tab', undefined, 'Go round the solutions found so far', ({answer, state, set}) =>
			set({back: wrapped(state.back + 1, answer.run.answers.length), row: undefined}),
		),
		when: ({answer}) => answer.run.answers.length > 1,
	},
	backKey,
	...unlisted(exportAnswerKey(false)),
	...puzzleKeys,
	...answerKeys,
];
