import {InputError} from '../input-error.js';
import {parseHeader, setsGoal, type Header} from './headers.js';
import {parseLegend, type Legend} from './legend.js';
import {placeIn, type Line} from './lines.js';
import {isProse, withoutComment} from './prose.js';
import {quoted} from './quoted.js';
import {isCaption, isRule} from './trimmings.js';

/** The lines of one picture, and the prose that touches it above and below. */
export type Block = {readonly rows: Line[]; readonly neighbours: Line[]};

/** The part of a file that describes one puzzle. */
export type Section = {
	readonly headers: Header[];
	/** The prose above the picture. */
	readonly captions: Line[];
	readonly picture: Block;
	goalPicture?: Block;
};

type Item =
	| {readonly kind: 'header'; readonly header: Header; readonly line: Line}
	| {readonly kind: 'row' | 'prose' | 'comment' | 'blank'; readonly line: Line};

/** Wide enough for 256 holes in a row, however they are spaced. */
const longestRow = 4096;

function classify(line: Line, legend: Legend): Item[] {
	if (/^[\s,;]*$/.test(line.text)) return [{kind: 'blank', line}];
	const header = parseHeader(line);
	if (header) return [{kind: 'header', header, line}];
	const text = withoutComment(line.text).replace(/^\s*row ?(?=\d)/i, label =>
		' '.repeat(label.length),
	);
	if (!text) return [{kind: 'comment', line}];
	if (/^\s*(?:```|~~~[a-z]*$)/.test(text) || isProse(text, legend)) return [{kind: 'prose', line}];
	if (text.length > longestRow) {
		throw new InputError(
			'this row is too long for a board of at most 256 holes; give just the puzzle',
			placeIn(line),
		);
	}
	return isRule(text, legend) ? [] : [{kind: 'row', line: {...line, text}}];
}

function itemsOf(lines: readonly Line[], given: Legend | undefined): Item[] {
	let legend: Legend = given ?? new Map();
	return lines.flatMap(line => {
		const items = classify(line, legend);
		const [item] = items;
		if (
			!given &&
			item?.kind === 'header' &&
			item.header.key === 'legend' &&
			isLegend(item.header)
		) {
			legend = parseLegend(item.header.value, item.header.place);
		}
		return items;
	});
}

/** `legend: x = peg` is a key for people to read; ours has the meaning first. */
export const isLegend = ({value}: Header): boolean => !/^\S{1,2} ?[=:]/u.test(value);

/** Short titles such as "No. 5" pass for rows until they are compared with the rest. */
function withCaptions(items: readonly Item[], legend: Legend | undefined): Item[] {
	const rows = items.filter(item => item.kind === 'row').map(item => item.line);
	const captions = new Set(
		[...rows.slice(0, 2), ...rows.slice(-2)].filter(row => isCaption(row, rows, legend)),
	);
	return items.map(item => (captions.has(item.line) ? {kind: 'prose', line: item.line} : item));
}

/** How many blank lines stand between the rows of one picture: none, unless all rows have them. */
function rowSpacing(items: readonly Item[]): number {
	const gaps: number[] = [];
	let gap = Infinity;
	for (const {kind} of items) {
		if (kind === 'row' && gap < Infinity) gaps.push(gap);
		if (kind === 'row') gap = 0;
		else if (kind === 'blank') gap++;
		else if (kind !== 'comment') gap = Infinity;
	}
	return gaps.length < 2 ? 0 : gaps.reduce((least, each) => Math.min(least, each));
}

/** Gives each picture the headers and captions above it, and the goal below it. */
export function sectionsOf(
	lines: readonly Line[],
	legend?: Legend,
): {sections: Section[]; prose: Line[]} {
	const items = withCaptions(itemsOf(lines, legend), legend);
	const spacing = rowSpacing(items);
	const sections: Section[] = [];
	let [headers, captions]: [Header[], Line[]] = [[], []];
	let block: Block | undefined;
	let blanks = 0;
	for (const [index, item] of items.entries()) {
		const last = sections.at(-1);
		if (item.kind === 'row') {
			if (!block || blanks > spacing) {
				const above = items[index - 1];
				block = {rows: [], neighbours: above?.kind === 'prose' ? [above.line] : []};
				if (last && awaitsGoal(last)) last.goalPicture = block;
				else sections.push({headers, captions, picture: block});
				if (!last || last.goalPicture !== block) [headers, captions] = [[], []];
			}
			block.rows.push(item.line);
			blanks = 0;
		} else if (item.kind === 'blank') {
			blanks++;
		} else if (item.kind === 'header') {
			const follows =
				setsGoal(item.header) && headers.length === 0 && !last?.headers.some(setsGoal);
			const isBelow = follows && (item.header.key === 'goal' || blanks === 0);
			(last && isBelow ? last.headers : headers).push(item.header);
			block = undefined;
		} else {
			captions.push(item.line);
			if (item.kind === 'comment') continue;
			if (blanks === 0) block?.neighbours.push(item.line);
			block = undefined;
		}
	}
	if (sections.length === 0) refuseNoPicture(captions);
	for (const header of headers) sections[sections.length - 1].headers.push(header);
	const prose = items.filter(
		item =>
			item.kind === 'prose' ||
			item.kind === 'comment' ||
			(item.kind === 'header' && item.header.key === 'legend'),
	);
	return {sections, prose: prose.map(item => item.line)};
}

const awaitsGoal = ({headers, goalPicture}: Section): boolean =>
	!goalPicture && headers.some(({key, value}) => key === 'goal' && !value);

function refuseNoPicture([first]: readonly Line[]): never {
	const mend = 'draw one with O for a peg, . for an empty hole and X for no hole';
	throw first
		? new InputError(
				`found no board, only text such as ${quoted(first.text.trim())}; ${mend}`,
				placeIn(first),
			)
		: new InputError(`the input holds no board; ${mend}`);
}
