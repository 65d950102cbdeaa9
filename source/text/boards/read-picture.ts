import type {Board} from '../../rules/board.js';
import type {Lattice} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import {InputError, type Place} from '../input-error.js';
import {listed} from '../phrases.js';
import {candidateLegends, strayError} from './candidate-legends.js';
import {draw, maxSpan, type Drawing} from './drawing.js';
import {cluesFor, type Clue} from './evidence.js';
import {pictureRows} from './format-puzzle.js';
import {gridsOf} from './grids.js';
import {knownShapeOf} from './known-shapes.js';
import {legendOption, legendPhrase, meaningOf, ownLegend, type Legend} from './legend.js';
import {placeIn} from './lines.js';
import {marksOf, type Mark} from './marks.js';
import type {Block} from './sections.js';
import {blank, leaningOf} from './symbols.js';
import {withoutTrimmings} from './trimmings.js';

/** What is known before the picture is looked at. */
export type Givens = {
	readonly lattice?: Lattice;
	readonly legend?: Legend;
	/** What the text around the picture says of its symbols. */
	readonly key: Legend;
	/** A file in our format is taken as it is drawn. */
	readonly mayRepair: boolean;
};

export type Picture = {
	readonly board: Board;
	readonly pegs: Position;
	readonly legend: Legend;
	readonly isRepaired: boolean;
	readonly notes: readonly string[];
};

type Candidate = Drawing & {readonly clues: readonly Clue[]; readonly score: number};

/** A reading must lead by this much to be taken, and by this much to go without saying. */
const [leastLead, clearLead] = [2, 6];

/** More text than a picture of 256 holes needs, walls and all. */
const mostCharacters = 200_000;

function marksIn({rows, neighbours}: Block, legend: Legend = new Map()): Mark[][] {
	if (
		rows.length > maxSpan ||
		rows.reduce((sum, row) => sum + row.text.length, 0) > mostCharacters
	) {
		throw new InputError(
			'the picture is too large; draw a board of at most 256 holes',
			placeIn(rows[0]),
		);
	}
	const marks = marksOf(withoutTrimmings(rows, legend), legend).filter(row => row.length > 0);
	if (marks.length === 0) {
		throw new InputError(
			'the picture has no holes; draw pegs as O and empty holes as .',
			placeIn(rows[0]),
		);
	}
	// A row with a remark beside it passes for prose, and the board would lose it.
	const symbols = new Set(marks.flat().map(mark => mark.symbol));
	const isCells = (word: string): boolean => Array.from(word).every(symbol => symbols.has(symbol));
	for (const line of neighbours) {
		const cells = line.text
			.slice(0, 400)
			.split(/[\s,;:|"'[\]]+/)
			.filter(isCells)
			.join('');
		if (cells.length < 3 || /=|^\s*[#`~]/.test(line.text)) continue;
		throw new InputError(
			'this line mixes words with a row of the board; put the words on a line of their own, or after a #',
			placeIn(line),
		);
	}
	return marks;
}

function weighed(drawing: Drawing, key: Legend): Candidate {
	const clues = cluesFor(drawing, key);
	return {...drawing, clues, score: clues.reduce((sum, {weight}) => sum + weight, 0)};
}

const outcomeOf = ({board, pegs}: Drawing): string | undefined =>
	board && [board.lattice, ...pictureRows(board, pegs)].join('\n');

/** With no custom to go by, only a full game on a known board tells pegs from empty holes. */
function isBlindGuess({legend, board, holes, pegs}: Candidate, key: Legend): boolean {
	const isUnknown = [...legend].every(
		([symbol, meaning]) => meaning === 'wall' || !(leaningOf(symbol) ?? meaningOf(key, symbol)),
	);
	return isUnknown && !(board && knownShapeOf(board) && holes.length - pegs.length === 1);
}

function tieError(best: Candidate, rival: Candidate, place: Place): InputError {
	const [first, second] = [best, rival].map(({legend}) => legendOption(legend));
	return new InputError(
		first === second
			? 'the rows line up in more than one way; indent them with plain spaces, and write X for no hole'
			: `cannot tell what the symbols mean; say so, as in --legend ${first} or --legend ${second}`,
		place,
	);
}

function symbolNote({legend, clues}: Candidate): string {
	const reasons = clues.flatMap(({weight, reason}) => (reason && weight > 0 ? [reason] : []));
	const why =
		reasons.length > 0 ? `then ${listed(reasons)}` : 'that fits their usual meanings best';
	return `Read ${legendPhrase(legend)}, since ${why.replace('then the text', 'the text')}; --legend overrides that.`;
}

function legendsFor(marks: readonly Mark[], {legend, key}: Givens): Legend[] {
	if (!legend) return candidateLegends(marks, key);
	const stray = marks.find(({symbol}) => !meaningOf(legend, symbol));
	if (stray) throw strayError(stray, [...legend.keys()]);
	return [legend];
}

/** Draws the picture under every grid and legend that could be meant, and takes the clear winner. */
export function readPicture(block: Block, givens: Givens): Picture {
	const rows = marksIn(block, givens.legend);
	const place = placeIn(rows[0][0].line, rows[0][0].index);
	const legends = legendsFor(rows.flat(), givens);
	const {grids, crooked} = gridsOf(rows, givens.mayRepair);
	const drawings = grids
		.flatMap(grid => legends.map(legend => draw(grid, legend, givens.lattice)))
		.filter(({grid, board}) => !grid.repair || (board && knownShapeOf(board)))
		.filter(
			({legend, holes}) => givens.legend || !legend.has(blank) || holes.some(hole => !hole.mark),
		);
	if (drawings.length === 0 && crooked) throw crooked;
	const [best, ...others] = drawings
		.map(drawing => weighed(drawing, givens.key))
		.sort((a, b) => b.score - a.score);
	if (best.flaw || !best.board) throw new InputError(best.flaw ?? '', place);
	const outcome = outcomeOf(best);
	const rival = others.find(other => !other.flaw && outcomeOf(other) !== outcome);
	const lead = best.score - (rival?.score ?? -Infinity);
	const isGuess = !givens.legend;
	if (rival && (lead < leastLead || (isGuess && isBlindGuess(best, givens.key))))
		throw tieError(best, rival, place);
	const isOwn = [...best.legend].every(([symbol, meaning]) => ownLegend.get(symbol) === meaning);
	const notes = [
		isGuess && (!isOwn || lead < clearLead) ? symbolNote(best) : undefined,
		best.grid.repair &&
			`${best.grid.repair}, since that makes the ${knownShapeOf(best.board)} board.`,
		best.latticeNote,
	];
	return {
		board: best.board,
		pegs: best.pegs,
		legend: best.legend,
		isRepaired: best.grid.repair !== undefined,
		notes: notes.filter(note => note !== undefined),
	};
}
