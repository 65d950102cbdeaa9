import {InputError} from '../../input-error.js';
import {noLegend, parseLegend, type Legend} from '../legend.js';
import {refuseTooManyLines} from '../limits.js';
import {blanked, placeIn, type Line} from '../lines.js';
import {ownLabel} from '../symbols.js';
import {captionsAmong, pairsAround, sizeLinesIn} from './captions.js';
import {isGoalLabel} from './goal-labels.js';
import {parseHeader, type Header} from './headers.js';
import {mayBeNumbered, withPegsAlike} from './numbered-pegs.js';
import {isFence, isProse, withoutComment} from './prose.js';

/** A line, and what it is for. */
export type Item =
	| {readonly kind: 'header'; readonly line: Line; readonly header: Header}
	| {readonly kind: 'row' | 'prose' | 'comment' | 'blank'; readonly line: Line};

/** Room for 256 holes in a row, however they are spaced. */
const longestRow = 4096;

/** Lines that use `-`, `+` or `=` and yet cannot be cells. */
const drawnRules = [
	/^\s*\+(?:[-=]{2,}\+)+$/, // +---+---+
	/^\s*\+(?:-\+){3,}$/, // +-+-+-+
	/^\s*={3,}$/,
	/^[\s|]*(?::-|--|-:)[\s:-]*\|[\s|:-]*$/, // |---|:-:|
	/^\s*-{2,}\+-{2,}$/, // ---+------
];

/** A line of a frame or a table, or one that only opens or closes an array. */
function isRule(text: string, legend: Legend): boolean {
	const isPunctuation =
		/^[\s|:'"`,;/\\[\]{}()\u2500-\u257F]*$/.test(text) && !/[[(] [\])]/.test(text);
	if (!isPunctuation && !drawnRules.some(rule => rule.test(text))) return false;
	return !Array.from(text.replaceAll(/\s/g, '')).every(symbol => legend.has(symbol));
}

/** Nothing for a rule, which neither is a row nor parts one row from the next. */
function classify(line: Line, legend: Legend): Item | undefined {
	if (/^[\s,;]*$/.test(line.text)) return {kind: 'blank', line};
	const header = parseHeader(line);
	if (header) return {kind: 'header', line, header};
	const text = withoutComment(line.text).replace(/^\s*row ?(?=\d)/i, blanked);
	if (!text) return {kind: 'comment', line};
	if (isFence(text) || isProse(text, legend) || isGoalLabel(text)) return {kind: 'prose', line};
	if (/\b0b[01]{3}/.test(text))
		throw new InputError(
			'bits may be counted from either end; write the cells in order, with no 0b',
			placeIn(line),
		);
	if (text.length > longestRow) {
		throw new InputError('this row is too long; draw a board of at most 256 holes', placeIn(line));
	}
	return isRule(text, legend) ? undefined : {kind: 'row', line: {...line, text}};
}

/** The stretches of lines that could each be one picture. */
function stretchesOf(items: readonly Item[]): Line[][] {
	const stretches: Line[][] = [[]];
	for (const {kind, line} of items) {
		const stretch = stretches[stretches.length - 1];
		// A size may stand a line apart.
		const mayGoOn = kind === 'blank' && stretch.length === 1;
		if (kind === 'row' || (kind === 'prose' && mayBeNumbered(line))) stretch.push(line);
		else if (!mayGoOn) stretches.push([]);
	}
	return stretches;
}

/** What lines turn out to be once they are seen together: a size, a place, or rows of numbered pegs. */
function revised(items: readonly Item[], mayNumber: boolean): Item[] {
	const revisions = new Map<Line, Item>();
	for (const stretch of stretchesOf(items)) {
		for (const line of [...stretch.splice(0, sizeLinesIn(stretch)), ...pairsAround(stretch)])
			revisions.set(line, {kind: 'prose', line});
		const rows = mayNumber && stretch.every(mayBeNumbered) ? withPegsAlike(stretch) : undefined;
		for (const [y, line] of rows?.entries() ?? []) revisions.set(stretch[y], {kind: 'row', line});
	}
	return items.map(item => revisions.get(item.line) ?? item);
}

/** Tells rows from headers and prose. A legend, given or met on the way, says which letters are cells. */
export function itemsOf(lines: readonly Line[], given?: Legend): Item[] {
	refuseTooManyLines(lines.length);
	let legend = given ?? noLegend;
	let items: Item[] = [];
	for (const line of lines) {
		const item = classify(line, legend);
		if (item) items.push(item);
		if (!given && item?.kind === 'header' && item.header.key === 'legend') {
			legend = parseLegend(item.header.value, item.header.place);
		}
	}
	items = revised(items, legend.size === 0 || legend.has(ownLabel));
	const rows = items.filter(item => item.kind === 'row').map(item => item.line);
	const captions = captionsAmong(rows, legend);
	return items.map(item => (captions.has(item.line) ? {kind: 'prose', line: item.line} : item));
}
