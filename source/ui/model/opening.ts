// How a puzzle comes onto the first screen, and from there into a game or a lesson.
import {isDeepStrictEqual} from 'node:util';
import type {Hole} from '../../rules/board.js';
import {complement} from '../../rules/position.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {Keeper} from '../../saved/keeper.js';
import {defaultPuzzleName, isInCatalogue} from '../../text/catalogue.js';
import {sentence} from '../../text/phrases.js';
import type {CheckedTrace} from '../../text/trace/read-trace.js';
import type {SolutionCheck} from '../../text/verify/replay.js';
import {gameAsTold, newGame, teachingGoal, toPlay} from './game.js';
import {canUndo} from './history.js';
import {newRun} from './run.js';
import {Store, type AppState} from './store.js';

type Choice = {
	/** A catalogue name or a file; nothing for a puzzle that was made here. */
	readonly source?: string;
	readonly puzzle: Puzzle;
	/** How a file was read, where that was inferred. */
	readonly notes?: readonly string[];
	readonly hasGivenGoal?: boolean;
};

export type Opening = Choice &
	Pick<AppState, 'notation' | 'strategy' | 'maxMemory'> & {
		/** A file for the app to read itself, as if its name had been typed. */
		readonly fileToOpen?: string;
		/** Another program's search of this puzzle, to open in the debugger. */
		readonly trace?: CheckedTrace;
		/** Jumps on this puzzle, to play on from. */
		readonly game?: SolutionCheck;
		readonly opensLesson?: boolean;
	};

export const isDefault = ({name}: Puzzle): boolean => name?.toLowerCase() === defaultPuzzleName;

/** Where a cursor starts: on the empty hole if there is just one, else on a peg. */
export function firstHole({board, start}: Puzzle): Hole {
	const empty = complement(board, start);
	return empty.length === 1 ? empty[0] : (start[0] ?? 0);
}

/** Closes every screen, and puts a puzzle on a new first one. */
export function open(app: Store, {source, puzzle, notes = [], hasGivenGoal}: Choice): void {
	const isBuiltIn = source !== undefined && isInCatalogue(source);
	const isTeaching = source?.toLowerCase() === defaultPuzzleName && !hasGivenGoal;
	app.set({
		stack: [],
		puzzle: isTeaching ? {...puzzle, goal: teachingGoal} : puzzle,
		builtIn: isTeaching || hasGivenGoal || !isBuiltIn ? undefined : puzzle,
		file: isBuiltIn ? undefined : source,
		run: undefined,
	});
	app.push({kind: 'setup'});
	app.notify(notes.map(sentence).join(' ') || undefined);
}

/** Looks for a solution in packs, and opens its lesson. */
export const teach = (app: Store, puzzle: Puzzle): void =>
	app.push({kind: 'working', run: newRun(app, toPlay(puzzle)), finder: 'packs'});

/** Goes on with the game that was left on this puzzle, if there is one. */
export function play(app: Store, puzzle: Puzzle): void {
	const {game: left} = app.state;
	const game = left && isDeepStrictEqual(left.puzzle, toPlay(puzzle)) ? left : newGame(puzzle);
	app.push({kind: 'play', game});
	if (canUndo(game.turns)) app.notify('This is the game that you left. r starts again.');
}

export function setGoal(app: Store, goal: Goal): void {
	app.set({puzzle: {...app.state.puzzle, goal}, builtIn: undefined, run: undefined});
	app.popToFirst();
}

/** Without a `folder`, no work is saved. */
export function openStore(opening: Opening, folder?: string): Store {
	const {puzzle, notation, strategy, maxMemory, fileToOpen, trace, game, opensLesson} = opening;
	const state = {stack: [], setAside: [], puzzle, notation, strategy, maxMemory};
	const app = new Store(state, new Keeper());
	open(app, opening);
	if (fileToOpen) app.push({kind: 'open', file: fileToOpen});
	if (trace) app.push({kind: 'trace', puzzle, trace});
	if (game) app.push({kind: 'play', game: gameAsTold(puzzle, game)});
	if (opensLesson) teach(app, app.state.puzzle);
	if (folder !== undefined)
		app.saved.keepIn(folder, trouble => app.notify(`${trouble} ${app.state.notice ?? ''}`.trim()));
	return app;
}
