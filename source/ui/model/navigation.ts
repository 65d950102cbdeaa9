// The ways from one screen to another. They live here so that no screen imports another.
import {complement} from '../../rules/position.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {dual, type Solution} from '../../rules/solution.js';
import type {Outcome, Solved} from '../../search/outcome.js';
import {Tape} from '../../search/watched/tape.js';
import {WatchedSearch} from '../../search/watched/watched-search.js';
import {holeNames, type Notation} from '../../text/notation.js';
import type {Names} from '../../text/phrases.js';
import {cursorAt} from './cursor.js';
import {historyOf} from './history.js';
import {startingPace} from './pace.js';
import {show, type App, type Dual, type Finder, type Result, type Run} from './state.js';
import {turnsOf} from './turns.js';

export type Opening = {
	readonly puzzle: Puzzle;
	readonly hasOwnGoal: boolean;
	readonly notation: Notation;
	readonly notice?: string;
};

export function openingState(opening: Opening): App {
	const {board, start} = opening.puzzle;
	const empty = complement(board, start);
	const cursor = cursorAt(board.cells, empty.length === 1 ? empty[0] : (start[0] ?? 0));
	return {...opening, screen: {kind: 'setup'}, cursor};
}

export const namesOf = (app: App): Names => holeNames(app.puzzle.board, app.notation);

export const toSetup = (app: App): App => show(app, {kind: 'setup'});

export const withGoal = (app: App, goal: Goal): App =>
	toSetup({...app, puzzle: {...app.puzzle, goal}, hasOwnGoal: false, run: undefined});

export const newRun = (puzzle: Puzzle, origin: App['screen']): Run => ({
	puzzle,
	search: new WatchedSearch(puzzle),
	solutions: [],
	finder: 'recursion',
	origin,
});

export const watch = (app: App, run: Run): App =>
	show(app, {
		kind: 'search',
		run,
		tape: new Tape(run.search),
		at: 0,
		mode: 'running',
		pace: startingPace,
	});

export const startSearch = (app: App): App => watch(app, newRun(app.puzzle, {kind: 'setup'}));

export const latestOf = (run: Run): Solved => run.solutions[run.solutions.length - 1];

export function searchForBetter(app: App, run: Run): App {
	run.search.askForBetter(latestOf(run));
	return watch(app, run);
}

/** Adds the answer to the run and shows it. */
export function conclude(app: App, asked: Run, outcome: Outcome, finder: Finder): App {
	if (outcome.status !== 'solved') {
		const run = {...asked, failure: outcome};
		return show({...app, run}, {kind: 'result', run});
	}
	const run = {...asked, solutions: [...asked.solutions, outcome], finder, failure: undefined};
	const lastSolution = {puzzle: run.puzzle, solution: outcome};
	return show({...app, run, lastSolution}, {kind: 'result', run});
}

/** Gives up the question. Earlier solutions are kept. */
export function cancel(app: App, run: Run): App {
	const screen = run.solutions.length > 0 ? ({kind: 'result', run} as const) : run.origin;
	return {...show(app, screen), notice: 'Stopped: you cancelled the search.'};
}

export const solutionOn = ({kind, run}: Result | Dual): Solution =>
	kind === 'dual' ? dual(run.puzzle.board, latestOf(run)) : latestOf(run);

export function replay(app: App, of: Result | Dual): App {
	const {start, jumps} = solutionOn(of);
	const turns = historyOf(turnsOf(start, jumps));
	return show(app, {kind: 'replay', of, turns, isPlaying: jumps.length > 0, jumpsPerSecond: 2});
}
