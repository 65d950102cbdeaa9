// Sorts lines into headers, rows and prose: each on its own, and then beside the others.
import {maxHoles} from '../../../rules/board.js';
import {InputError} from '../../input-error.js';
import {rankOf} from '../../labels.js';
import {meaningOf, noLegend, parseLegend, type Legend} from '../legend.js';
import {blanked, placeIn, refuseTooManyLines, tooLarge, type Line} from '../lines.js';
import {cellCharacter, meanings, ownLabel, plainSymbol, tally, usualMeanings} from '../symbols.js';
import {parseHeader, type Header} from './headers.js';
import {anyCellWord, isFence, isGoalLabel, isLetter, isProse, withoutComment} from './prose.js';

/** A line, and what it is for. */
export type SortedLine =
	| {readonly kind: 'header'; readonly line: Line; readonly header: Header}
	| {readonly kind: 'row' | 'prose' | 'comment' | 'blank'; readonly line: Line};

/** Room for 256 holes in a row, however they are spaced. */
const longestRow = 4096;

/** Lines that use `-`, `+` or `=` and yet cannot be cells: `+---+`, `+-+-+-+`, `===` and `|:-:|`. */
const drawnRule =
	/^\s*(?:[+|](?:[-=]{2,}[+|])+|\+(?:-\+){3,}|={3,})$|^[\s|]*(?::-|--|-:)[\s:-]*\|[\s|:-]*$/;

/** A line of a frame or a table, or one that only opens or closes an array. It parts no rows. */
function isRule(text: string, legend: Legend): boolean {
	const isPunctuation = /^(?!.*[[(] [\])])[\s|:'"`,;/\\[\]{}()\u2500-\u257F]*$/.test(text);
	if (!isPunctuation && !drawnRule.test(text)) return false;
	return Array.from(text).some(symbol => symbol.trim() && !legend.has(symbol));
}

function classify(line: Line, legend: Legend): SortedLine {
	if (/^[\s,;]*$/.test(line.text)) return {kind: 'blank', line};
	const header = parseHeader(line);
	if (header) return {kind: 'header', line, header};
	const text = withoutComment(line.text).replace(/^\s*row ?(?=\d)/i, blanked);
	if (!text) return {kind: 'comment', line};
	if (isFence(text) || isProse(text, legend) || isGoalLabel(text)) return {kind: 'prose', line};
	const bits = 'bits may be counted from either end; write the cells in order, with no 0b';
	if (/\b0b[01]{3}/.test(text)) throw new InputError(bits, placeIn(line));
	if (text.length > longestRow) throw tooLarge(line);
	// Word processors and phones join three dots into one character.
	return {kind: 'row', line: {...line, text: text.replaceAll('…', '...')}};
}

/** A line of `#` or `--` alone spaces or frames a comment, unless it lies against a row with such walls. */
const isPartOfComment = ({line}: SortedLine, beside: (SortedLine | undefined)[]): boolean =>
	/^(?:#+|%+|--)$/.test(line.text) &&
	beside.some(each => each?.kind === 'comment') &&
	!beside.some(each => each?.kind === 'row' && each.line.text.includes(line.text[0]));

/** The stretches of lines that could each be one picture. */
function stretchesOf(items: readonly SortedLine[]): Line[][] {
	const stretches: Line[][] = [[]];
	for (const {kind, line} of items) {
		if (kind === 'row' || (kind === 'prose' && mayBeNumbered(line))) stretches.at(-1)?.push(line);
		else stretches.push([]);
	}
	return stretches;
}

const anyCell = new RegExp(cellCharacter, 'gu');

const symbolsIn = ({text}: Line): string[] =>
	plainSymbol(text.trim().slice(0, 100).replaceAll(anyCellWord, 'O')).match(anyCell) ?? [];

/** The rank of the number or letter that a line starts with. */
const labelOf = (line?: Line): number =>
	rankOf(/^[\s|"│]{0,20}(\d+|[a-z](?![a-z]))/i.exec(line?.text ?? '')?.[1]);

/** Whether rare symbols spell something, as a typo or an unusual empty hole does not. */
function spellSomething(rare: readonly string[]): boolean {
	const spelling = rare.filter(symbol => /\d/.test(symbol) || isLetter(symbol.toLowerCase()));
	return spelling.some(symbol => !usualMeanings(symbol)) || new Set(spelling).size > 2;
}

/** The numbers of a line that holds nothing else. */
export const numbersIn = (text: string): number[] =>
	/^[\s\d,;()]{1,40}$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];

/** One or two numbers at the top or foot of a wider rectangle are no row, even in the picture's digits. */
function numbersAround(lines: readonly Line[]): Line[] {
	const ends = [...lines.slice(0, 1), ...lines.slice(-1)];
	const pairs = ends.filter(({text}) => /^(?:\d|\d\d?[ ,]+\d\d?)$/.test(text));
	const widths = lines
		.filter(row => pairs.length > 0 && !pairs.includes(row))
		.map(row => symbolsIn(row).filter(symbol => symbol !== '-').length);
	return widths.length > 2 && widths.every(width => width > 3 && width === widths[0]) ? pairs : [];
}

/** Short titles such as "No. 5" and "7 7" pass for rows until they are compared with the rest. */
function captionsAmong(rows: readonly Line[], legend: Legend): Set<Line> {
	const symbolRows = rows.map(symbolsIn);
	const commonest = tally(symbolRows.flat()).slice(0, meanings.length);
	const common = commonest.filter(({length}) => length > 2).map(([symbol]) => symbol);
	const isCaption = (row: Line, y: number): boolean => {
		const symbols = symbolRows[y];
		const rare = symbols.filter(symbol => !common.includes(symbol) && !meaningOf(legend, symbol));
		// A size, or the count of cases that a judge's input starts with.
		const isSize = numbersIn(row.text).some(number => number > 2 && number === rows.length - y - 1);
		const isCount = /^[12]$/.test(row.text) && !common.some(each => /\d/.test(each));
		if (rare.length * 2 < symbols.length || !(isSize || isCount || spellSomething(rare)))
			return false;
		// The tip of a triangle is a single symbol, and a label may be half of its row.
		const isTip = symbols.length === 1 && !/\d/.test(symbols[0]);
		const isLabelled = [y - 1, y + 1].some(at => Math.abs(labelOf(rows[at]) - labelOf(row)) === 1);
		return !isTip && !isLabelled;
	};
	return new Set(rows.length > 1 && common.length > 0 ? rows.filter(isCaption) : []);
}

/** A number, a letter, or another symbol that may be doubled to the width of a number. */
const numberedCell = new RegExp(String.raw`-1|\d{1,3}|(${cellCharacter})\1?`, 'gu');

const isLabel = (token: string): boolean => /^(?:\d+|[a-z])$/i.test(token);

/** Whether the line is made of single cells, each apart from the next. */
const mayBeNumbered = ({text}: Line): boolean =>
	text.length < 400 && !/\0\0/.test(text.replaceAll(numberedCell, '\0'));

const fewestLabels = 6;

/**
 * The rows with one symbol for every peg, or none unless each peg is its own number or letter. Labels
 * along the edges differ from these in standing one to a row.
 */
function withPegsAlike(rows: readonly Line[]): Line[] {
	if (rows.length > maxHoles || !rows.every(mayBeNumbered)) return [];
	const tokens = rows.flatMap(({text}) => text.match(numberedCell) ?? []);
	const counts = (at: number): boolean =>
		[-2, -1, 1, 2].some(step => rankOf(tokens[at + step]) - rankOf(tokens[at]) === step);
	// 0, O and X are an empty hole or a wall, unless they take their turn in the count.
	const labels = tokens.filter(
		(token, at) =>
			isLabel(token) &&
			(!/^(?:0+|[ox])$/i.test(token) ||
				(counts(at) && tokens.indexOf(token) === at && !tokens.includes(token, at + 1))),
	);
	const pegs = new Set(labels);
	if (pegs.size < fewestLabels || pegs.size < labels.length) return [];
	const alike = (token: string, doubled?: string): string =>
		(pegs.has(token) ? ownLabel : (doubled ?? token.replace(/^0+/, '0'))).padStart(token.length);
	const result = rows.map(row => ({...row, text: row.text.replaceAll(numberedCell, alike)}));
	return result.slice(1, -1).some(({text}) => text.split(ownLabel).length > 2) ? result : [];
}

/** Tells rows from headers and prose. A legend, given or met on the way, says which letters are cells. */
export function sortLines(lines: readonly Line[], given?: Legend): SortedLine[] {
	refuseTooManyLines(lines.length);
	let legend = given ?? noLegend;
	// In a picture of `+` and `-` alone, `+---+` is a row.
	const hasRules = lines.some(({text}) => /[^\s+-]/.test(text) && !isProse(text));
	const alone = lines.flatMap(line => {
		const item = classify(line, legend);
		if (!given && item.kind === 'header' && item.header.key === 'legend')
			legend = parseLegend(item.header.value, item.header.place);
		return hasRules && item.kind === 'row' && isRule(item.line.text, legend) ? [] : item;
	});
	// Seen together, lines may turn out to be a size, rows of numbered pegs, or a short title.
	const revised = new Map<Line, SortedLine>();
	for (const stretch of stretchesOf(alone)) {
		for (const line of numbersAround(stretch)) revised.set(line, {kind: 'prose', line});
		const rest = stretch.filter(line => !revised.has(line));
		const rows = legend.size === 0 || legend.has(ownLabel) ? withPegsAlike(rest) : [];
		for (const [y, line] of rows.entries()) revised.set(rest[y], {kind: 'row', line});
	}
	const items = alone.map((item, at): SortedLine =>
		isPartOfComment(item, [alone[at - 1], alone[at + 1]])
			? {...item, kind: 'comment'}
			: (revised.get(item.line) ?? item),
	);
	const captions = captionsAmong(
		items.flatMap(item => (item.kind === 'row' ? item.line : [])),
		legend,
	);
	return items.map(item => (captions.has(item.line) ? {kind: 'prose', line: item.line} : item));
}
