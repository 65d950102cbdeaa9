import {onePegAnywhere, pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import {strategies} from '../../search/watched/strategy.js';
import {clamp} from '../model/clamp.js';
import {cursorAt} from '../model/cursor.js';
import {edit} from '../model/drafts.js';
import {conclude, newRun, resumePlay, work} from '../model/navigation.js';
import type {Binding} from './binding.js';
import {show, type App} from '../model/state.js';
import {boardMenuOn} from '../model/board-menu.js';
import {key} from './common.js';

/** The puzzle that the header names. After "solve from here" it is not the one on the setup screen. */
function puzzleShown({screen, puzzle}: App): Puzzle {
	if (screen.kind === 'replay') return screen.of.run.puzzle;
	if (screen.kind === 'analysis') return screen.puzzle;
	return 'run' in screen ? screen.run.puzzle : puzzle;
}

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
	const run = newRun(app, puzzleShown(app), {kind: 'setup'});
	const known = app.screen.kind === 'analysis' && app.screen.known.shortest;
	return known ? conclude(app, run, known, 'fewest moves') : work(app, run, 'fewest moves');
}

/** What can be done with a puzzle, from the setup screen and from every answer. */
export const puzzleKeys: readonly Binding[] = [
	key('m', 'max pegs', 'Goal: choose the most pegs that may be left', pickMaxPegs),
	key('f', 'finish', 'Goal: choose the hole for the last peg', pickFinish),
	key('o', 'open', 'Open another board, a file or a random puzzle', app =>
		show(app, boardMenuOn(app.puzzle)),
	),
	key('e', 'edit', 'Edit this board, or draw a new one', edit),
	key('p', 'play', 'Play it yourself, with a coach', app => resumePlay(app, puzzleShown(app))),
	key('a', 'analyse', 'Count the solutions and survey the game tree', analyse),
	key('s', 'fewest moves', 'Find the solution with the fewest moves', findFewestMoves),
	key(
		'i',
		'strategy',
		'Choose the strategy of the recursion, and compare their calls',
		pickStrategy,
	),
];
