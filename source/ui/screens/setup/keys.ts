import {complement} from '../../../rules/position.js';
import {withEmptyHoles} from '../../../rules/puzzle.js';
import type {Keys} from '../../keys/binding.js';
import {arrowKeys, key, standingKeys} from '../../keys/common.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {moveCursor, type Cursor} from '../../model/cursor.js';
import {startSearch} from '../../model/navigation.js';
import {amend, type App, type Setup} from '../../model/state.js';

export const hasOneEmptyHole = ({puzzle}: App): boolean =>
	complement(puzzle.board, puzzle.start).length === 1;

/** A single empty hole follows the cursor. */
export function pointAt(app: App, cursor: Cursor): App {
	if (cursor.hole === app.cursor.hole || !hasOneEmptyHole(app)) return {...app, cursor};
	const moved = withEmptyHoles(app.puzzle, [cursor.hole]);
	const puzzle = app.hasCatalogueGoal ? moved : {...moved, goal: app.puzzle.goal};
	return {...app, cursor, puzzle, run: undefined, notice: undefined};
}

export const setupKeys: Keys<Setup> = [
	arrowKeys('Move the cursor; a single empty hole follows it', (app, direction) =>
		pointAt(app, moveCursor(app.puzzle.board.cells, app.cursor, direction)),
	),
	key('enter', 'solve', 'Watch the recursive search solve the puzzle', startSearch),
	{
		...key('space', undefined, 'Start the search paused, to step through it', app =>
			amend(startSearch(app), {mode: 'paused'}),
		),
		keys: [' '],
	},
	...puzzleKeys,
	...standingKeys,
];
