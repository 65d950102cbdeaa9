import type {Binding, Keys} from '../../keys/binding.js';
import {backKey, jumpListKeys, key, pageKeys, standingKeys, stepKeys} from '../../keys/common.js';
import {exportKey} from '../../keys/export.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {follow, work} from '../../model/navigation.js';
import {amend, show, type Result} from '../../model/state.js';

const closingKeys: Keys<Result> = [
	backKey('Back to the puzzle', app => show(app, app.screen.run.origin)),
	exportKey,
	...puzzleKeys,
	...standingKeys,
];

export const followKey: Binding<Result> = {
	...key('→', undefined, 'Follow it on another board, one key a jump', app =>
		follow(app, app.screen, app.screen.row ?? 0),
	),
	keys: ['right', 'l'],
};

export const solutionKeys: Keys<Result> = [jumpListKeys, followKey, ...closingKeys];

export const failureKeys: Keys<Result> = [
	{...pageKeys((app, by) => amend(app, {row: (app.screen.row ?? 0) + by})), name: undefined},
	key('enter', 'fewest pegs', 'Find the best that can be done', app =>
		work(app, app.screen.run, 'fewest pegs'),
	),
	...closingKeys,
];

/** For a proof that has several parts, each with its own drawing. */
export const caseKeys: Keys<Result> = [
	{
		...stepKeys((app, by) => amend(app, {part: (app.screen.part ?? 0) + by, row: 0})),
		name: 'case',
		help: 'The case before, or the next',
		wheel: undefined,
	},
	...failureKeys,
];
