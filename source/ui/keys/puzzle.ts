import type {Puzzle} from '../../rules/puzzle.js';
import {commonNotations} from '../../text/notation.js';
import {boardMenu} from '../model/board-menu.js';
import {edit} from '../model/drafts.js';
import {play, teach} from '../model/opening.js';
import {goOnTo, newRun} from '../model/run.js';
import type {Binding, Keys, WithApp} from './binding.js';
import {key} from './common.js';

/** The puzzle that the header names. After "solve from here" it is not the first screen's. */
export type WithPuzzle = WithApp & {readonly puzzle: Puzzle};

export const fewestMovesKey: Binding<WithPuzzle> = key(
	's',
	undefined,
	'Find the solution with the fewest moves',
	({app, puzzle}) =>
		goOnTo(app, {kind: 'working', run: newRun(app, puzzle), finder: 'fewest moves'}),
);

const notationPhrases: Record<(typeof commonNotations)[number], string> = {
	index0: 'numbered from 0',
	index1: 'numbered from 1',
	grid: 'named by column and row, from a1',
	rowcol0: 'named by row and column, from 0',
	rowcol1: 'named by row and column, from 1',
};

export const namesKey: Binding<WithApp> = key(
	'v',
	undefined,
	'Name the holes in another way',
	({app}) => {
		const current = commonNotations.findIndex(each => each === app.state.notation);
		const notation = commonNotations[(current + 1) % commonNotations.length];
		app.set({notation, notice: `Holes are ${notationPhrases[notation]}. v tries the next way.`});
	},
);

export const playKey: Binding<WithPuzzle> = key(
	'p',
	undefined,
	'Play it yourself, with a coach',
	({app, puzzle}) => play(app, puzzle),
);

export const lessonKey: Binding<WithPuzzle> = key(
	't',
	undefined,
	'Teach a solution to remember, in a few steps',
	({app, puzzle}) => teach(app, puzzle),
);

export const openKey: Binding<WithApp> = key(
	'o',
	undefined,
	'Open another board, a file, a challenge or saved work',
	({app}) => app.push(boardMenu(app)),
);

/** From an answer, the same question is put again, so that the difference shows. */
function chooseStrategy({app, puzzle}: WithPuzzle): void {
	const searchAgain = (): void => goOnTo(app, {kind: 'search', run: newRun(app, puzzle)});
	app.push({kind: 'strategy', puzzle, onChoose: app.top === 'setup' ? undefined : searchAgain});
}

/** What can be done with a puzzle, from the first screen and from every answer. None is on the bar. */
export const puzzleKeys: Keys<WithPuzzle> = [
	key('m', undefined, 'Goal: choose the most pegs that may be left', ({app}) =>
		app.push({kind: 'max-pegs'}),
	),
	playKey,
	lessonKey,
	openKey,
	key('f', undefined, 'Goal: choose the hole for the last peg', ({app}) =>
		app.push({kind: 'finish'}),
	),
	key('e', undefined, 'Edit this board, or draw a new one', ({app}) => edit(app)),
	key('a', undefined, 'Count the solutions and survey the game tree', ({app, puzzle}) =>
		app.push({kind: 'analysis', puzzle}),
	),
	fewestMovesKey,
	namesKey,
	key('i', undefined, "Choose the recursion's strategy, and compare their calls", chooseStrategy),
];
