import {InputError} from '../../input-error.js';
import {noLegend, parseLegend, type Legend} from '../legend.js';
import {refuseTooManyLines} from '../limits.js';
import {blanked, placeIn, type Line} from '../lines.js';
import {captionsAmong} from './captions.js';
import {parseHeader, type Header} from './headers.js';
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
	if (isFence(text) || isProse(text, legend)) return {kind: 'prose', line};
	if (text.length > longestRow) {
		throw new InputError('this row is too long; draw a board of at most 256 holes', placeIn(line));
	}
	return isRule(text, legend) ? undefined : {kind: 'row', line: {...line, text}};
}

/** Tells rows from headers and prose. A legend, given or met on the way, says which letters are cells. */
export function itemsOf(lines: readonly Line[], given?: Legend): Item[] {
	refuseTooManyLines(lines.length);
	let legend = given ?? noLegend;
	const items: Item[] = [];
	for (const line of lines) {
		const item = classify(line, legend);
		if (item) items.push(item);
		if (!given && item?.kind === 'header' && item.header.key === 'legend') {
			legend = parseLegend(item.header.value, item.header.place);
		}
	}
	const rows = items.filter(item => item.kind === 'row').map(item => item.line);
	const captions = captionsAmong(rows, legend);
	return items.map(item => (captions.has(item.line) ? {kind: 'prose', line: item.line} : item));
}
