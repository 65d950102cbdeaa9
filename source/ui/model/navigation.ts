// The ways from one screen to another. They live here so that no screen imports another.
import {isDeepStrictEqual} from 'node:util';
import {noProgress} from '../../jobs/progress/progress.js';
import {complement, legalJumps, samePosition} from '../../rules/position.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {dual, type Solution} from '../../rules/solution.js';
import type {Outcome, Solved} from '../../search/index.js';
import {Tape} from '../../search/watched/tape.js';
import {callsPerQuestion, WatchedSearch} from '../../search/watched/watched-search.js';
import {defaultPuzzleName, isInCatalogue} from '../../text/catalogue.js';
import {challenges} from '../../text/challenges.js';
import {holeNames} from '../../text/notation.js';
import {figure, sentence, type Names} from '../../text/phrases.js';
import {cursorAt, type Cursor} from './cursor.js';
import {canUndo, goTo, historyOf, present, type History} from './history.js';
import {startingPace} from './pace.js';
import {
	amend,
	show,
	type App,
	type Dual,
	type Finder,
	type Play,
	type Replay,
	type Result,
	type Run,
	type Screen,
	type Search,
	type Working,
} from './state.js';
import {turnsOf, type Turn} from './turns.js';

export type Choice = {
	/** A catalogue name or a file; nothing for a puzzle that was made here. */
	readonly source?: string;
	readonly puzzle: Puzzle;
	/** How a file was read, where that was inferred. */
	readonly notes?: readonly string[];
	readonly hasGivenGoal?: boolean;
};

export type Opening = Choice &
	Pick<App, 'notation' | 'strategy' | 'maxMemory'> & {
		/** A file for the app to read itself, as if its name had been typed. */
		readonly fileToOpen?: string;
	};

/** On the empty hole if there is just one, else on a peg. */
function firstCursor({board, start}: Puzzle): Cursor {
	const empty = complement(board, start);
	return cursorAt(board.cells, empty.length === 1 ? empty[0] : (start[0] ?? 0));
}

/** Puts a puzzle on the setup screen. */
export function open(
	app: Omit<App, 'screen' | 'puzzle' | 'hasCatalogueGoal' | 'cursor'>,
	{source, puzzle, notes = [], hasGivenGoal = false}: Choice,
): App {
	const isBuiltIn = source !== undefined && isInCatalogue(source);
	// At two pegs the first search has to backtrack, and `b` has something to improve.
	const isFirstWalk = source?.toLowerCase() === defaultPuzzleName && !hasGivenGoal;
	return {
		...app,
		screen: {kind: 'setup'},
		puzzle: isFirstWalk ? {...puzzle, goal: {maxPegs: 2}} : puzzle,
		hasCatalogueGoal: isBuiltIn && !isFirstWalk && !hasGivenGoal,
		file: isBuiltIn ? undefined : source,
		cursor: firstCursor(puzzle),
		run: undefined,
		notice: notes.map(sentence).join(' ') || undefined,
	};
}

export function openingState({notation, strategy, maxMemory, fileToOpen, ...choice}: Opening): App {
	const sitting = {setAside: [], progress: noProgress, marked: new Map()};
	const app = open({notation, strategy, maxMemory, ...sitting}, choice);
	return fileToOpen ? show(app, {kind: 'open', line: [fileToOpen, ''], isSubmitted: true}) : app;
}

export const namesOf = (app: App): Names => holeNames(app.puzzle.board, app.notation);

export const toSetup = (app: App): App => show(app, {kind: 'setup'});

export const withGoal = (app: App, goal: Goal): App =>
	toSetup({...app, puzzle: {...app.puzzle, goal}, hasCatalogueGoal: false, run: undefined});

export const newRun = ({strategy, maxMemory}: App, puzzle: Puzzle, origin: Screen): Run => ({
	puzzle,
	search: new WatchedSearch(puzzle, {strategy, maxMemory}),
	solutions: [],
	finder: 'recursion',
	calls: 0,
	origin,
});

/** Where esc leads from a run that takes the place of this screen's. */
export const originOf = (screen: Screen): Screen =>
	'run' in screen ? screen.run.origin : {kind: 'setup'};

export const watch = (app: App, run: Run): App<Search> =>
	show(app, {
		kind: 'search',
		run,
		tape: new Tape(run.search),
		now: run.search.now,
		mode: 'running',
		pace: startingPace,
	});

export const startSearch = (app: App): App<Search> =>
	watch(app, newRun(app, app.puzzle, {kind: 'setup'}));

export const work = (app: App, run: Run, finder: Working['finder']): App =>
	show(app, {kind: 'working', run, finder});

export const latestOf = (run: Run): Solved => run.solutions[run.solutions.length - 1];

const mostShown = 5;

/** The pegs left by each solution in turn: `3 → 2 → 1`. */
export function runSoFar({solutions}: Run): string {
	if (solutions.length === 0) return 'none';
	const pegs = solutions.slice(-mostShown).map(solution => String(solution.finish.length));
	return (solutions.length > mostShown ? ['…', ...pegs] : pegs).join(' → ');
}

export const handOverPhrase = `The recursion had no answer in ${figure(callsPerQuestion)} calls, so the fast solver took over.`;

export const stoppedPhrase = ({maxMemory}: App): string =>
	`Stopped: no answer within ${figure(maxMemory)} MB. Start pegwise with a higher --max-memory.`;

export function searchForBetter(app: App, run: Run): App {
	run.search.askForBetter(latestOf(run));
	return watch(app, run);
}

/** Shows a run's result. The setup screen remembers it too, if it began from that screen's position. */
function showResult(app: App, run: Run): App {
	const isOwn = samePosition(run.puzzle.start, app.puzzle.start);
	// The screen that the run came from will be out of date by the time setup leads back here.
	const remembered = isOwn ? {...run, origin: {kind: 'setup'} as const} : app.run;
	return show({...app, run: remembered}, {kind: 'result', run});
}

/** Adds the answer to the run and shows it. */
export function conclude(app: App, pending: Run, outcome: Outcome, finder: Finder): App {
	const asked = {...pending, wasHandedOver: finder === 'fast solver'};
	if (outcome.status !== 'solved') return showResult(app, {...asked, failure: outcome});
	const solutions = [...asked.solutions, outcome];
	const run = {...asked, solutions, finder, calls: asked.search.now.calls, failure: undefined};
	return showResult({...app, lastSolution: {puzzle: run.puzzle, solution: outcome}}, run);
}

/** Gives up the question. Earlier solutions are kept. */
export function cancel(app: App, run: Run): App {
	const screen = run.solutions.length > 0 ? ({kind: 'result', run} as const) : run.origin;
	return {...show(app, screen), notice: 'Stopped: you cancelled the search.'};
}

export const solutionOn = ({kind, run}: Result | Dual): Solution =>
	kind === 'dual' ? dual(run.puzzle.board, latestOf(run)) : latestOf(run);

export function replay(app: App, of: Result | Dual): App<Replay> {
	const {start, jumps} = solutionOn(of);
	const turns = historyOf(turnsOf(start, jumps));
	return show(app, {kind: 'replay', of, turns, isPlaying: jumps.length > 0, jumpsPerSecond: 2});
}

/** The replay, paused before a jump. */
export function follow(app: App, of: Result, at: number): App {
	const shown = replay(app, of);
	return amend(shown, {turns: goTo(shown.screen.turns, at), isPlaying: false});
}

/** The puzzle that the replayed line solves. A dual solves another one than the original. */
export function replayedPuzzle({of}: Replay): Puzzle {
	if (of.kind === 'result') return of.run.puzzle;
	const {start, finish} = solutionOn(of);
	return {...of.run.puzzle, start, goal: {finish}};
}

/** The puzzle that the header names. After "solve from here" it is not the one on the setup screen. */
export function puzzleShown({screen, puzzle}: App): Puzzle {
	if (screen.kind === 'replay') return screen.of.run.puzzle;
	if ('puzzle' in screen) return screen.puzzle;
	return 'run' in screen ? screen.run.puzzle : puzzle;
}

export function play(
	app: App,
	puzzle: Puzzle,
	turns: History<Turn> = historyOf(turnsOf(puzzle.start, [])),
): App<Play> {
	const {board} = puzzle;
	const [first] = legalJumps(board, present(turns).position);
	return show(app, {
		kind: 'play',
		puzzle,
		turns,
		cursor: cursorAt(board.cells, first?.from ?? 0),
		coach: 'on',
		hints: 0,
		wantsHint: false,
		judgements: new Map(),
		origin: app.screen.kind === 'replay' ? app.screen : {kind: 'setup'},
	});
}

/** From the start. Marks on every jump would leave nothing of a challenge, so there the coach is quiet. */
export function newGame(app: App, puzzle: Puzzle): App<Play> {
	const challenge = challenges().find(each => each.puzzle === puzzle);
	return amend(play(app, puzzle), challenge ? {challenge, coach: 'quiet'} : {});
}

/** Keeps the game for `resumePlay`. One with no jump must not push an earlier one out. */
export const puttingAside = (app: App<Play>): App =>
	app.screen.turns.states.length > 1 ? {...app, game: app.screen} : app;

/** Goes on with the game that was left on this puzzle, if there is one. */
export function resumePlay(app: App, puzzle: Puzzle): App {
	const {game} = app;
	if (!game || !isDeepStrictEqual(game.puzzle, puzzle)) return newGame(app, puzzle);
	const notice = canUndo(game.turns)
		? 'This is the game that you left. 0 starts again.'
		: undefined;
	return {...show(app, {...game, origin: {kind: 'setup'}}), notice};
}
