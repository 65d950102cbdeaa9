import type {Board} from '../../../rules/board.js';
import {InputError} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {pictureRows} from '../format-puzzle.js';
import {isOwn, legendOption, legendPhrase, meaningOf, noLegend, type Legend} from '../legend.js';
import {maxSpan} from '../../limits.js';
import {tooLarge} from '../limits.js';
import {errorAt, placeIn} from '../lines.js';
import type {PictureText} from '../outline/sections.js';
import {ownLabel, usageOf} from '../symbols.js';
import {candidatesFor, type Candidate, type PictureOptions} from './candidates.js';
import {hangsTogether} from './evidence.js';
import {foldingsOf, isFolded} from './flat-lists.js';
import {crookedMark, gridsOf, type MarkRows} from './grids.js';
import {interpret, noHoles, type Interpretation} from './interpret.js';
import {marksOf, type Mark} from './marks.js';
import {withoutTrimmings} from './trimmings.js';
import * as typos from './typos.js';

/** The position that a picture shows, and how it was read. */
export type DrawnPosition = Interpretation & {
	readonly board: Board;
	readonly otherLegend?: string;
	/** A hole that is drawn unlike the others of its kind. */
	readonly marked?: Mark;
	readonly notes: readonly string[];
};

/** A reading must lead by the first to be taken at all, and by the second to leave no doubt. */
const [leastLead, clearLead] = [2, 6];

const unfolded =
	'Took the cells for one line; set the lattice to fold them into a triangle or square.';

function marksIn({rows, neighbours}: PictureText, {legend, key}: PictureOptions): MarkRows {
	// Labels and rules may stand above and below.
	if (rows.length > maxSpan + 4) throw tooLarge(rows[0]);
	const given = legend ?? noLegend;
	const marks = marksOf(withoutTrimmings(rows, given), given).filter(row => row.length > 0);
	if (marks.length > maxSpan) throw tooLarge(rows[0]);
	if (marks.length === 0) throw new InputError(noHoles, placeIn(rows[0]));
	typos.refuseRowsInProse(neighbours, marks.flat());
	if (legend) typos.refuseUnlisted(marks.flat(), legend);
	else typos.refuseStrays(marks, key);
	typos.refuseCrowdedFields(marks);
	return marks;
}

/** With no custom to go by, only a full game on a known board tells pegs from empty holes. */
function isBlindGuess({legend, knownShape, holes, pegs}: Interpretation, key: Legend): boolean {
	const isUnknown = [...legend].every(
		([symbol, meaning]) => meaning === 'wall' || !(usageOf(symbol) ?? meaningOf(key, symbol)),
	);
	return isUnknown && !(knownShape && holes.length - pegs.length === 1);
}

function tieError(mark: Mark, tied: readonly Interpretation[]): InputError {
	const legends = tied.map(({legend}) => legendOption(legend));
	const mend = 'indent them with plain spaces, and write X for no hole';
	return legends[0] === legends[1]
		? errorAt(mark, `the rows line up in more than one way; ${mend}`)
		: errorAt(mark, 'the symbols can be read in more than one way', typos.unclearSymbols(legends));
}

function symbolNote({legend, clues}: Candidate): string {
	const why = listed(clues.flatMap(([, , reason]) => reason ?? []));
	return `Read ${legendPhrase(legend)}, since that ${why || 'is nearest to their usual meanings'}.`;
}

/** Takes the one reading of the picture that clearly beats all others, or refuses it. */
export function readPicture(picture: PictureText, options: PictureOptions): DrawnPosition {
	const {lattice, key, isExact, hasOwnStart} = options;
	const rows = marksIn(picture, options);
	const [[first]] = rows;
	const foldings = isExact ? [] : foldingsOf(rows, lattice);
	const folded = foldings.length > 0 ? candidatesFor(rows, foldings, options) : [];
	const isList = folded.length > 0 && (lattice !== undefined || isFolded(rows.flat(), folded[0]));
	const grids = isList ? [] : gridsOf(rows);
	const [best, ...others] = isList ? folded : candidatesFor(rows, grids, options);
	if (!best) {
		const mend = 'put each hole in its column, or stagger every row';
		throw errorAt(crookedMark(rows), `this row does not line up with the others; ${mend}`);
	}
	const {board, holes, pegs, legend, grid, knownShape, flaw} = best;
	if (!isExact && !knownShape && !isList)
		typos.refuseTwoPictures(grid === grids[0] ? best : interpret(grids[0], legend));
	if (!board || flaw) throw errorAt(first, flaw ?? noHoles);

	const isGuess = !options.legend;
	const isFull = pegs.length === holes.length && !hasOwnStart;
	if (isGuess && pegs.length === 0 && !hasOwnStart)
		throw errorAt(first, 'the picture seems to have no pegs', typos.unclearSymbols());
	if (isFull && legend.has(ownLabel))
		throw errorAt(first, 'the picture numbers every hole and has no empty hole; draw one as .');
	if (isGuess && !knownShape) typos.refuseOddWalls(best, key);
	if (!isExact && !knownShape) typos.refuseRaggedRow(best);
	// Where the pegs will be placed anew, only another board is another reading.
	const outcome = ({board, pegs}: Interpretation): unknown =>
		board && board.lattice + pictureRows(board, hasOwnStart ? [] : pegs).join();
	const rival = others.find(other => !other.flaw && outcome(other) !== outcome(best));
	const lead = best.score - (rival?.score ?? -Infinity);
	if (rival && (lead < leastLead || (isGuess && isBlindGuess(best, key))))
		throw tieError(first, [best, rival]);

	const jutsOut = rows.length > 2 && !knownShape && grid.cells.every(({x, y}) => x > 0 || y === 0);
	const notes = [
		isGuess && (!isOwn(legend) || lead < clearLead) && symbolNote(best),
		grid.repair && `${grid.repair}${knownShape ? `, since that gives the ${knownShape}` : ''}.`,
		!isList && (folded.length > 0 ? unfolded : best.latticeNote),
		!isExact && isFull && 'Every hole holds a peg; words do not empty one, so draw it empty.',
		!isExact && jutsOut && 'The first row juts out; indent it if it lost its spaces in a paste.',
		!isExact && !hangsTogether(board) && 'The holes lie in separate pieces.',
	].filter(note => typeof note === 'string');
	const isClose = rival?.pegs.length && lead < clearLead && rival.legend !== legend;
	const otherLegend = isClose ? legendOption(rival.legend) : undefined;
	const marked = isExact ? undefined : typos.markedHole(best, options.legend);
	return {...best, board, notes, marked, otherLegend};
}
