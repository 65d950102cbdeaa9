import {onePegAnywhere, pegsAllowed} from '../../rules/puzzle.js';
import {strategies} from '../../search/watched/strategy.js';
import {notations, type Notation} from '../../text/notation.js';
import {clamp} from '../model/clamp.js';
import {cursorAt} from '../model/cursor.js';
import {edit} from '../model/drafts.js';
import {conclude, newRun, originOf, puzzleShown, resumePlay, work} from '../model/navigation.js';
import type {Binding} from './binding.js';
import {show, type App} from '../model/state.js';
import {boardMenu} from '../model/board-menu.js';
import {key} from './common.js';

function pickMaxPegs(app: App): App {
	const {goal, start} = app.puzzle;
	return show(app, {kind: 'max-pegs', highlighted: clamp(pegsAllowed(goal), 1, start.length) - 1});
}

function pickFinish(app: App): App {
	const {board, goal} = app.puzzle;
	const hole = 'finish' in goal ? goal.finish[0] : undefined;
	return show(app, {kind: 'finish', cursor: cursorAt(board.cells, hole ?? app.cursor.hole)});
}

const pickStrategy = (app: App): App =>
	show(app, {
		kind: 'strategy',
		puzzle: puzzleShown(app),
		highlighted: strategies.indexOf(app.strategy),
		costs: [],
		origin: app.screen,
	});

function analyse(app: App): App {
	const shown = puzzleShown(app);
	// Only one-peg solutions have a finishing hole; the chart of games counts every other "at most".
	const puzzle = 'finish' in shown.goal ? shown : {...shown, goal: onePegAnywhere};
	return show(app, {kind: 'analysis', puzzle, known: {}, page: 0});
}

function findFewestMoves(app: App): App {
	const run = newRun(app, puzzleShown(app), originOf(app.screen));
	const known = app.screen.kind === 'analysis' && app.screen.known.shortest;
	return known ? conclude(app, run, known, 'fewest moves') : work(app, run, 'fewest moves');
}

export const fewestMovesKey: Binding = key(
	's',
	'fewest moves',
	'Find the solution with the fewest moves',
	findFewestMoves,
);

const notationPhrases: Record<Notation, string> = {
	index0: 'numbered from 0',
	index1: 'numbered from 1',
	grid: 'named by column and row, from a1',
	rowcol0: 'named by row and column, from 0',
	rowcol1: 'named by row and column, from 1',
};

export const namesKey: Binding = key('v', undefined, 'Name the holes in another way', app => {
	const notation = notations[(notations.indexOf(app.notation) + 1) % notations.length];
	return {
		...app,
		notation,
		notice: `Holes are ${notationPhrases[notation]}. v tries the next way.`,
	};
});

/** What can be done with a puzzle, from the setup screen and from every answer. */
export const puzzleKeys: readonly Binding[] = [
	key('m', 'max pegs', 'Goal: choose the most pegs that may be left', pickMaxPegs),
	key('f', 'finish', 'Goal: choose the hole for the last peg', pickFinish),
	key('o', 'open', 'Open another board, a file or a challenge, or go on where you left off', app =>
		show(app, boardMenu(app)),
	),
	key('e', 'edit', 'Edit this board, or draw a new one', edit),
	key('p', 'play', 'Play it yourself, with a coach', app => resumePlay(app, puzzleShown(app))),
	key('a', 'analyse', 'Count the solutions and survey the game tree', analyse),
	fewestMovesKey,
	namesKey,
	key(
		'i',
		'strategy',
		'Choose the strategy of the recursion, and compare their calls',
		pickStrategy,
	),
];
