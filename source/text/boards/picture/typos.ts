// A typo usually leaves a picture that can be read, but as another puzzle.
import {undecodable} from '../../decode.js';
import {InputError, type Diagnosis} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {quoted} from '../../printable.js';
import {exampleLegend, howToDraw, keyIn, meaningOf, ownLegend, type Legend} from '../legend.js';
import {errorAt, placeIn, type Line} from '../lines.js';
import {blank, meanings, ownLabel, tally, usualMeanings} from '../symbols.js';
import {median, type GridCell} from './grids.js';
import type {Mark, MarkRows} from './marks.js';
import type {PictureReading} from './readings.js';

/** A symbol that is drawn no more often than this may be a typo. */
const mostTypos = 2;

export const unclearSymbols = (choices = [exampleLegend]): Diagnosis => ({
	code: 'unclear-symbols',
	choices,
});

function strayError(mark: Mark, symbols: Iterable<string>): InputError {
	const expected = [...symbols].filter(symbol => ![blank, ownLabel, mark.symbol].includes(symbol));
	const choices = listed(expected.slice(0, meanings.length).map(quoted), 'or');
	const message = `${quoted(mark.symbol)} does not belong in this picture; if it is a typo, write ${choices}`;
	return errorAt(mark, message, unclearSymbols());
}

const isUsualWall = (symbol: string): boolean =>
	symbol !== 'x' && usualMeanings(symbol)?.[0] === 'wall';

/** Four or more rows, no two alike, that are two numbers each, or those and one of many marks. */
function areCoordinates(rows: MarkRows, symbolCount: number): boolean {
	const places = rows.map(([{line}]) => line.text.trim());
	const form = symbolCount > meanings.length ? /^-?\d+[, ]+-?\d+(?:[, ]+\w+)?$/ : /^\d[, ]+\d$/;
	const areDistinct = new Set(places).size >= Math.max(4, rows.length);
	return symbolCount > 2 && areDistinct && places.every(place => form.test(place));
}

/** Refuses a fourth symbol, and a rare third one beside a plain peg and empty hole. */
function refuseOddSymbols(rows: MarkRows, key: Legend): void {
	const marks = rows.flat();
	const ownness = (group: Mark[]): number => Number(ownLegend.has(group[0].symbol));
	const groups = tally(marks, ({symbol}) => meaningOf(key, symbol) ?? symbol.toLowerCase());
	groups.sort((a, b) => b.length - a.length || ownness(b) - ownness(a));
	const symbols = groups.map(([{symbol}]) => symbol);
	const known = symbols.filter(symbol => usualMeanings(symbol) ?? meaningOf(key, symbol));
	const extra = groups.slice(meanings.length).flat();
	const unknown = groups.filter(([{symbol}]) => !known.includes(symbol));
	// Where spaces serve as walls, a third symbol is one too many: a 0 among Os, or an x on a spot.
	const isIndented = groups.length > 2 && rows.some(([{index}]) => index !== rows[0][0].index);
	const suspects = isIndented
		? groups.filter(([{symbol}]) => !'.oO-X'.includes(symbol) && !meaningOf(key, symbol))
		: unknown;
	const odd = suspects.findLast(({length}) => length <= mostTypos);
	const isStray = extra.length > 0 || (odd && known.length > 1 && !known.some(isUsualWall));
	// A picture repeats a few symbols. Lists of holes and scraps of code do not, and no legend mends that.
	const isScattered = 3 * groups[0].length <= marks.length || 4 * extra.length >= marks.length;
	if ((isStray && isScattered && unknown[0]) || areCoordinates(rows, groups.length))
		throw errorAt(marks[0], `this is no picture, and a list of holes is not read; ${howToDraw}`);
	if (isStray) throw strayError((odd ?? groups[groups.length - 1])[0], symbols);
}

/** In a table, a field with several symbols would push the rest of its row aside. */
function refuseCrowdedFields(rows: MarkRows): void {
	// Tabs also indent and align pictures that are no tables.
	const untabbed = rows.filter(([{line}]) => !line.text.includes('\t'));
	const later = untabbed.flatMap(marks => marks.slice(1));
	const crowded = untabbed.flatMap(marks =>
		marks.filter((mark, at) => mark.field === marks[at - 1]?.field),
	);
	if (crowded.length === 0 || crowded.length * 2 >= later.length) return;
	throw errorAt(crowded[0], 'this cell of the table has more than one symbol; leave one');
}

/** A row with a remark beside it passes for prose, and the board would lose it. */
function refuseRowsInProse(prose: readonly Line[], marks: readonly Mark[]): void {
	const symbols = new Set(marks.flatMap(mark => Array.from(mark.symbol)));
	const isCells = (word: string): boolean =>
		word === '-1' || Array.from(word).every(symbol => symbols.has(symbol));
	const startsWithCells = (words: readonly string[]): boolean => {
		const end = words.findIndex(word => !isCells(word));
		return words.slice(0, end < 0 ? undefined : end).join('').length > 2;
	};
	for (const line of prose) {
		const words = line.text.slice(0, 400).match(/[^\s,;:|"'[\]()]+/g) ?? [];
		const isMostlyCells =
			/^[^=]*[a-z]{2}[^=]*$/i.test(line.text) && 2 * words.filter(isCells).length > words.length;
		const isRow = isMostlyCells || [words, words.toReversed()].some(startsWithCells);
		if (!isRow || keyIn([line]).size > 0) continue;
		const mend = 'put the words after a #, or a blank line away';
		throw new InputError(`this line mixes words with a row of the board; ${mend}`, placeIn(line));
	}
}

/** Refuses what does not belong in a picture, however it is read. */
export function refuseStrays(
	rows: MarkRows,
	neighbours: readonly Line[],
	legend: Legend | undefined,
	key: Legend,
): void {
	const marks = rows.flat();
	const lost = marks.find(({symbol}) => symbol === undecodable);
	if (lost) throw errorAt(lost, 'this symbol cannot be decoded; save the file as UTF-8');
	refuseRowsInProse(neighbours, marks);
	const unlisted = legend && marks.find(({symbol}) => !meaningOf(legend, symbol));
	if (unlisted) throw strayError(unlisted, legend.keys());
	if (!legend) refuseOddSymbols(rows, key);
	refuseCrowdedFields(rows);
}

/** Whoever draws the walls on the right draws a rectangle, so one row of another length is a typo. */
export function refuseRaggedRow({grid, legend}: PictureReading): void {
	const ends = grid.cells.filter((cell, at) => cell.y !== grid.cells[at + 1]?.y);
	const usual = median(ends.map(({x}) => x));
	const [odd, ...others] = ends.filter(({x}) => x !== usual);
	const isWall = ({symbol}: GridCell): boolean => meaningOf(legend, symbol) === 'wall';
	if (!odd?.mark || others.length > 0 || ends.length < 5 || !ends.some(isWall)) return;
	throw errorAt(odd.mark, `this row has ${odd.x + 1} cells and the others ${usual + 1}; mend it`);
}

/** A column with nothing drawn in it cuts a picture in two. */
export function refuseTwoPictures({grid, holes}: PictureReading): void {
	const columns = new Set([...grid.cells, ...holes].map(({x}) => x));
	const [first, ...others] = grid.cells.filter(({x}) => x > 0 && !columns.has(x - 1));
	const mend = 'put it below, after goal: if it is the goal; or fill the gap with X';
	if (first?.mark && others.some(({y}) => y !== first.y))
		throw errorAt(first.mark, `a second picture seems to start here; ${mend}`);
}

/** A second symbol for empty holes, or for a single peg, may mark where to finish. */
export function markedHole({holes, legend}: PictureReading, given?: Legend): Mark | undefined {
	const marks = holes.flatMap(hole => hole.mark ?? []);
	for (const alike of tally(marks, ({symbol}) => meaningOf(legend, symbol))) {
		const [rare, usual] = tally(alike, ({symbol}) => symbol).reverse();
		const isMark = usual && (rare.length === 1 || meaningOf(legend, rare[0].symbol) === 'empty');
		if (isMark && !given?.has(rare[0].symbol)) return rare[0];
	}
	return undefined;
}
