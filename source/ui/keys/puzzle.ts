// The keys that act on a puzzle or its answer, and mean the same on every screen.
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import {isLesson} from '../../rules/steps.js';
import {lessonSheet, lineSheet} from '../../text/diagrams/sheets.js';
import {commonNotations, holeNames} from '../../text/notation.js';
import type {Names} from '../../text/phrases.js';
import {printable} from '../../text/printable.js';
import {boardMenu} from '../model/board-menu.js';
import {clamp} from '../model/clamp.js';
import {edit} from '../model/drafts.js';
import {play, setGoal, teach} from '../model/opening.js';
import {goOnTo, newRun, searchForBetter} from '../model/run.js';
import type {RunAnswer, Store} from '../model/store.js';
import {key, type Binding, type Keys, type WithApp} from './binding.js';

/** The puzzle that the header names. After "solve from here" it is not the first screen's. */
export type WithPuzzle = WithApp & {readonly puzzle: Puzzle};

export const solveKey: Binding<WithPuzzle> = key(
	'enter',
	'solve',
	'Watch the recursive search solve the puzzle',
	({app, puzzle}) => app.push({kind: 'search', run: newRun(app, puzzle)}),
);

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
	'T',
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

const mostOffered = 10;

function chooseMostPegs({app}: WithApp): void {
	const {puzzle} = app.state;
	const length = clamp(Math.max(mostOffered, pegsAllowed(puzzle.goal)), 1, puzzle.start.length);
	app.push({
		kind: 'menu',
		title: 'Most pegs left',
		about:
			'A solution is a finished game: one in which no jump is left. Choose how many pegs it may leave. This replaces a finishing hole.',
		note: 'How many pegs may be left when no jump remains?',
		beside: puzzle,
		items: Array.from({length}, (_, index) => ({
			label: index === 0 ? '1 peg' : `at most ${index + 1} pegs`,
			choose: () => setGoal(app, {maxPegs: index + 1}),
		})),
		first: clamp(pegsAllowed(puzzle.goal), 1, length) - 1,
	});
}

/** What can be done with a puzzle, from the first screen and from every answer. None is on the bar. */
export const puzzleKeys: Keys<WithPuzzle> = [
	key('m', undefined, 'Goal: choose the most pegs that may be left', chooseMostPegs),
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
	key('i', undefined, "Choose the recursion's strategy, and compare their calls", ({app, puzzle}) =>
		app.push({kind: 'strategy', puzzle}),
	),
];

/** The answer that the keys are about, once there is one. */
export type WithAnswer = WithApp & {readonly answer?: RunAnswer};

const whyNoAnswer = ({state}: Store): string =>
	state.run?.failure ? 'There is no solution to work on.' : 'That needs a solution first.';

export const answerKey = (
	label: string,
	name: string,
	help: string,
	press: (app: Store, answer: RunAnswer) => void,
): Binding<WithAnswer> => ({
	...key(label, name, help, ({app, answer}) => answer && press(app, answer)),
	obstacle: ({app, answer}) => (answer ? undefined : whyNoAnswer(app)),
	isStanding: true,
});

export const betterKey: Binding<WithAnswer> = answerKey(
	'b',
	'better solution',
	'Search on for fewer pegs, or at one peg for another solution',
	(app, {run}) => searchForBetter(app, run),
);

const replayKey: Binding<WithAnswer> = answerKey(
	'r',
	'replay',
	'Replay the solution on the board',
	(app, answer) => app.push({kind: 'replay', answer}),
);

export const dualKey: Binding<WithAnswer> = answerKey(
	'd',
	'show dual',
	'Show the dual: the solution backwards, with pegs and holes swapped',
	(app, answer) => app.push({kind: 'dual', answer}),
);

export const answerKeys: Keys<WithAnswer> = [betterKey, replayKey, dualKey];

/** The end of a search's table: the keys of a puzzle and of an answer, with why they must wait. */
export function waitingKeys(waysOut: string): Keys<WithAnswer> {
	const obstacle = (): string => `That must wait for the search: ${waysOut}.`;
	const keys = puzzleKeys.map(({label}) => label);
	return [
		{keys, label: 'm p o …', help: 'The keys of the first screen wait for the search', obstacle},
		...answerKeys.map(binding => ({...binding, obstacle})),
	];
}

/** `suffix` ends the name of the file, and `sheetOf` makes its SVG. */
export const exportKey = <S extends WithPuzzle>(
	sheetOf: (names: Names, screen: S) => string,
	suffix = '',
): Binding<S> =>
	key('x', undefined, 'Export a sheet of diagrams, to print', screen => {
		const {app, puzzle} = screen;
		// From the letters and digits of the puzzle's name, so that it is a plain name on any system.
		const name = (puzzle.name ?? '').replace(/\.txt$/, '').toLowerCase();
		const words = name.match(/[\p{L}\p{N}]{1,16}/gu)?.slice(0, 4) ?? ['puzzle'];
		app.push({
			kind: 'save',
			title: 'Export as',
			status: 'Name the sheet of diagrams: an SVG file, to print.',
			puzzle,
			file: `${words.join('-')}${suffix}.svg`,
			content: () => sheetOf(holeNames(puzzle.board, app.state.notation), screen),
			onSaved: path =>
				app.notify(`The sheet is in ${printable(path)}. A browser shows it, and prints it.`),
		});
	});

export const exportAnswerKey = (withDual: boolean): Binding<WithPuzzle & {answer: RunAnswer}> =>
	exportKey(
		(names, {answer: {puzzle, solution, finder}}) => {
			if (isLesson(solution) && !withDual) return lessonSheet(names, puzzle, solution);
			const remarks = solution.optimal ? [`Proved: these are the ${finder}`] : [];
			return lineSheet(names, puzzle, solution, {withDual, remarks});
		},
		withDual ? '-dual' : '',
	);
