import {coachSettings} from '../../../jobs/progress/progress.js';
import type {Jump} from '../../../rules/board.js';
import {challenges} from '../../../text/challenges.js';
import {jumpPhrase} from '../../../text/phrases.js';
import {
	canStillWin,
	firstLostTurn,
	hasGivenUp,
	isListening,
	isWon,
	mostForgiving,
	optionsOf,
	reasonOf,
	reasonShown,
} from '../../model/coaching.js';
import {challengeMenu, startChallenge} from '../../model/board-menu.js';
import {cursorAt, moveCursor} from '../../model/cursor.js';
import {goTo, present, record, stepBy, type History} from '../../model/history.js';
import {namesOf, newRun, puttingAside, watch} from '../../model/navigation.js';
import type {Binding, Keys} from '../../keys/binding.js';
import {amend, show, type App, type Play} from '../../model/state.js';
import type {Mouse} from '../../terminal/input.js';
import type {Turn} from '../../model/turns.js';
import {arrowKeys, backKey, helpKey, key, quitKey, undoKeys} from '../../keys/common.js';
import {exportKey} from '../../keys/export.js';
import {namesKey} from '../../keys/puzzle.js';

const pointAt = (app: App<Play>, hole: number): App<Play> =>
	amend(app, {cursor: cursorAt(app.screen.puzzle.board.cells, hole), showsReason: false});

const atTurn = (app: App<Play>, turns: History<Turn>): App<Play> =>
	amend(app, {turns, picked: undefined, wantsHint: false, hint: undefined, showsReason: undefined});

const jumpsOpen = ({screen}: App<Play>): Jump[] => optionsOf(screen).map(({jump}) => jump);

/** Enter: lands the picked peg, or picks the one under the cursor, or jumps it if it has just one way. */
function choose(app: App<Play>): App {
	const {
		turns,
		picked,
		cursor: {hole},
	} = app.screen;
	const options = optionsOf(app.screen);
	const own = options.filter(({jump}) => jump.from === hole);
	const landing = options.find(({jump}) => jump.from === picked && jump.into === hole);
	const made = landing ?? (own.length === 1 ? own[0] : undefined);
	if (made) {
		const {position, jump} = made;
		return atTurn(pointAt(app, jump.into), record(turns, {position, jump}));
	}
	if (own.length > 0)
		return amend(app, {picked: picked === hole ? undefined : hole, showsReason: false});
	if (options.length === 0)
		return {...app, notice: 'The game is over. u undoes a jump; 0 starts again.'};
	if (present(turns).position.includes(hole)) return {...app, notice: 'That peg has no jump.'};
	return {
		...app,
		notice: picked === undefined ? 'Pick a peg first.' : 'The peg cannot land there.',
	};
}

/** A press picks a peg or lands it. A release ends a drag, or the click on a peg with just one way. */
export function pointed(app: App<Play>, hole: number, action: Mouse['action']): App {
	const {picked} = app.screen;
	const there = {...pointAt(app, hole), notice: undefined};
	const ways = (from?: number): Jump[] => jumpsOpen(app).filter(jump => jump.from === from);
	if (action === 'press')
		return ways(hole).length > 0 ? amend(there, {picked: hole}) : choose(there);
	if (picked === undefined || action === 'right-press') return app;
	const isJump = ways(picked).some(
		({into}, _, all) => into === hole || (picked === hole && all.length === 1),
	);
	return action === 'release' && isJump ? choose(there) : pointAt(app, hole);
}

/** Tab: on to the picked peg's next landing, or else to the next peg that can jump. */
function cycle(app: App<Play>): App {
	const {picked, cursor} = app.screen;
	const jumps = jumpsOpen(app);
	const stops =
		picked === undefined
			? jumps.map(({from}) => from)
			: jumps.filter(({from}) => from === picked).map(({into}) => into);
	return pointAt(app, stops.find(hole => hole > cursor.hole) ?? stops[0] ?? cursor.hole);
}

/** Sets the hint up, so that enter makes it. Until one is known, the view waits for it. */
export function hinted(app: App<Play>): App<Play> {
	const {wantsHint, hint: given, hints} = app.screen;
	const hint = wantsHint && (given ?? mostForgiving(app.screen));
	if (!hint) return app;
	return pointAt(
		amend(app, {hint, hints: given ? hints : hints + 1, picked: hint.from}),
		hint.into,
	);
}

const rewindKey: Binding<Play> = {
	...key('w', 'last winnable', 'Go back to the last position that could be won', app => {
		const {turns} = app.screen;
		const lost = firstLostTurn(app.screen) as number;
		const jump = turns.states[lost].jump as Jump;
		const notice = `Jump ${lost}, ${jumpPhrase(namesOf(app), jump)}, lost the game. From here it can still be won.`;
		return {...pointAt(atTurn(app, goTo(turns, lost - 1)), jump.from), notice};
	}),
	obstacle({screen}) {
		const lost = firstLostTurn(screen);
		if (!isListening(screen)) return 'That needs the coach: c.';
		if (lost === 0) return 'This puzzle could not be won from the start.';
		if (canStillWin(screen)) return 'The game can still be won.';
		if (lost !== undefined) return undefined;
		return hasGivenUp(screen) ? 'The coach has run out of memory.' : 'The coach is still thinking.';
	},
};

function switchCoach(app: App<Play>): App {
	const next = (coachSettings.indexOf(app.screen.coach) + 1) % coachSettings.length;
	const coach = coachSettings[next];
	return amend(app, {coach, wantsHint: false});
}

function nextChallenge(app: App<Play>): App {
	const ladder = challenges();
	const next = ladder.at(ladder.findIndex(each => each === app.screen.challenge) + 1);
	return next ? startChallenge(app, next, app.screen.coach) : show(app, challengeMenu(app));
}

function solveFromHere(asked: App<Play>): App {
	const {puzzle, turns, hints} = asked.screen;
	const app = amend(asked, {hints: hints + 1});
	return watch(
		puttingAside(app),
		newRun(app, {...puzzle, start: present(turns).position}, app.screen),
	);
}

export const playKeys: Keys<Play> = [
	arrowKeys('Move the cursor', (app, direction) =>
		amend(app, {
			cursor: moveCursor(app.screen.puzzle.board.cells, app.screen.cursor, direction),
			showsReason: false,
		}),
	),
	{
		...key(
			'enter',
			'pick/land',
			'Pick a peg, then its landing; a peg with one jump goes at once',
			choose,
		),
		keys: ['enter', ' '],
	},
	key('tab', 'next', 'Go to the next peg that can jump, or the next landing', cycle),
	undoKeys(
		screen => screen.turns,
		(app, by) => atTurn(app, stepBy(app.screen.turns, by)),
	),
	key('0', 'restart', 'Back to the start; redo still works', app =>
		atTurn(app, goTo(app.screen.turns, 0)),
	),
	key('t', 'hint', 'Show the winning jump that leaves the most ways to win', app =>
		hinted(amend(app, {wantsHint: true})),
	),
	key('c', 'coach', 'The coach: on, quiet until the game is lost, or off', switchCoach),
	rewindKey,
	{
		...key('y', 'why', 'Show why the game is lost, or the pegs again', app =>
			amend(app, {showsReason: !reasonShown(app.screen)}),
		),
		when: ({screen}) => reasonOf(screen) !== undefined,
	},
	{
		...key('n', 'next challenge', 'Go on to the next challenge', nextChallenge),
		when: ({screen}) => screen.challenge !== undefined && isWon(screen),
	},
	key('g', 'solve from here', 'Hand this position to the watched search', solveFromHere),
	backKey('Put the picked peg down, or leave the game; p comes back to it', app =>
		app.screen.picked === undefined
			? show(puttingAside(app), app.screen.origin)
			: amend(app, {picked: undefined, wantsHint: false}),
	),
	exportKey,
	namesKey,
	helpKey,
	quitKey,
];
