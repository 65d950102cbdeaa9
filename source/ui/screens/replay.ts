import type {Puzzle} from '../../rules/puzzle.js';
import {jumpPhrase, plural, questionPhrase} from '../../text/phrases.js';
import {drawJumpTable} from '../draw/jump-table.js';
import {clamp, pinned} from '../draw/text.js';
import {clock} from '../model/clock.js';
import {canRedo, goTo, present, stepBy} from '../model/history.js';
import {namesOf, play, solutionOn} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {amend, show, type App, type Replay} from '../model/state.js';
import {
	backKey,
	key,
	pauseKeys,
	speedKeys,
	standingKeys,
	stepKeys,
	unlisted,
} from './common-keys.js';
import {boardPane, positionPicture, withJump} from './common-panes.js';
import {jumpNotes} from './jump-notes.js';
import {puzzleKeys} from './puzzle-keys.js';

function tick(app: App<Replay>): App {
	const turns = stepBy(app.screen.turns, 1);
	return amend(app, {turns, isPlaying: canRedo(turns)});
}

const step = (app: App<Replay>, by: number): App =>
	amend(app, {turns: stepBy(app.screen.turns, by), isPlaying: false});

function setPlaying(app: App<Replay>, isPlaying: boolean): App {
	const {turns} = app.screen;
	return amend(app, {isPlaying, turns: canRedo(turns) ? turns : goTo(turns, 0)});
}

/** The puzzle that the replayed line solves. A dual solves another one than the original. */
function replayedPuzzle({of}: Replay): Puzzle {
	if (of.kind === 'result') return of.run.puzzle;
	const {start, finish} = solutionOn(of);
	return {...of.run.puzzle, start, goal: {finish}};
}

function activity({of, turns, isPlaying, jumpsPerSecond}: Replay): string {
	const subject = of.kind === 'dual' ? 'the dual' : 'the solution';
	if (isPlaying) return `Replaying ${subject}, ${plural(jumpsPerSecond, 'jump')} a second.`;
	return `Replay of ${subject}, ${canRedo(turns) ? 'paused' : 'finished'}.`;
}

function view(app: App<Replay>): View {
	const {of, turns} = app.screen;
	const {position, jump} = present(turns);
	const puzzle = replayedPuzzle(app.screen);
	const solution = solutionOn(of);
	const {jumps} = solution;
	const names = namesOf(app);
	const table = {names, jumps, notes: jumpNotes(solution), current: turns.at - 1, dimsLater: true};
	const foot = [
		jump ? jumpPhrase(names, jump) : 'the start',
		`jump ${turns.at} of ${jumps.length}  pegs ${position.length}`,
	];
	return {
		question: questionPhrase(names, puzzle),
		main: boardPane(withJump(positionPicture(puzzle, names, position), jump)),
		side: {
			title: of.kind === 'dual' ? 'Replay of the dual' : 'Replay',
			draw: ({width, height}) =>
				pinned(drawJumpTable(table, {width, height: height - foot.length}), foot, height),
		},
		status: activity(app.screen),
	};
}

export const replayScreen: ScreenDefinition<Replay> = {
	about: 'The solution, one jump at a time, without the dead ends.',
	keys: [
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
	],
	view,
	tasks: ({screen}) => (screen.isPlaying ? [clock(1000 / screen.jumpsPerSecond, tick)] : []),
};
