import {maxHoles, type Board} from '../../../rules/board.js';
import type {Lattice} from '../../../rules/lattice.js';
import type {Position} from '../../../rules/position.js';
import {InputError} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {pictureRows} from '../format-puzzle.js';
import {isOwn, legendOption, legendPhrase, meaningOf, noLegend, type Legend} from '../legend.js';
import {maxSpan, mostCellsWeighed, tooLarge} from '../limits.js';
import {errorAt, placeIn} from '../lines.js';
import type {Block} from '../outline/sections.js';
import {blank, leaningOf, ownLabel} from '../symbols.js';
import {candidateLegends} from './candidate-legends.js';
import {draw, noHoles, type Drawing} from './drawing.js';
import {cluesFor, hangsTogether, type Clue} from './evidence.js';
import {foldingsOf} from './flat-lists.js';
import {crookedMark, gridsOf, type Grid, type MarkRows} from './grids.js';
import {bySymbol, marksOf, type Mark} from './marks.js';
import {repairsOf} from './repairs.js';
import * as slips from './slips.js';
import {withoutTrimmings} from './trimmings.js';

/** What is known before the picture is looked at. */
export type Givens = {
	readonly lattice?: Lattice;
	readonly legend?: Legend;
	/** What the text around the picture says of its symbols. */
	readonly key: Legend;
	/** Whether to take the picture just as it is drawn, neither mending nor doubting it. */
	readonly isExact: boolean;
};

export type Picture = {
	readonly board: Board;
	readonly pegs: Position;
	readonly legend: Legend;
	readonly knownShape?: string;
	readonly isRepaired: boolean;
	/** A hole that is drawn unlike the others of its kind. */
	readonly marked?: Mark;
	readonly notes: readonly string[];
};

type Candidate = Drawing & {readonly clues: readonly Clue[]; readonly score: number};

/** A reading must lead by this much to be taken at all. */
const leastLead = 2;

/** A reading in our own symbols that leads by this much goes without saying. */
const clearLead = 6;

const inPieces = 'The holes lie in separate pieces.';

const isFull = 'Every hole holds a peg; an empty one must be drawn, since words do not empty it.';

function marksIn({rows, neighbours}: Block, legend: Legend = noLegend): MarkRows {
	// Labels and rules may stand above and below.
	if (rows.length > maxSpan + 4) throw tooLarge(rows[0]);
	const marks = marksOf(withoutTrimmings(rows, legend), legend).filter(row => row.length > 0);
	if (marks.length > maxSpan) throw tooLarge(rows[0]);
	if (marks.length === 0) throw new InputError(noHoles, placeIn(rows[0]));
	slips.refuseCrowdedFields(marks);
	slips.refuseRowsInProse(neighbours, marks.flat());
	return marks;
}

/** The picture under every grid and legend that could be meant, the likeliest first. */
function candidatesFor(
	rows: MarkRows,
	grids: readonly Grid[],
	{lattice, legend, key, isExact}: Givens,
): Candidate[] {
	const marks = rows.flat();
	if (legend) slips.refuseUnlisted(marks, legend);
	else slips.refuseStrays(marks, key);
	const groups = [...bySymbol(marks)];
	const isLarge = marks.length > mostCellsWeighed;
	const hasRoom = (each: Legend): boolean =>
		!isLarge ||
		groups.every(([symbol, {length}]) => length <= maxHoles || each.get(symbol) === 'wall');
	const legends = legend
		? [legend]
		: candidateLegends(groups.map(([symbol]) => symbol)).filter(hasRoom);
	if (isLarge && legends.length === 0) throw tooLarge(marks[0].line);
	const repairs = isExact || isLarge ? [] : repairsOf(rows, grids);
	const usesItsGaps = (drawing: Drawing): boolean =>
		!drawing.legend.has(blank) || drawing.holes.some(hole => !hole.mark);
	return [...grids, ...repairs]
		.flatMap(grid => legends.map(each => draw(grid, each, lattice, isExact)))
		.filter(
			drawing =>
				(!repairs.includes(drawing.grid) || drawing.knownShape) && (legend ?? usesItsGaps(drawing)),
		)
		.map(drawing => {
			const clues = cluesFor(drawing, key);
			return {...drawing, clues, score: clues.reduce((sum, {weight}) => sum + weight, 0)};
		})
		.sort((a, b) => b.score - a.score);
}

const outcomeOf = ({board, pegs}: Drawing): string | undefined =>
	board && [board.lattice, ...pictureRows(board, pegs)].join('\n');

/** With no custom to go by, only a full game on a known board tells pegs from empty holes. */
function isBlindGuess({legend, knownShape, holes, pegs}: Drawing, key: Legend): boolean {
	const isUnknown = [...legend].every(
		([symbol, meaning]) => meaning === 'wall' || !(leaningOf(symbol) ?? meaningOf(key, symbol)),
	);
	return isUnknown && !(knownShape && holes.length - pegs.length === 1);
}

function tieError(mark: Mark, tied: readonly Drawing[]): InputError {
	const legends = tied.map(({legend}) => legendOption(legend));
	return legends[0] === legends[1]
		? errorAt(
				mark,
				'the rows line up in more than one way; indent them with plain spaces, and write X for no hole',
			)
		: errorAt(mark, 'the symbols can be read in more than one way', slips.unclearSymbols(legends));
}

/** A list shows its shape only by its walls, or by being the usual game on the usual triangle. */
function refuseShapeless(marks: readonly Mark[], {holes, pegs, knownShape}: Drawing): void {
	if (knownShape && (holes.length < marks.length || (holes.length === 15 && pegs.length === 14)))
		return;
	throw errorAt(
		marks[0],
		`a flat list of ${marks.length} cells fits more than one board; break it into rows`,
		{
			code: 'unclear-lattice',
			choices: ['triangular', 'square'],
		},
	);
}

function symbolNote({legend, clues}: Candidate): string {
	const reasons = clues.flatMap(({weight, reason}) => (reason && weight > 0 ? [reason] : []));
	const why = listed(reasons) || 'is nearest to their usual meanings';
	return `Read ${legendPhrase(legend)}, since that ${why}.`;
}

/** Takes the one reading of the picture that clearly beats all others, or refuses it. */
export function readPicture(block: Block, givens: Givens): Picture {
	const rows = marksIn(block, givens.legend);
	const [[first]] = rows;
	const foldings = givens.isExact ? [] : foldingsOf(rows, givens.lattice);
	const grids = foldings.length > 0 ? foldings : gridsOf(rows);
	const [best, ...others] = candidatesFor(rows, grids, givens);
	if (!best) {
		const mend = 'put each hole in its column, or stagger every row';
		throw errorAt(crookedMark(rows), `this row does not line up with the others; ${mend}`);
	}
	const {board, pegs, legend, grid, knownShape, flaw} = best;
	if (foldings.length > 0 && !givens.lattice) refuseShapeless(rows.flat(), best);
	if (!givens.isExact && !knownShape && !legend.has(blank)) slips.refuseNeighbours(grids[0]);
	if (!board || flaw) throw errorAt(first, flaw ?? noHoles);

	const isGuess = !givens.legend;
	if (isGuess && pegs.length === 0)
		throw errorAt(first, 'the picture seems to have no pegs', slips.unclearSymbols());
	if (legend.has(ownLabel) && pegs.length === best.holes.length)
		throw errorAt(first, 'the picture numbers every hole and has no empty hole; draw one as .');
	if (isGuess) slips.refuseOddWalls(best);
	if (!givens.isExact && !knownShape) slips.refuseRaggedRow(best);
	const outcome = outcomeOf(best);
	const rival = others.find(other => !other.flaw && outcomeOf(other) !== outcome);
	const lead = best.score - (rival?.score ?? -Infinity);
	if (rival && (lead < leastLead || (isGuess && isBlindGuess(best, givens.key)))) {
		throw tieError(first, [best, rival]);
	}

	const notes = [
		isGuess && (!isOwn(legend) || lead < clearLead) ? symbolNote(best) : undefined,
		grid.repair && `${grid.repair}${knownShape ? `, since that gives the ${knownShape}` : ''}.`,
		foldings.length > 0 ? undefined : best.latticeNote,
		givens.isExact || pegs.length < best.holes.length ? undefined : isFull,
		givens.isExact || hangsTogether(board) ? undefined : inPieces,
	].filter(note => note !== undefined);
	const isRepaired = Boolean(grid.repair ?? best.isClosedUp);
	const marked = givens.isExact ? undefined : slips.markedHole(best);
	const isListed = marked && givens.legend?.has(marked.symbol);
	return {
		board,
		pegs,
		legend,
		knownShape,
		isRepaired,
		marked: isListed ? undefined : marked,
		notes,
	};
}
