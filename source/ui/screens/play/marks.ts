import type {Hole} from '../../../rules/board.js';
import type {Names} from '../../../text/phrases.js';
import {lifted, markedHole, type Glyph} from '../../components/board/glyphs.js';
import {pictureOf, withCursor, type Picture} from '../../components/board/picture.js';
import type {Option} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import type {Play} from '../../model/state.js';

const winning = markedHole('+', 'good');
const losing = markedHole('-', 'bad');
const undecided = markedHole('?', 'notable');
const landing = markedHole('*', 'notable');

export function markOf({coach}: Play, {canWin}: Option): Glyph {
	if (coach !== 'on') return landing;
	if (canWin === undefined) return undecided;
	return canWin ? winning : losing;
}

/** The peg whose landings are marked. */
export const pegInHand = ({picked, cursor}: Play): Hole => picked ?? cursor.hole;

export function gamePicture(names: Names, play: Play, options: readonly Option[]): Picture {
	const {puzzle, turns, cursor, picked, coach} = play;
	const plain = pictureOf(puzzle, names, present(turns).position);
	const glyphs = plain.glyphs.map((glyph, hole) => {
		const option = options.find(({jump}) => jump.from === pegInHand(play) && jump.into === hole);
		if (option) return markOf(play, option);
		return hole === picked ? lifted : glyph;
	});
	const marks =
		coach === 'on'
			? [
					{glyph: winning, meaning: 'wins'},
					{glyph: losing, meaning: 'loses'},
					{glyph: undecided, meaning: 'unknown'},
				]
			: [{glyph: landing, meaning: 'landing'}];
	const legend = [...plain.legend, [{glyph: lifted, meaning: 'picked'}], marks];
	return withCursor({...plain, glyphs, legend}, cursor.hole);
}
