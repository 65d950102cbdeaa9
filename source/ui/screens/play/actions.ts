// What the keys and the mouse do to a game.
import type {Hole, Jump} from '../../../rules/board.js';
import {makeJump} from '../../../rules/position.js';
import type {Local} from '../../keys/binding.js';
import {cursorAt} from '../../model/cursor.js';
import type {Play} from '../../model/game.js';
import {present, record, type History, type Turn} from '../../model/history.js';
import type {Mouse} from '../../terminal/input.js';
import {isOver, jumpToHint, optionsOf, stepAtHand, whyOver} from './coaching.js';

export const pointingAt = ({puzzle}: Play, hole: Hole): Partial<Play> => ({
	cursor: cursorAt(puzzle.board.cells, hole),
	refusal: undefined,
});

export const atTurn = (turns: History<Turn>): Partial<Play> => ({
	turns,
	picked: undefined,
	clickedInto: undefined,
	wantsHint: false,
	hint: undefined,
	refusal: undefined,
});

export const jumpsFrom = (play: Play, from?: Hole): Jump[] =>
	optionsOf(play).flatMap(({jump}) => (jump.from === from ? jump : []));

/** The picked peg's jump into the hole, or else the only jump of the peg there. */
export function jumpAt(play: Play, hole: Hole): Jump | undefined {
	const own = jumpsFrom(play, hole);
	const landing = jumpsFrom(play, play.picked).find(({into}) => into === hole);
	return landing ?? (own.length === 1 ? own[0] : undefined);
}

export function afterJump(play: Play, jump: Jump): Play {
	const position = makeJump(present(play.turns).position, jump);
	return {...play, ...pointingAt(play, jump.into), ...atTurn(record(play.turns, {position, jump}))};
}

/** Makes the jump at the hole, or picks the peg there. */
export function choose({app, state: play, set}: Local<Play>, hole: Hole): void {
	const {turns, picked} = play;
	const jump = jumpAt(play, hole);
	if (jump) set(afterJump(play, jump));
	else if (jumpsFrom(play, hole).length > 0)
		set({...pointingAt(play, hole), picked: picked === hole ? undefined : hole});
	else if (isOver(play)) app.notify(whyOver(play));
	else if (present(turns).position.includes(hole)) app.notify('That peg has no jump.');
	else app.notify(picked === undefined ? 'Pick a peg first.' : 'The peg cannot land there.');
}

/**
 * A press picks a peg or lands it. A release ends a drag, or the click on a peg with just one way.
 * Whoever then clicks that peg's landing meant the same jump, so that click makes no other.
 */
export function point(screen: Local<Play>, hole: Hole, action: Mouse['action']): void {
	const {app, state: play, set} = screen;
	const {picked, clickedInto} = play;
	if (hole === clickedInto) return action === 'release' ? set({clickedInto: undefined}) : undefined;
	if (action === 'right-press' || (action !== 'press' && picked === undefined)) return;
	app.notify(undefined);
	set({...pointingAt(play, hole), clickedInto: undefined});
	const ways = jumpsFrom(play, picked);
	if (action === 'press') {
		if (jumpsFrom(play, hole).length > 0) set({picked: hole});
		else choose(screen, hole);
	} else if (action === 'release' && ways.some(({into}) => into === hole)) choose(screen, hole);
	else if (action === 'release' && picked === hole && ways.length === 1) {
		choose(screen, hole);
		set({clickedInto: ways[0].into});
	}
}

/** The picked peg's next landing, or else the next peg that can jump. */
export function nextStop(play: Play): Hole {
	const {picked, cursor} = play;
	const stops =
		picked === undefined
			? optionsOf(play).map(({jump}) => jump.from)
			: jumpsFrom(play, picked).map(({into}) => into);
	return stops.find(hole => hole > cursor.hole) ?? stops[0] ?? cursor.hole;
}

/** In a lesson the first hint is the pack, and only the next a jump. */
export function askingForHint(play: Play): Play {
	const atHand = stepAtHand(play);
	if (!atHand || atHand.isLit) return hinted({...play, wantsHint: true});
	const pointed = pointingAt(play, atHand.step.clears[0]);
	return {...play, ...pointed, revealed: atHand.index, hints: play.hints + 1};
}

/** Sets the hint up, so that enter makes it. Until one is known, the view waits for it. */
export function hinted(play: Play): Play {
	const {wantsHint, hint: given, hints} = play;
	const hint = wantsHint && (given ?? jumpToHint(play));
	if (!hint) return play;
	const pointed = pointingAt(play, hint.into);
	return {...play, ...pointed, hint, hints: given ? hints : hints + 1, picked: hint.from};
}
