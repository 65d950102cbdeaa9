import type {Puzzle} from '../../../rules/puzzle.js';
import type {Keys} from '../../keys/binding.js';
import {
	backKey,
	key,
	pauseKeys,
	speedKeys,
	standingKeys,
	stepKeys,
	unlisted,
} from '../../keys/common.js';
import {puzzleKeys} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import {canRedo, goTo, stepBy} from '../../model/history.js';
import {play, solutionOn} from '../../model/navigation.js';
import {amend, show, type App, type Replay} from '../../model/state.js';

const step = (app: App<Replay>, by: number): App =>
	amend(app, {turns: stepBy(app.screen.turns, by), isPlaying: false});

function setPlaying(app: App<Replay>, isPlaying: boolean): App {
	const {turns} = app.screen;
	return amend(app, {isPlaying, turns: canRedo(turns) ? turns : goTo(turns, 0)});
}

/** The puzzle that the replayed line solves. A dual solves another one than the original. */
export function replayedPuzzle({of}: Replay): Puzzle {
	if (of.kind === 'result') return of.run.puzzle;
	const {start, finish} = solutionOn(of);
	return {...of.run.puzzle, start, goal: {finish}};
}

export const replayKeys: Keys<Replay> = [
	...pauseKeys<Replay>(app => app.screen.isPlaying, setPlaying),
	stepKeys(step),
	speedKeys((app, by) =>
		amend(app, {jumpsPerSecond: clamp(app.screen.jumpsPerSecond * 2 ** by, 0.5, 16)}),
	),
	key('enter', 'skip to end', 'Go to the last position', app => step(app, Infinity)),
	backKey('Back to the list', app => show(app, app.screen.of)),
	key('p', 'play', 'Play on from this position yourself', app =>
		play(amend(app, {isPlaying: false}), replayedPuzzle(app.screen), app.screen.turns),
	),
	...unlisted(puzzleKeys.filter(({label}) => label !== 'p')),
	...standingKeys,
];
