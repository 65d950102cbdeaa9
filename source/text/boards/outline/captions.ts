import {rankOf} from '../../labels.js';
import {meaningOf, type Legend} from '../legend.js';
import type {Line} from '../lines.js';
import {cellCharacter, leaningOf, meanings, plainSymbol} from '../symbols.js';
import {anyCellWord, isLetter} from './prose.js';

const anyCell = new RegExp(cellCharacter, 'gu');

const symbolsIn = ({text}: Line): string[] =>
	plainSymbol(text.trim().slice(0, 100).replaceAll(anyCellWord, 'O')).match(anyCell) ?? [];

/** The symbols that the rows are mostly made of. */
function commonSymbols(rows: readonly (readonly string[])[]): Set<string> {
	const counts = new Map<string, number>();
	for (const row of rows)
		for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
	const commonest = [...counts].filter(([, count]) => count > 2).sort((a, b) => b[1] - a[1]);
	return new Set(commonest.slice(0, meanings.length).map(([symbol]) => symbol));
}

/** The rank of the number or letter that a line starts with. */
const labelOf = (line?: Line): number =>
	rankOf(/^[\s|"│]{0,20}(\d+|[a-z](?![a-z]))/i.exec(line?.text ?? '')?.[1]);

/** Whether rare symbols spell something, as a slip or an unusual empty hole does not. */
function spellSomething(rare: readonly string[]): boolean {
	const spelling = rare.filter(symbol => /\d/.test(symbol) || isLetter(symbol.toLowerCase()));
	return spelling.some(symbol => !leaningOf(symbol)) || new Set(spelling).size > 2;
}

/** The numbers of a line that holds nothing else. */
export const numbersIn = (text: string): number[] =>
	/^[\s\d,;()]{1,40}$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];

/** How many of a picture's first rows give its size, as "9 9" does above nine more. */
export function sizeLinesIn(rows: readonly Line[]): number {
	const [first, second] = [0, 1].map(y => numbersIn(rows[y]?.text ?? ''));
	const count = first.length === 1 && second.length === 1 && first[0] > 2 ? 2 : 1;
	const height = rows.length - count;
	const size = count === 1 ? first.slice(0, 2) : [...first, ...second];
	// Row and column labels count on from the first number.
	const isLabel =
		first.length > 2 && (first[1] === first[0] + 1 || labelOf(rows[1]) === first[0] - 1);
	return Math.max(...size) > 2 &&
		height > 1 &&
		first.length <= 4 &&
		size.includes(height) &&
		!isLabel
		? count
		: 0;
}

/** Two numbers at the top or the foot of a wider rectangle are no row of it, though it be drawn in digits. */
export function pairsAround(rows: readonly Line[]): Line[] {
	const pairs = [rows[0], rows.at(-1)].filter(
		(row): row is Line => row !== undefined && /^\d+[ ,]+\d+$/.test(row.text),
	);
	if (pairs.length === 0) return [];
	const widths = rows
		.filter(row => !pairs.includes(row))
		.map(row => symbolsIn(row).filter(symbol => symbol !== '-').length);
	return widths.length > 2 && widths.every(width => width > 3 && width === widths[0]) ? pairs : [];
}

/** Short titles such as "No. 5" and "7 7" pass for rows until they are compared with the rest. */
export function captionsAmong(rows: readonly Line[], legend: Legend): Set<Line> {
	const symbolRows = rows.map(symbolsIn);
	const common = commonSymbols(symbolRows);
	const isCaption = (row: Line, y: number): boolean => {
		const symbols = symbolRows[y];
		const rare = symbols.filter(symbol => !common.has(symbol) && !meaningOf(legend, symbol));
		if (rare.length * 2 < symbols.length || !spellSomething(rare)) return false;
		// The tip of a triangle is a single symbol, and a label may be half of its row.
		const isTip = symbols.length === 1 && !/\d/.test(symbols[0]);
		const isLabelled = [y - 1, y + 1].some(at => Math.abs(labelOf(rows[at]) - labelOf(row)) === 1);
		return !isTip && !isLabelled;
	};
	return new Set(rows.length > 1 && common.size > 0 ? rows.filter(isCaption) : []);
}
