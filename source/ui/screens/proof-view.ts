import type {Puzzle} from '../../rules/puzzle.js';
import type {Impossible} from '../../search/index.js';
import type {Names} from '../../text/phrases.js';
import {explain, type Explanation} from '../../text/proof-in-words.js';
import type {Picture} from '../draw/board.js';
import {asFinish, empty, legendItem, marking} from '../draw/glyphs.js';
import {paged, paint, paragraphs} from '../draw/text.js';
import type {View} from '../model/screen-definition.js';
import {boardPane, positionPicture} from './common-panes.js';

/** The start with the proof's letters or weights in its holes, and the finishes that remain possible. */
function proofPicture(
	names: Names,
	puzzle: Puzzle,
	proof: Impossible,
	{drawing}: Explanation,
): Picture {
	const picture = positionPicture(puzzle, names, puzzle.start);
	const finishes = proof.reason === 'position-class' ? proof.finishes : [];
	if (!drawing && finishes.length === 0) return picture;
	const glyphs = picture.glyphs.map(({symbol, isPeg}, hole) => ({
		symbol: drawing?.marks[hole] ?? symbol,
		paint: isPeg ? paint.strong : paint.plain,
	}));
	const key = drawing ? [paint.faint(drawing.key)] : [];
	const possible = finishes.length > 0 ? [legendItem(asFinish(empty), 'possible finish')] : [];
	// Hole numbers between weights would read as more weights.
	const labels = proof.reason === 'pagoda' ? undefined : names;
	return {
		...picture,
		names: labels,
		glyphs: marking(glyphs, finishes, asFinish),
		legend: [key, possible],
	};
}

export function proofView(names: Names, puzzle: Puzzle, proof: Impossible, page: number): View {
	const explanation = explain(names, puzzle, proof);
	const texts = [
		...explanation.paragraphs,
		`${paint.key('enter')} finds the fewest pegs that can be left.`,
	];
	return {
		main: boardPane(proofPicture(names, puzzle, proof, explanation)),
		side: {
			title: 'Why there is no solution',
			draw: ({width, height}) => paged(paragraphs(texts, width), height, page),
		},
		status: paint.bad(`Impossible: ${explanation.headline}.`),
		statusRows: 2,
	};
}
