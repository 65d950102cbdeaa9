import type {Proof} from '../../../rules/proof.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import type {Names} from '../../../text/phrases.js';
import type {Drawing} from '../../../text/proofs/page.js';
import {asFinish, empty, peg} from './glyphs.js';
import {finishLegend, pictureOf, type Picture} from './picture.js';

/** A position with the proof's letters or weights in its holes, and the finishes that remain possible. */
export function proofPicture(
	names: Names,
	puzzle: Puzzle,
	proof: Proof,
	drawing?: Drawing,
): Picture {
	const picture = pictureOf(puzzle, names, puzzle.start);
	const finishes = proof.reason === 'position-class' ? proof.finishes : [];
	if (!drawing && finishes.length === 0) return picture;
	const glyphs = puzzle.board.cells.map((_, hole) => {
		const plain = (drawing?.pegs ?? puzzle.start).includes(hole) ? peg : empty;
		const glyph = {...plain, symbol: drawing?.marks[hole] ?? plain.symbol};
		return finishes.includes(hole) ? asFinish(glyph) : glyph;
	});
	return {
		...picture,
		glyphs,
		// Hole numbers between weights would read as more weights.
		names: drawing?.labels.some(label => /\d/.test(label)) ? undefined : names,
		legend: [
			...(finishes.length > 0 ? [[{...finishLegend, meaning: 'possible finish'}]] : []),
			// A clause a row, since a legend does not wrap.
			...(drawing?.key.split(/(?<=,) /) ?? []).map(meaning => [{meaning}]),
		],
	};
}
