import type {Jump} from '../../../rules/board.js';
import {answerKey, betterKey} from '../../keys/answer.js';
import type {Binding, Keys, Local} from '../../keys/binding.js';
import {key, speedKeys, stepKeys, unlisted} from '../../keys/common.js';
import {exportAnswerKey} from '../../keys/export.js';
import {playKey, puzzleKeysBut, type WithPuzzle} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import {gameOnBorrowed} from '../../model/game.js';
import type {ScreenProps} from '../../model/routes.js';

/** `made` counts the jumps that have been made. The board shows the last of them. */
export type Playback = {
	readonly made: number;
	/** The frames that its peg has yet to spend in the air. */
	readonly airborne: number;
	readonly isPlaying: boolean;
	readonly jumpsPerSecond: number;
};

type Replay = Local<Playback> & WithPuzzle & ScreenProps['replay'] & {jumps: readonly Jump[]};

const isFinished = ({state, jumps}: Replay): boolean =>
	state.made === jumps.length && !state.isPlaying;

const step = ({state, set, jumps}: Replay, by: number): void =>
	set({made: clamp(state.made + by, 0, jumps.length), airborne: 0, isPlaying: false});

const restart = ({set, jumps}: Replay): void =>
	set({made: 0, airborne: 0, isPlaying: jumps.length > 0});

const untilFinished = (binding: Binding<Replay>): Binding<Replay> => ({
	...binding,
	when: screen => !isFinished(screen) && (binding.when?.(screen) ?? true),
});

const pauseKey = (name: string, isPlaying: boolean): Binding<Replay> => ({
	...key('space', name, 'Pause, or go on', ({set}) => set({airborne: 0, isPlaying: !isPlaying})),
	when: ({state}) => state.isPlaying === isPlaying,
});

/** The list keeps the place of someone who is following it. */
function leave(screen: Replay): void {
	const {made, isPlaying} = screen.state;
	if (!isPlaying && made > 0 && !isFinished(screen)) screen.onLeave?.(made - 1);
	screen.app.pop();
}

function playOn({app, state, set, puzzle, jumps}: Replay): void {
	set({airborne: 0, isPlaying: false});
	app.push({kind: 'play', game: gameOnBorrowed(puzzle, jumps, state.made)});
}

export const replayKeys = (isDual: boolean): Keys<Replay> => [
	...[pauseKey('pause', true), pauseKey('go on', false)].map(untilFinished),
	stepKeys(step),
	untilFinished(
		speedKeys(({state, set}, by) =>
			set({airborne: 0, jumpsPerSecond: clamp(state.jumpsPerSecond * 2 ** by, 0.5, 16)}),
		),
	),
	untilFinished(
		key('enter', 'skip to end', 'Go to the last jump', screen => step(screen, Infinity)),
	),
	key('esc', 'back', 'Back to the list', leave),
	key('p', undefined, 'Play on from this position yourself', playOn),
	...unlisted(exportAnswerKey(isDual)),
	...puzzleKeysBut(playKey),
	betterKey,
	{...key('r', 'replay', 'Replay it from the start', restart), isStanding: true},
	answerKey('d', 'show dual', 'Show the dual', (app, answer) =>
		isDual ? app.pop() : app.replace({kind: 'dual', answer}),
	),
];
