// What a page, a log or a program draws round the cells of a picture.
import {isCount} from '../labels.js';
import type {Legend} from './legend.js';
import {blanked, partOf, type Line} from './lines.js';
import {isProse} from './outline/prose.js';

type Rows = readonly Line[];

const edited = (rows: Rows, edit: (text: string) => string): Rows =>
	rows.map(row => ({...row, text: edit(row.text).trimEnd()}));

/** The mark of a quotation or a comment, or what a log or `grep` puts first. A `#` before single cells is one of them. */
const margin = /^\s{0,20}(?:>|\/\/|#(?= +\S\S|$)|.{0,60}\b(?:INFO|DEBUG|DATA)\b:?|[\w./-]{3,80}:)/;

const marginOf = ({text}: Line): string | undefined => margin.exec(text)?.[0];

/** What starts every line of the text is no part of it. The digits of a time may differ. */
function withoutMargin(lines: Rows): Rows {
	const drawn = lines.filter(({text}) => text);
	const starts = new Set(drawn.map(line => marginOf(line)?.replaceAll(/\d(?=.* )/g, '0')));
	const [start] = starts;
	const isShared = start && drawn.length > 2 && starts.size === 1;
	return isShared ? lines.map(line => partOf(line, start.length)) : lines;
}

/** What each piece of markup draws. The rest of it draws nothing. */
const drawnFor: Readonly<Record<string, string>> = {
	'<tr': '|',
	'</td': '|',
	'&': '|',
	'\\bullet': '●',
	'\\circ': '○',
};

const html = /(<\/?\w+)[^<>]{0,200}>|&nbsp;/g;
const latex = /(&|\\[a-z]+)|\\\\|\$/g;

/** A row in HTML or LaTeX as plain text, each cell still in its column. */
function withoutMarkup(line: Line): Line {
	const sample = line.text.slice(0, 400);
	const markup = /<\/td> ?<td|<br ?\/?>$/.test(sample)
		? html
		: /[\s$]&[\s$].*&/.test(sample) && latex;
	if (!markup) return line;
	const text = line.text.replaceAll(markup, (all, name) =>
		(drawnFor[name] ?? '').padEnd(all.length),
	);
	return isProse(text) ? line : {...line, text: text.trimEnd()};
}

const numbersBeside = /(?<=\S {3})[ \d]{1,80}$/;

/** A second picture on the right may count off the holes. */
function withoutHoleNumbers(lines: Rows): Rows {
	const keys = lines.map(({text}) => numbersBeside.exec(text)?.[0].match(/\d+/g) ?? []);
	const isKey = keys.filter(({length}) => length > 1).length > 1 && isCount(keys.flat());
	return isKey ? edited(lines, text => text.replace(numbersBeside, '')) : lines;
}

/** The lines of the whole text, without margins and markup. */
export const withoutMargins = (lines: Rows): Rows =>
	withoutHoleNumbers(withoutMargin(lines).map(withoutMarkup));

/** The `>` of a quoted message, or the mark of a list or a comment. */
const bullet = /(?<=^\s{0,20})(?:>(?: ?>)*|[-*#%](?= +[^\s-][^\s\uFE0F]))/u;

const withoutBullets = (rows: Rows): Rows =>
	rows.every(({text}) => bullet.test(text))
		? edited(rows, text => text.replace(bullet, blanked))
		: rows;

const countsOff = (labels: readonly string[]): boolean =>
	labels.length > 1 && (isCount(labels) || isCount(labels, -1));

/** Counts such as 0, 1, 2 and o, p may be cells. */
const mayBeCells = (labels: readonly string[], legend: Legend): boolean =>
	labels.every(label => /^[012op]$/i.test(label) || legend.has(label));

function withoutColumnLabels(rows: Rows, legend: Legend): Rows {
	const isLabels = ({text}: Line): boolean => {
		const labels = text.match(/\b\d\d\b|[^\s,;|"+[\]\u2500-\u257F]/g) ?? [];
		return labels.length > 2 && countsOff(labels) && !mayBeCells(labels, legend);
	};
	return rows.filter((row, y) => (y > 0 && y < rows.length - 1) || !isLabels(row));
}

const rowLabels = [
	// On the left, apart from the cells; on the left, touching them; on the right.
	/(?<=^[\s|"│]{0,20})(?:\d{1,3}|[a-z])(?:[:)]|\.(?= ))?(?=[\s,;|"│║]|$)/i,
	/(?<=^\s{0,20})\d{1,3}[:)=]?|(?<=^ ?\[)\d\d?,(?=\])/,
	/(?<=[\s,;|│║])(?:\d{1,3}|[a-z])(?=[\s|│]{0,3}$)/i,
];

function withoutRowLabels(rows: Rows, pattern: RegExp, legend: Legend): Rows {
	const labels = rows.map(row => pattern.exec(row.text)?.[0].replace(/\W$/, '') ?? '');
	if (labels.includes('') || !countsOff(labels)) return rows;
	const rest = edited(rows, text => text.replace(pattern, blanked));
	const isAmongItsLike = rest.some(({text}) => !text || /[\dp]/i.test(text));
	return mayBeCells(labels, legend) && (isAmongItsLike || !/\d/.test(labels[0])) ? rows : rest;
}

/** `-----`, `|-|-|` and `--+--`. */
const dashedLine = /^[\s|+]*([-_~])\1{2,}[\s|+]*$|^\|-[|-]*\|$|^\s*-{2,}\+-{2,}$/;

const dashIn = ({text}: Line): string | undefined => dashedLine.exec(text)?.[0].match(/[-_~]/)?.[0];

/** A line of dashes is a row of cells only if it is drawn as the other rows are. */
function withoutDashedRules(rows: Rows, legend: Legend): Rows {
	const others = rows.filter(row => !dashIn(row)).map(row => row.text);
	const drawn = new Set(others.join('').replaceAll(/-1|\s/g, ''));
	const isSpaced =
		others.some(text => /\S \S/.test(text)) && !others.some(text => /\S\S/.test(text));
	// Pegs alone are no puzzle, so with one symbol the dashes are needed for the empty holes.
	const isSymbol = (dash: string): boolean => legend.has(dash) || drawn.has(dash) || drawn.size < 2;
	const width = Math.max(...others.map(text => text.length));
	return rows.filter(row => {
		const dash = dashIn(row);
		return !dash || (isSymbol(dash) && !isSpaced && row.text.length <= width + 1);
	});
}

/** Dashes that only space the cells out, as in `o---o---o` and `__x_x__`. */
function withoutLinks(rows: Rows): Rows {
	const cells = rows.flatMap(({text}) => [...text.matchAll(/[^\s_-]/g)]);
	const isLinked = ({text}: Line): boolean =>
		/^[^\s-](?:( ?-{1,5} ?)[^\s-](?:\1[^\s-])*)?$/.test(text.trim());
	const columns = new Set(cells.map(({index}) => index));
	const isSpaced =
		columns.size > 2 &&
		cells.every(({index}) => (index - cells[0].index) % 2 === 0) &&
		rows.every(({text}) => !/\S\s/.test(text));
	const hasLinks = isSpaced || (rows.length > 2 && rows.every(isLinked));
	// With one other symbol, the dashes are needed for the empty holes.
	const hasBoth = cells.some(([symbol]) => symbol !== cells[0][0]);
	return hasLinks && hasBoth ? edited(rows, text => text.replaceAll(/[_-]/g, ' ')) : rows;
}

/** The rows of a picture without labels, rules and links, each character still in its column. */
export function withoutTrimmings(lines: Rows, legend: Legend): Rows {
	let rows = withoutDashedRules(withoutColumnLabels(withoutBullets(lines), legend), legend);
	for (const pattern of rowLabels) rows = withoutRowLabels(rows, pattern, legend);
	return withoutLinks(rows);
}
