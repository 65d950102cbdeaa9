import type {Solution} from '../../../rules/solution.js';
import {isLesson, stepAt, stepStarts, type Lesson} from '../../../rules/steps.js';
import {key, pageKeys, speedKeys, stepKeys, unlisted} from '../../keys/binding.js';
import type {Binding, Keys, Local} from '../../keys/binding.js';
import {answerKey, betterKey, exportAnswerKey, puzzleKeys} from '../../keys/puzzle.js';
import type {WithPuzzle} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import {cursorAt} from '../../model/cursor.js';
import {gameOnBorrowed} from '../../model/game.js';
import type {ScreenProps} from '../../model/store.js';
import {pausedAt, stepped, type Playback, type Stop} from './playback.js';

export type Replay<Shown extends Solution = Solution> = Local<Playback> &
	WithPuzzle &
	ScreenProps['replay'] & {readonly solution: Shown; readonly stops: readonly Stop[]};

const hasMore = ({state, solution}: Replay): boolean =>
	state.made < solution.jumps.length || state.until !== undefined;

/** The number of jumps at the end of this step of a lesson, or else of the whole solution. */
const nextBreak = ({solution, state}: Replay): number =>
	(isLesson(solution) ? stepStarts(solution.steps) : []).find(made => made > state.made) ??
	solution.jumps.length;

const pauseKeys = (name: string): Keys<Replay> => [
	{
		...key('space', 'pause', 'Pause, or go on', ({state, set}) => set(pausedAt(state.made))),
		when: ({state}) => state.until !== undefined,
	},
	{
		...key('space', name, 'Pause, or go on', screen => screen.set({until: nextBreak(screen)})),
		when: hasMore,
	},
];

const jumpKeys: Binding<Replay> = stepKeys(({stops, state, set}, by) =>
	set(stepped(stops, state, by)),
);

const paceKeys = (skipHelp: string): Keys<Replay> =>
	[
		speedKeys<Replay>(({state, set}, by) =>
			set({airborne: 0, jumpsPerSecond: clamp(state.jumpsPerSecond * 2 ** by, 0.5, 16)}),
		),
		key<Replay>('enter', 'skip to end', skipHelp, screen =>
			screen.set(pausedAt(nextBreak(screen))),
		),
	].map(binding => ({...binding, when: hasMore}));

/** The list keeps the place of someone who is following it. */
function leave(screen: Replay): void {
	const {made, until} = screen.state;
	if (until === undefined && hasMore(screen)) screen.onLeave?.(made);
	screen.app.pop();
}

const restart = ({set, solution}: Replay): void =>
	set({...pausedAt(0), until: solution.jumps.length});

const lastKeys = (isDual: boolean): Keys<Replay> => [
	key('esc', 'back', 'Go back', leave),
	exportAnswerKey(isDual),
	...puzzleKeys,
	betterKey,
	{...key('r', 'replay', 'Replay it from the start', restart), isStanding: true},
	answerKey('d', 'show dual', 'Show the dual', (app, answer) =>
		isDual ? app.pop() : app.replace({kind: 'dual', answer}),
	),
];

function playOn({app, state, set, puzzle, solution}: Replay): void {
	set(pausedAt(state.made));
	app.push({kind: 'play', game: gameOnBorrowed(puzzle, solution.jumps, state.made)});
}

export const replayKeys = (isDual: boolean): Keys<Replay> => [
	...pauseKeys('go on'),
	jumpKeys,
	...paceKeys('Go to the end'),
	key('p', undefined, 'Play on from this position yourself', playOn),
	...lastKeys(isDual),
];

function goToStep({solution, state, set}: Replay<Lesson>, by: number): void {
	const starts = stepStarts(solution.steps);
	set(pausedAt(starts[clamp(stepAt(solution, state.made).index + by, 0, starts.length - 1)]));
}

/** From the start of this step with its pack lit; or, after the last step, all of it from memory. */
function practise({app, state, set, puzzle, solution}: Replay<Lesson>): void {
	const {step, start} = stepAt(solution, state.made);
	const at = step ? start : 0;
	const game = gameOnBorrowed(puzzle, solution.jumps.slice(0, at), at);
	const cursor = step ? cursorAt(puzzle.board.cells, step.jumps[0].from) : game.cursor;
	const isGuided = step !== undefined;
	set(pausedAt(state.made));
	app.push({kind: 'play', game: {...game, cursor, coach: 'quiet', lesson: solution, isGuided}});
}

const practiceHelp = 'Play this step yourself; after the last, play the whole game from memory';

export const lessonKeys: Keys<Replay<Lesson>> = [
	...pauseKeys('watch'),
	{...key('p', 'play it', practiceHelp, practise), when: hasMore},
	key('p', 'play from memory', practiceHelp, practise),
	{...pageKeys(goToStep), name: 'step', help: 'The step before, or the next'},
	{...jumpKeys, name: 'jump', help: 'One jump back or forward'},
	...unlisted(...paceKeys('Go to the end of this step')),
	...lastKeys(false),
];
