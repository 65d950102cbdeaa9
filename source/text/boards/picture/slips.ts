import {InputError} from '../../input-error.js';
import {listed} from '../../phrases.js';
import {exampleLegend, meaningOf, ownLegend, type Legend} from '../legend.js';
import {errorAt, placeIn, type Line} from '../lines.js';
import {quoted} from '../quoted.js';
import {blank, leaningOf, meanings} from '../symbols.js';
import type {Drawing} from './drawing.js';
import {median, type MarkRows, type Spot} from './grids.js';
import {bySymbol, type Mark} from './marks.js';

// A slip of the finger usually leaves a picture that can be read, but as another puzzle.

/** A symbol that is drawn no more often than this may be a slip. */
const mostSlips = 2;

function strayError(mark: Mark, symbols: Iterable<string>): InputError {
	const expected = [...symbols].filter(symbol => symbol !== blank && symbol !== mark.symbol);
	const choices = listed(expected.slice(0, meanings.length).map(quoted), 'or');
	return errorAt(
		mark,
		`${quoted(mark.symbol)} does not belong in this picture; write ${choices}, or say what it means with --legend`,
	);
}

export function refuseUnlisted(marks: readonly Mark[], legend: Legend): void {
	const stray = marks.find(({symbol}) => !meaningOf(legend, symbol));
	if (stray) throw strayError(stray, legend.keys());
}

const isUsualWall = (symbol: string): boolean => (leaningOf(symbol)?.wall ?? 0) > 2;

/** Refuses a fourth symbol, and a rare, unknown third one beside a plain peg and empty hole. */
export function refuseStrays(marks: readonly Mark[], key: Legend): void {
	const isOwn = (group: Mark[]): number => Number(ownLegend.has(group[0].symbol));
	const groups = [...bySymbol(marks, symbol => symbol.toLowerCase()).values()].sort(
		(a, b) => b.length - a.length || isOwn(b) - isOwn(a),
	);
	if (groups.length > meanings.length + mostSlips) {
		throw errorAt(
			marks[0],
			`the picture has ${groups.length} different symbols, where a board has three; say what they mean, as in --legend ${exampleLegend}`,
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
		if (isOdd && (isIndented || legend.get(symbol) === 'wall'))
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
		const isKey =
			/[=:] ?\w/.test(line.text) && words.some(word => word.length > 1 && leaningOf(word));
		if (isKey || Math.max(cellsAtStart(words), cellsAtStart(words.toReversed())) < 3) continue;
		throw new InputError(
			'this line mixes words with a row of the board; put the words after a #, or a blank line away',
			placeIn(line),
		);
	}
}
