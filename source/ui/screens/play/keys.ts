import type {Jump} from '../../../rules/board.js';
import {jumpPhrase} from '../../../text/phrases.js';
import {canStillWin, firstLostTurn, optionsOf} from '../../model/coaching.js';
import {cursorAt, moveCursor} from '../../model/cursor.js';
import {goTo, present, record, stepBy, type History} from '../../model/history.js';
import {namesOf, newRun, puttingAside, watch} from '../../model/navigation.js';
import type {Binding, Keys} from '../../keys/binding.js';
import {amend, show, type App, type Play} from '../../model/state.js';
import type {Mouse} from '../../terminal/input.js';
import type {Turn} from '../../model/turns.js';
import {arrowKeys, backKey, helpKey, key, quitKey, undoKeys} from '../../keys/common.js';

const pointAt = (app: App<Play>, hole: number): App<Play> =>
	amend(app, {cursor: cursorAt(app.screen.puzzle.board.cells, hole)});

const atTurn = (app: App<Play>, turns: History<Turn>): App<Play> =>
	amend(app, {turns, picked: undefined, wantsHint: false});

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
		return pointAt(atTurn(app, record(turns, {position, jump})), jump.into);
	}
	if (own.length > 0) return amend(app, {picked: picked === hole ? undefined : hole});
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

/** Sets a winning jump up, so that enter makes it. Until one is known, the view waits for it. */
function hint(app: App<Play>): App {
	const winning = optionsOf(app.screen).find(({canWin}) => canWin)?.jump;
	const asked = amend(app, {wantsHint: true});
	return winning ? pointAt(amend(asked, {picked: winning.from}), winning.into) : asked;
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
		if (lost === 0) return 'This puzzle could not be won from the start.';
		if (!screen.isCoached) return 'That needs the coach: c.';
		if (canStillWin(screen)) return 'The game can still be won.';
		return lost === undefined ? 'The coach is still thinking.' : undefined;
	},
};

function solveFromHere(app: App<Play>): App {
	const {puzzle, turns} = app.screen;
	return watch(
		puttingAside(app),
		newRun(app, {...puzzle, start: present(turns).position}, app.screen),
	);
}

export const playKeys: Keys<Play> = [
	arrowKeys('Move the cursor', (app, direction) =>
		amend(app, {cursor: moveCursor(app.screen.puzzle.board.cells, app.screen.cursor, direction)}),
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
	key('t', 'hint', 'Show a winning jump', hint),
	key('c', 'coach', 'Switch the coach off or on', app =>
		amend(app, {isCoached: !app.screen.isCoached}),
	),
	rewindKey,
	key('g', 'solve from here', 'Hand this position to the watched search', solveFromHere),
	backKey('Put the picked peg down, or leave the game; p comes back to it', app =>
		app.screen.picked === undefined
			? show(puttingAside(app), app.screen.origin)
			: amend(app, {picked: undefined, wantsHint: false}),
	),
	helpKey,
	quitKey,
];
