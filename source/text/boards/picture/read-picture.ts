// Reads one picture: proposes its readings, lets the rules choose, and refuses unless one is left.
import type {Board} from '../../../rules/board.js';
import type {Lattice} from '../../../rules/lattice.js';
import {InputError} from '../../input-error.js';
import {maxSpan} from '../../limits.js';
import {figure} from '../../phrases.js';
import {pictureRows} from '../format-puzzle.js';
import {howToDraw, isOwn, legendOption, noLegend, type Legend} from '../legend.js';
import {drawSmaller, errorAt, placeIn, tooLarge} from '../lines.js';
import type {PictureText} from '../outline/sections.js';
import {blank, ownLabel} from '../symbols.js';
import {withoutTrimmings} from '../trimmings.js';
import * as grids from './grids.js';
import {marksOf, type Mark, type MarkRows} from './marks.js';
import {legendsFor, readingOf, type PictureReading} from './readings.js';
import {emptyCount, narrow, type Setting} from './rules.js';
import * as typos from './typos.js';

/** What is known before the picture is looked at. */
export type PictureOptions = Setting & {
	readonly lattice?: Lattice;
	readonly legend?: Legend;
	/** What the text around the picture says of its symbols. */
	readonly key: Legend;
	/** Whether to take the picture just as it is drawn, neither mending nor doubting it. */
	readonly isExact: boolean;
};

/** The one reading of a picture, and a sentence for each thing about it that had to be inferred. */
export type DrawnPosition = PictureReading & {readonly board: Board; readonly notes: string[]};

const noHoles = `the picture has no holes; ${howToDraw}`;

export function marksIn({rows}: PictureText, legend = noLegend): MarkRows {
	// Labels and rules may stand above and below.
	if (rows.length > maxSpan + 4) throw tooLarge(rows[0]);
	const marks = marksOf(withoutTrimmings(rows, legend), legend).filter(row => row.length > 0);
	if (marks.length > maxSpan) throw tooLarge(rows[0]);
	if (marks.length === 0) throw new InputError(noHoles, placeIn(rows[0]));
	return marks;
}

/** Each grid under each legend. A repair counts only if it gives a built-in shape. */
function readingsOf(rows: MarkRows, all: grids.Grid[], options: PictureOptions): PictureReading[] {
	const {lattice, legend, key, isExact} = options;
	const symbols = new Set(rows.flat().map(({symbol}) => symbol));
	const legends = legend ? [legend] : legendsFor(symbols, key);
	const under = (grid: grids.Grid): PictureReading[] =>
		legends
			.map(each => readingOf(grid, each, lattice))
			.filter(each => legend ?? (!each.legend.has(blank) || each.holes.some(hole => !hole.mark)));
	const repaired = isExact ? [] : grids.repairsOf(rows, all[0]).flatMap(under);
	return [...all.flatMap(under), ...repaired.filter(({knownShape}) => knownShape)];
}

/** A list is folded if the lattice says how, or if it shows a built-in board: by its walls, or as a new game. */
function gridsFor(rows: MarkRows, options: PictureOptions): grids.Grid[] {
	const {lattice, isExact} = options;
	const foldings = isExact ? [] : grids.foldingsOf(rows);
	const staggered = foldings.filter(({cells}) => grids.isStaggered(cells));
	const square = foldings.filter(grid => !staggered.includes(grid));
	// A triangle may also be stored in the corner of a square.
	const fitting = lattice === 'triangular' && staggered.length > 0 ? staggered : square;
	if (lattice || foldings.length === 0)
		return fitting.length > 0 ? fitting : grids.drawnGrids(rows);

	const {length} = rows.flat();
	const isOnlyFit = foldings.length === 1 && length >= grids.shortestList;
	const showsItsBoard = (each: PictureReading): unknown =>
		each.knownShape && (each.holes.length < length || (isOnlyFit && emptyCount(each) === 1));
	if (narrow(readingsOf(rows, foldings, options), options).every(showsItsBoard)) return foldings;
	if (grids.isOwnLine(rows)) return grids.drawnGrids(rows);
	const message = `a flat list of ${length} cells fits more than one board; break it into rows, or draw one row in O and .`;
	const choices = staggered.length > 0 ? ['triangular', 'square'] : ['square'];
	throw errorAt(rows[0][0], message, {code: 'unclear-lattice', choices});
}

function refuseUnplayable({board, holes}: PictureReading, first: Mark): Board {
	if (holes.length === 0) throw errorAt(first, noHoles);
	if (!board) throw errorAt(first, `the board has ${figure(holes.length)} holes; ${drawSmaller}`);
	if (board.jumps.length > 0) return board;
	const cause = `no three holes are in a line on the ${board.lattice} lattice, so nothing can jump`;
	throw errorAt(first, `${cause}; add holes, or check the spacing and the lattice`);
}

/** Where the pegs will be placed anew, only another board is another reading. */
function refuseRivals(left: readonly PictureReading[], first: Mark, {hasOwnStart}: Setting): void {
	const outcome = ({board, pegs}: PictureReading): string | undefined =>
		board && board.lattice + pictureRows(board, hasOwnStart ? [] : pegs).join();
	const distinct = [...new Map(left.map(reading => [outcome(reading), reading])).values()];
	if (distinct.length === 1) return;
	const legends = [...new Set(distinct.map(({legend}) => legendOption(legend)))];
	const mend = 'indent them with plain spaces, and write X for no hole';
	if (legends.length === 1) throw errorAt(first, `the rows line up in more than one way; ${mend}`);
	throw errorAt(
		first,
		'the symbols can be read in more than one way',
		typos.unclearSymbols(legends),
	);
}

export function readPicture(picture: PictureText, options: PictureOptions): DrawnPosition {
	const {key, isExact, hasOwnStart} = options;
	const rows = marksIn(picture, options.legend);
	const [[first]] = rows;
	typos.refuseStrays(rows, picture.neighbours, options.legend, key);
	const readings = readingsOf(rows, gridsFor(rows, options), options);
	const left = narrow(readings, options);
	const reading = left[0] ?? grids.refuseCrooked(rows);
	const {grid, legend, pegs, knownShape} = reading;
	const isGuess = !options.legend;
	const isIrregular = !isExact && !knownShape;
	if (isIrregular) typos.refuseTwoPictures(reading);
	const board = refuseUnplayable(reading, first);
	if (isGuess && pegs.length === 0 && !hasOwnStart)
		throw errorAt(first, 'the picture seems to have no pegs', typos.unclearSymbols());
	if (emptyCount(reading) === 0 && !hasOwnStart && legend.has(ownLabel))
		throw errorAt(first, 'the picture numbers every hole and has no empty hole; draw one as .');
	refuseRivals(left, first, options);
	if (isIrregular) typos.refuseRaggedRow(reading);

	const isTriangular = board.lattice === 'triangular' && !options.lattice;
	const notes = [
		isGuess && !isOwn(legend) && `Read the symbols as "${legendOption(legend)}".`,
		grid.change && `${grid.change}${knownShape ? `, since that gives the ${knownShape}` : ''}.`,
		isTriangular && !grid.change && 'Took the lattice to be triangular, from the rows.',
	].filter(note => typeof note === 'string');
	return {...reading, board, notes};
}
