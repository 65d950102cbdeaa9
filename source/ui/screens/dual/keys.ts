import type {Keys} from '../../keys/binding.js';
import {backKey, jumpListKeys, standingKeys, stepKeys, unlisted} from '../../keys/common.js';
import {exportKey} from '../../keys/export.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {latestOf} from '../../model/navigation.js';
import {amend, show, type App, type Dual} from '../../model/state.js';

/** `row` is the original's, and the dual goes through those rows backwards. */
function step(app: App<Dual>, by: number): App {
	const {length} = latestOf(app.screen.run).jumps;
	const row = Math.max(0, (app.screen.row ?? length) - by);
	return amend(app, {row: row < length ? row : undefined});
}

export const dualKeys: Keys<Dual> = [
	{...stepKeys(step), help: 'One jump of the dual back or forward', wheel: undefined},
	jumpListKeys,
	backKey('Back to the solution', app => show(app, {kind: 'result', run: app.screen.run})),
	{...exportKey, name: 'export'},
	...unlisted(puzzleKeys),
	...standingKeys,
];
