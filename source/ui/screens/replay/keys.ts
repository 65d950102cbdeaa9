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
import {exportKey} from '../../keys/export.js';
import {namesKey, puzzleKeys} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import {canRedo, canUndo, goTo, stepBy} from '../../model/history.js';
import {play, replayedPuzzle} from '../../model/navigation.js';
import {amend, show, type App, type Replay} from '../../model/state.js';

const step = (app: App<Replay>, by: number): App =>
	amend(app, {turns: stepBy(app.screen.turns, by), isPlaying: false});

function setPlaying(app: App<Replay>, isPlaying: boolean): App {
	const {turns} = app.screen;
	return amend(app, {isPlaying, turns: canRedo(turns) ? turns : goTo(turns, 0)});
}

/** The list keeps the place of someone who is following it. */
function leave(app: App<Replay>): App {
	const {of, turns, isPlaying} = app.screen;
	const isFollowing = of.kind === 'result' && !isPlaying && canUndo(turns) && canRedo(turns);
	return show(app, isFollowing ? {...of, row: turns.at} : of);
}

export const replayKeys: Keys<Replay> = [
	...pauseKeys<Replay>(app => app.screen.isPlaying, setPlaying),
	stepKeys(step),
	speedKeys((app, by) =>
		amend(app, {jumpsPerSecond: clamp(app.screen.jumpsPerSecond * 2 ** by, 0.5, 16)}),
	),
	key('enter', 'skip to end', 'Go to the last position', app => step(app, Infinity)),
	backKey('Back to the list', leave),
	key('p', 'play', 'Play on from this position yourself', app =>
		play(amend(app, {isPlaying: false}), replayedPuzzle(app.screen), app.screen.turns),
	),
	{...namesKey, name: 'hole names'},
	exportKey,
	...unlisted(puzzleKeys.filter(({label}) => label !== 'p' && label !== 'v')),
	...standingKeys,
];
