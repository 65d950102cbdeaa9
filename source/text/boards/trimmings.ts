import {meaningOf, type Legend} from './legend.js';
import {blanked, type Line} from './lines.js';
import {cellWords, leaningOf, plainSymbol} from './symbols.js';

// What stands around a picture and is no part of it: rules, frames, labels and captions.

/** A line of a frame or a table, or one that only opens or closes an array. */
export function isRule(text: string, legend: Legend): boolean {
	if (!/^[\s+|:=_~'"`,;/\\[\]{}()\u2500-\u257F-]*$/.test(text)) return false;
	const characters = [...new Set(text.replaceAll(/\s/g, ''))];
	if (characters.every(character => legend.has(character))) return false;
	if (/[[(] [\])]/.test(text)) return false;
	// Dashes alone may be a row of cells; `withoutTrimmings` decides, with the other rows in view.
	if (!/[-+_~=]/.test(text)) return true;
	return /^\s*\+[-=+]*[-=]{2}\+$|^\s*\+(?:-\+){2,}$|^\s*={3,}$|[|:] ?-{2,}:? ?\|.*-|[\u2500-\u257F]-/.test(
		text,
	);
}

const symbolsOf = (text: string): string[] =>
	plainSymbol(text)
		.toLowerCase()
		.match(/[a-z]{3,}(?<=\b(?:none|null|true|false))|[^\s,;|"'[\]{}()\u2500-\u257F]/gu) ?? [];

/** How many rows around the ends are enough to learn a picture's symbols from. */
const sampledRows = 12;

/** Whether at least half of the line is symbols that mean nothing, here or anywhere. */
export function isCaption(line: Line, rows: readonly Line[], legend: Legend = new Map()): boolean {
	if (rows.length < 2 || cellWords.some(word => line.text.toLowerCase().includes(`${word},`)))
		return false;
	const sample = [...rows.slice(0, sampledRows), ...rows.slice(-sampledRows)];
	const others = new Set(sample.filter(row => row !== line).flatMap(row => symbolsOf(row.text)));
	const symbols = symbolsOf(line.text);
	const foreign = symbols.filter(symbol => !others.has(symbol) && !meaningOf(legend, symbol));
	const hasNumbers = sample.some(row => row !== line && /^\W*\d+\W/.test(row.text));
	// The tip of a triangle may be its only empty hole, and a label may be half of its row.
	if (symbols.length === 1) return /[3-8]/.test(foreign.join('')) && !hasNumbers;
	if (symbols.length === 2 && foreign.length === 1 && /^\s*\w\s/.test(line.text)) return false;
	const isWord =
		new Set(foreign).size > 1 && foreign.length === symbols.length && /\w\w/.test(line.text);
	const isLabelled = /^\s*\w\s+\S$/.test(line.text);
	return (
		!isLabelled &&
		(isWord || (foreign.length * 2 >= symbols.length && foreign.some(symbol => !leaningOf(symbol))))
	);
}

const rankOf = (label: string): number =>
	/\d/.test(label) ? Number(label) : label.charCodeAt(0) + 1000;

/** Whether the labels count up or down, one at a time. */
function isCount(labels: readonly string[]): boolean {
	const ranks = labels.map(rankOf);
	const step = ranks[1] - ranks[0];
	return Math.abs(step) === 1 && ranks.every((rank, index) => rank === ranks[0] + index * step);
}

function isColumnLabels({text}: Line): boolean {
	const labels = text.match(/\d\d(?!\w)(?<!\w\d\d)|[^\s,;|"+\u2500-\u257F]/g) ?? [];
	// 0 1 2 may be a row of cells.
	return labels.length > 2 && isCount(labels) && labels.some(label => !/^[012]$/.test(label));
}

const rowLabels = [
	/(?<=^[\s|"│]{0,20})(?:\d{1,3}|[a-z])(?:[:)]|\.(?= ))?(?=[\s,;|"│║]|$)/i,
	/(?<=^\s{0,20})\d{1,3}[:)]?/,
	/(?<=[\s,;|│║])(?:\d{1,3}|[a-z])(?=[\s|│]{0,3}$)/i,
];

function withoutRowLabels(rows: readonly Line[], pattern: RegExp): readonly Line[] {
	const labels = rows.map(row => pattern.exec(row.text)?.[0].replace(/\W$/, '') ?? '');
	if (rows.length < 2 || labels.includes('') || !isCount(labels)) return rows;
	const rest = rows.map(row => ({...row, text: row.text.replace(pattern, blanked).trimEnd()}));
	const couldBeCells = labels.every(label => /^[012op]$/i.test(label));
	return couldBeCells && rest.some(row => /\d|p/i.test(row.text) || !row.text) ? rows : rest;
}

/** A line of dashes is a row of cells only in a picture that draws cells so, and as wide. */
function withoutDashedRules(rows: readonly Line[], legend: Legend): readonly Line[] {
	const isDashed = ({text}: Line): boolean =>
		/^[\s|+]*([-_~])\1{2,}[\s|+]*$|^[\s|:]*-[\s|:-]*\|$/.test(text.slice(0, 300));
	const others = rows.filter(row => !isDashed(row));
	const width = others.reduce((widest, row) => Math.max(widest, row.text.length), 0);
	const drawn = others.map(row => row.text).join('');
	const isSpaced = !/\S\S/.test(others.map(row => row.text).join(' '));
	return rows.filter(row => {
		if (!isDashed(row) || others.length === 0) return true;
		const dash = /[-_~]/.exec(row.text)?.[0] ?? '-';
		const isSymbol = legend.has(dash) || drawn.replaceAll('-1', '').includes(dash);
		return isSymbol && !isSpaced && row.text.length <= width;
	});
}

/** Lines drawn from hole to hole, as in `o---o---o`. */
function withoutLinks(rows: readonly Line[]): readonly Line[] {
	const isLinked = ({text}: Line): boolean =>
		/^[^\s-](?:( ?-{1,5} ?)[^\s-](?:\1[^\s-])*)?$/.test(text.trim());
	const holes = new Set(rows.flatMap(row => row.text.match(/[^\s-]/g) ?? []));
	if (rows.length < 3 || holes.size < 2 || !rows.every(isLinked)) return rows;
	return rows.map(row => ({...row, text: row.text.replaceAll('-', ' ')}));
}

/** The rows of a picture without labels, rules and links, each character still in its column. */
export function withoutTrimmings(lines: readonly Line[], legend: Legend): readonly Line[] {
	const unquoted = lines.every(line => /^\s*>/.test(line.text))
		? lines.map(line => ({...line, text: line.text.replace('>', ' ')}))
		: lines;
	const isLabels = (line: Line, index: number): boolean =>
		lines.length > 1 &&
		(index === 0 || index === lines.length - 1) &&
		legend.size === 0 &&
		isColumnLabels(line);
	const rows = withoutDashedRules(
		unquoted.filter((line, index) => !isLabels(line, index)),
		legend,
	);
	return withoutLinks(rowLabels.reduce(withoutRowLabels, rows));
}
