import type {Hole} from '../../../rules/board.js';
import type {Names} from '../../../text/phrases.js';
import {arrowOf, keyTo, star, viewOf, withCursor, withMark} from '../../components/board/view.js';
import type {BoardView} from '../../components/board/view.js';
import type {Tone} from '../../components/tones.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {present} from '../../model/history.js';

/** What the coach says of a jump: a sign for the list, and a tone that its arrow shares. */
export function markOf({coach}: Play, {canWin}: Option): {sign: string; tone: Tone} {
	if (coach !== 'on' || canWin === undefined) return {sign: '?', tone: 'focus'};
	return canWin ? {sign: '+', tone: 'good'} : {sign: '-', tone: 'bad'};
}

/** The peg whose jumps have arrows. */
export const pegInHand = (play: Play): Hole => play.picked ?? play.cursor.hole;

const picked = star('picked', 'notable');

export function gameView(names: Names, play: Play, options: readonly Option[]): BoardView {
	const plain = viewOf(play.puzzle, names, present(play.turns).position);
	const arrows = options
		.filter(({jump}) => jump.from === pegInHand(play))
		.map(option => arrowOf(option.jump, markOf(play, option).tone));
	const spots = plain.spots.map((spot, hole) => ({
		...spot,
		tone: arrows.find(({path}) => path.at(-1) === hole)?.tone,
	}));
	const held = play.picked === undefined ? [] : [play.picked];
	// An empty row keeps the board from moving when a peg is picked.
	const legend = [held.length > 0 ? keyTo(picked) : ' '];
	return withCursor(withMark({...plain, spots, arrows, legend}, picked, held), play.cursor.hole);
}
