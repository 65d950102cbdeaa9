import type {Hole} from '../../../rules/board.js';
import type {Names} from '../../../text/phrases.js';
import {
	arrowOf,
	keyTo,
	star,
	viewOf,
	withCursor,
	withMark,
	withPack,
	type BoardView,
} from '../../components/board/view.js';
import type {Tone} from '../../components/text.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {present} from '../../model/history.js';
import {stepAtHand} from './lesson.js';

/** What the coach says of a jump: a sign for the list, and a tone that its arrow shares. */
export function markOf({coach}: Play, {canWin}: Option): {sign: string; tone: Tone} {
	if (coach !== 'on' || canWin === undefined) return {sign: '?', tone: 'focus'};
	return canWin ? {sign: '+', tone: 'good'} : {sign: '-', tone: 'bad'};
}

/** The peg whose jumps have arrows. */
export const pegInHand = (play: Play): Hole => play.picked ?? play.cursor.hole;

const picked = star('picked', 'notable');

const illegal = star('the illegal jump', 'bad');

const withRefusal = (view: BoardView, holes: readonly Hole[]): BoardView => ({
	...withMark(view, illegal, holes),
	legend: [keyTo(illegal)],
});

export function gameView(names: Names, play: Play, options: readonly Option[]): BoardView {
	const plain = viewOf(play.puzzle, names, present(play.turns).position);
	if (play.refusal) return withRefusal(plain, play.refusal.holes);
	const atHand = stepAtHand(play);
	const arrows = options
		.filter(({jump}) => jump.from === pegInHand(play))
		.map(option => arrowOf(option.jump, markOf(play, option).tone));
	const spots = plain.spots.map((spot, hole) => ({
		...spot,
		tone: arrows.find(({path}) => path.at(-1) === hole)?.tone,
	}));
	if (atHand?.isLit) {
		const hasBegun = atHand.hasBegun || play.picked !== undefined;
		const view = hasBegun ? {...plain, spots, arrows} : plain;
		return withCursor(withPack(view, atHand.step, hasBegun), play.cursor.hole);
	}
	const held = play.picked === undefined ? [] : [play.picked];
	// An empty row keeps the board from moving when a peg is picked.
	const legend = [held.length > 0 ? keyTo(picked) : ' '];
	return withCursor(withMark({...plain, spots, arrows, legend}, picked, held), play.cursor.hole);
}
