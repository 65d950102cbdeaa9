import {InputError, type Diagnosis} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {keyIn} from '../key.js';
import {exampleLegend, isOwn, meaningOf, ownLegend, type Legend} from '../legend.js';
import {errorAt, placeIn, type Line} from '../lines.js';
import {quoted} from '../quoted.js';
import {blank, leaningOf, meanings, ownLabel, type Meaning} from '../symbols.js';
import type {Drawing} from './drawing.js';
import {median, type Grid, type MarkRows, type Spot} from './grids.js';
import {bySymbol, type Mark} from './marks.js';

// A slip of the finger usually leaves a picture that can be read, but as another puzzle.

/** A symbol that is drawn no more often than this may be a slip. */
const mostSlips = 2;

export const unclearSymbols = (choices = [exampleLegend]): Diagnosis => ({
	code: 'unclear-symbols',
	choices,
});

function strayError(mark: Mark, symbols: Iterable<string>): InputError {
	const expected = [...symbols].filter(symbol => ![blank, ownLabel, mark.symbol].includes(symbol));
	const choices = listed(expected.slice(0, meanings.length).map(quoted), 'or');
	return errorAt(
		mark,
		`${quoted(mark.symbol)} does not belong in this picture; if it is a slip, write ${choices}`,
		unclearSymbols(),
	);
}

export function refuseUnlisted(marks: readonly Mark[], legend: Legend): void {
	const stray = marks.find(({symbol}) => !meaningOf(legend, symbol));
	if (stray) throw strayError(stray, legend.keys());
}

const isUsualWall = (symbol: string): boolean => (leaningOf(symbol)?.wall ?? 0) > 2;

/** Refuses a fourth symbol, and a rare, unknown third one beside a plain peg and empty hole. */
export function refuseStrays(marks: readonly Mark[], key: Legend): void {
	const ownness = (group: Mark[]): number => Number(ownLegend.has(group[0].symbol));
	const groups = [...bySymbol(marks, symbol => symbol.toLowerCase()).values()].sort(
		(a, b) => b.length - a.length || ownness(b) - ownness(a),
	);
	if (groups.length > meanings.length + mostSlips) {
		throw errorAt(
			marks[0],
			`the picture has ${groups.length} different symbols, where a board has three`,
			unclearSymbols(),
		);
	}
	const symbols = groups.map(([{symbol}]) => symbol);
	const known = symbols.filter(symbol => leaningOf(symbol) ?? meaningOf(key, symbol));
	const odd = groups.findLast(
		(group, at) => group.length <= mostSlips && !known.includes(symbols[at]),
	);
	if (groups.length > meanings.length)
		throw strayError((odd ?? groups[groups.length - 1])[0], symbols);
	if (odd && known.length > 1 && !known.some(isUsualWall)) throw strayError(odd[0], symbols);
}

/**
 * A rare symbol, such as a 0 among Os, makes sense of a picture only by being a wall itself or by
 * making one of another symbol. Spaces that already serve as walls give the second case away.
 */
export function refuseOddWalls({grid: {spots}, legend, knownShape}: Drawing): void {
	if (knownShape || ![...legend.values()].includes('wall')) return;
	const isIndented = spots.some((spot, at) => spot.x > 0 && spot.y !== spots[at - 1]?.y);
	for (const [symbol, marks] of bySymbol(spots.flatMap(spot => spot.mark ?? []))) {
		const isOdd = marks.length <= mostSlips && !isUsualWall(symbol) && !/[.o-]/i.test(symbol);
		// A lone x marks a spot more often than a wall.
		const isSpot = isIndented && marks.length === 1 && /^x$/i.test(symbol) && !isOwn(legend);
		if (
			(isOdd || (isSpot && legend.get(symbol) === 'wall')) &&
			(isIndented || legend.get(symbol) === 'wall')
		)
			throw strayError(marks[0], legend.keys());
	}
}

/** Whoever draws the walls on the right draws a rectangle, so one row of another length is a slip. */
export function refuseRaggedRow({grid, legend}: Drawing): void {
	const ends = grid.spots.filter((spot, at) => spot.y !== grid.spots[at + 1]?.y);
	const usual = median(ends.map(({x}) => x));
	const [odd, ...others] = ends.filter(({x}) => x !== usual);
	const isWall = ({symbol}: Spot): boolean => meaningOf(legend, symbol) === 'wall';
	if (!odd?.mark || others.length > 0 || ends.length < 5 || !ends.some(isWall)) return;
	throw errorAt(
		odd.mark,
		`this row has ${odd.x + 1} cells and the others have ${usual + 1}; make them all as long`,
	);
}

/** Nothing at all is drawn between pictures that stand side by side. */
export function refuseNeighbours({spots}: Grid): void {
	const columns = new Set(spots.map(({x}) => x));
	const left = Math.min(...columns);
	const beyond = spots.find(({x}) => x > left && !columns.has(x - 1));
	if (!beyond?.mark || spots[0].y === spots[spots.length - 1].y) return;
	throw errorAt(
		beyond.mark,
		'a second picture seems to start here; draw it below the first, after a goal: line if it is the goal, or fill the gap with X',
	);
}

/** A letter in its other case may mark the hole to finish in. Several pegs in it are a slip of the shift key. */
export function markedHole({holes, legend}: Drawing): Mark | undefined {
	const groups = [...bySymbol(holes.flatMap(hole => hole.mark ?? [])).values()];
	const meaning = ([{symbol}]: Mark[]): Meaning | undefined => meaningOf(legend, symbol);
	const isTwin = (group: Mark[], other: Mark[]): boolean =>
		other !== group &&
		other.length >= group.length &&
		meaning(other) === meaning(group) &&
		other[0].symbol.toLowerCase() === group[0].symbol.toLowerCase();
	return groups.find(
		group =>
			(group.length === 1 || meaning(group) === 'empty') &&
			groups.some(other => isTwin(group, other)),
	)?.[0];
}

/** In a table, a field with several symbols would push the rest of its row aside. */
export function refuseCrowdedFields(rows: MarkRows): void {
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
export function refuseRowsInProse(prose: readonly Line[], marks: readonly Mark[]): void {
	const symbols = new Set(marks.flatMap(mark => Array.from(mark.symbol)));
	const cellsAtStart = (words: readonly string[]): number => {
		const end = words.findIndex(word => !Array.from(word).every(symbol => symbols.has(symbol)));
		return words.slice(0, end < 0 ? undefined : end).join('').length;
	};
	for (const line of prose) {
		const words = line.text.slice(0, 400).split(/[\s,;:|"'[\]()]+/);
		const isKey = keyIn(line.text.slice(0, 400)).size > 0;
		if (isKey || Math.max(cellsAtStart(words), cellsAtStart(words.toReversed())) < 3) continue;
		throw new InputError(
			'this line mixes words with a row of the board; put the words after a #, or a blank line away',
			placeIn(line),
		);
	}
}
