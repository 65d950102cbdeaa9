// Finds the rows of boards in a program's code, in a game ID, or joined on one line.
import {InputError} from '../../input-error.js';
import {blanked, partOf, placeIn, refuseTooManyLines, type Line} from '../lines.js';
import {cellNumber, cellWords} from '../symbols.js';
import {isGoalLabel, isProse, withoutComment} from './prose.js';

/** A stretch of the text that holds one row. */
type RowText = {readonly text: string; readonly index: number};

/** A way to wrap rows: a row with its two delimiters, and what tells it from a single wrapped cell. */
type Wrapping = readonly [row: RegExp, hasCells: (row: string) => boolean];

const cellWord = String.raw`(?:${cellWords.join('|')})\b`;

const oneCell = new RegExp(String.raw`^(?:${cellNumber}|${cellWord}|\S{0,2})$`, 'iu');

const cellsIn = (text: string): string[] => text.match(/[^\s,;"']+/g) ?? [];

/** As in a matrix, where they do not part single cells. */
function semicolonsPartRows(text: string): boolean {
	const parts = text.split(';').filter(part => part.trim());
	const rows = parts.filter(part => !oneCell.test(cellsIn(part).join(' ')));
	return parts.length > 1 && rows.length > parts.length / 2;
}

/** Strings, arrays and elements. An index, as in `board[0]`, is no array. */
const wrappings: readonly Wrapping[] = [
	[/"[^"\n]*"|(?<![a-z])'[^'\n]*'/g, row => !oneCell.test(row.trim())],
	[
		/(?<!\w)(?<!\w\[\w*\])\[[^[\]{}()]+\]|[{(][^[\]{}()]+[})]/g,
		row => /[^\s,][\s,]+[^\s,]/.test(row),
	],
	[/>[^<>\n]+</g, row => row.trim().length > 2 && !row.trim().includes(' ')],
];

/** Room for the indentation and the blanked comment between two rows. */
const widestGap = 200;

/** `row2 =`, `board[2] =`, `2:` and `+=` add a row. Any other assignment starts something new. */
const rowName = /(?:\b(?:row|line|r)?_?\d+|\[\d+\])\s*[:=]|\+=/gi;

/** The code between two rows, less what differs from row to row; nothing if it parts two values. */
function glueOf(gap: string, around: string): string | undefined {
	const glue = gap.replaceAll(rowName, '').replaceAll(/[\s\d,;+]/g, '');
	const isBalanced = glue.split(/[[{(]/).length === glue.split(/[\]})]/).length;
	const isEchoed = (gap.match(/[a-z]+/gi) ?? []).every(word => around.includes(word));
	return isBalanced && isEchoed && !/[:=]/.test(glue) ? glue : undefined;
}

/** The function that comes first in Lisp, and the type before a constant, as in `Cell.Peg`. */
const qualifier = new RegExp(
	String.raw`(?<=^\()(?!${cellWord})[a-z]{3,}(?= )|(?:\b\w{1,20})?(?:\.|::)(?=${cellWord})`,
	'gi',
);

const rowIn = (whole: string): string =>
	whole.replaceAll(qualifier, blanked).slice(1, -1).replace(/\\n$/, '');

/** The runs of rows that are wrapped alike, whatever the code that wraps them. */
function boardsIn(code: string, [row, hasCells]: Wrapping): RowText[][] {
	const runs: RowText[][] = [];
	let start = 0;
	let end = -Infinity;
	let usualGlue: string | undefined;
	for (const {0: whole, index} of code.matchAll(row)) {
		// A separator, as in `split(", ")`.
		if (/^["'][,; ] ?["']$/.test(whole)) continue;
		const after = index + whole.length;
		const around = code.slice(Math.max(0, start - 80), start) + code.slice(after, after + 40);
		const glue = index - end > widestGap ? undefined : glueOf(code.slice(end, index), around);
		const goesOn = glue !== undefined && glue === (usualGlue ?? glue);
		if (!goesOn) runs.push([]);
		runs[runs.length - 1].push({text: rowIn(whole), index: index + 1});
		start = index;
		end = after;
		usualGlue = goesOn ? glue : undefined;
	}
	const isBoard = (run: readonly RowText[]): boolean =>
		run.some(({text}) => hasCells(text)) &&
		run.filter(({text}) => isProse(text)).length * 2 < run.length;
	const boards = new Set(runs.filter(run => run.length > 1 && isBoard(run)));
	const drawn = new Set([...boards].flat().flatMap(({text}) => Array.from(text)));
	// A lone row is a board if it is wrapped unlike the rows that it touches, rather than be lost.
	const touch = ({index, text}: RowText, below: RowText): boolean =>
		/^[^:="']{0,30}$/.test(code.slice(index + text.length + 1, below.index - 1));
	const isLeftOver = ([row]: RowText[], above: RowText[] = [], below: RowText[] = []): boolean =>
		cellsIn(row.text).filter(cell => oneCell.test(cell)).length > 2 &&
		((above.length > 1 && touch(above[above.length - 1], row)) ||
			(below.length > 1 && touch(row, below[0])));
	// So is the only item of a list, if it is drawn in the symbols of the other boards.
	const isOnlyRow = ([{text, index}]: RowText[]): boolean =>
		cellsIn(text).join('').length > 2 &&
		Array.from(text).every(symbol => drawn.has(symbol)) &&
		/[[{(]\s*$/.test(code.slice(Math.max(0, index - widestGap), index - 1));
	return runs.filter(
		(run, at) =>
			boards.has(run) ||
			(isBoard(run) && (isLeftOver(run, runs[at - 1], runs[at + 1]) || isOnlyRow(run))),
	);
}

const arePlaces = (rows: readonly RowText[]): boolean =>
	rows.every(({text}) => /^\s*\d+,\s*\d+\s*$/.test(text)) &&
	rows.some(({text}) => /[2-9]/.test(text));

/** The boards whose rows are strings, or else arrays, or else elements. */
function wrappedBoardsIn(code: string): RowText[][] {
	for (const wrapping of wrappings) {
		const boards = boardsIn(code, wrapping);
		const pictures = boards.filter(rows => !arePlaces(rows));
		if (boards.length > 0) return pictures.length > 0 ? pictures : boards;
	}
	return [];
}

/** Lists of cells that are given a name. The lines of one are its rows, unless it is merely wrapped, as the triangle's 15 are. */
function flatListsIn(code: string): RowText[][] {
	const list =
		/(?=[[{("'])(?<=[:=][\w .!<>[\]()]{0,40}\s{0,40})(?:[[{(][^[\]{}()]+[\]})]|"[^"\n]+"|'[^'\n]+')/g;
	return [...code.matchAll(list)].flatMap(({0: whole, index}) => {
		const text = whole.slice(1, -1);
		const cells = `"'`.includes(whole[0]) ? Array.from(text) : cellsIn(text);
		if (cells.length < 6 || isProse(text) || !cells.every(cell => oneCell.test(cell))) return [];
		const lines = [...text.matchAll(semicolonsPartRows(text) ? /[^\s;][^;\n]*/g : /.*[^\s,].*/g)];
		const rows = lines.map(line => ({text: line[0], index: index + 1 + line.index}));
		const counts = rows.map(row => cellsIn(row.text).length);
		const isWrapped =
			new Set(counts.slice(0, -1)).size === 1 && counts[rows.length - 1] < counts[0];
		const odd = cells.filter(cell => cell !== cells[0]).length;
		const mayBeTriangle = cells.length === 15 && counts[0] === 5 && (odd === 1 || odd === 14);
		return [isWrapped || mayBeTriangle ? [{text, index: index + 1}] : rows];
	});
}

/** The game ID of Simon Tatham's Pegs: the size, then a letter for each peg, hole and obstacle. */
const gameId = /(?<![^\s#])([1-9]\d{0,3})x([1-9]\d{0,3})[a-z]{0,10}(?::|%3A)([A-Z]+)$/;

const ownSymbols: Readonly<Record<string, string>> = {P: 'O', H: '.', O: 'X'};

/** The board of a game ID as lines of our own format; nothing for any other line. */
function gameIdLines(line: Line): Line[] | undefined {
	const match = gameId.exec(line.text);
	if (!match) return undefined;
	const width = Number(match[1]);
	const height = Number(match[2]);
	const symbols = Array.from(match[3], letter => ownSymbols[letter] ?? '').join('');
	const offset = line.text.length - match[3].length;
	if (symbols.length !== width * height || symbols.length < match[3].length) {
		const message = `a ${width}x${height} game ID has ${width * height} letters, each P, H or O; copy the whole ID again`;
		throw new InputError(message, placeIn(line, offset + match[3].search(/[^PHO]|$/)));
	}
	const rows = Array.from({length: height}, (_, y) => symbols.slice(y * width, (y + 1) * width));
	return ['lattice: square', ...rows, ''].map(text => ({text, number: line.number, offset}));
}

/** Puts each board's rows in the stead of the lines that it was written on. */
function spliced(lines: readonly Line[], code: readonly string[], boards: RowText[][]): Line[] {
	refuseTooManyLines(boards.flat().length);
	const result: Line[] = [];
	// `current` and `copied` count lines; `lineStart` and `end` are places in the joined code.
	let current = 0;
	let copied = 0;
	let lineStart = 0;
	let end = 0;
	const advanceTo = (index: number): void => {
		while (index > lineStart + code[current].length) lineStart += code[current++].length + 1;
	};
	const add = (text: string, offset = 0): number =>
		result.push({text, number: current + 1, offset});
	for (const board of boards) {
		advanceTo(board[0].index);
		while (copied < current) result.push(lines[copied++]);
		const opening = code[current].slice(Math.max(0, end - lineStart), board[0].index - lineStart);
		add('');
		if (isGoalLabel(opening)) add('// goal');
		for (const {text, index} of board) {
			advanceTo(index);
			add((text.includes('\n') ? text.replaceAll(/\s+/g, ' ') : text).trimEnd(), index - lineStart);
			end = index + text.length;
			advanceTo(end);
			if (/^. ?\* ?\d/.test(code[current].slice(end - lineStart, end - lineStart + 5)))
				throw new InputError('this row is multiplied out; write each cell', {line: current + 1});
		}
		add('');
		copied = current + 1;
	}
	return result.concat(lines.slice(copied));
}

/** In `board = """OO.`, the picture's left edge is just after the quotes. */
const openingQuote = /^[\w ]{1,40}= ?(?:"""|'''|`)(?=[^\\])|^(?:[\w ]{1,40}= ?)?["'](?=[^"']*\\n)/;

/** Rows on one line, with a written `\n`, a `/`, or in a matrix a `;` between them. */
function joinedRows(line: Line): Line[] {
	const {text} = line;
	const isMatrix = /^\[[^[\]]*\];?$/.test(text) || semicolonsPartRows(text);
	const separator = text.includes('\\n') ? '\\n' : isMatrix ? ';' : '/';
	const rows = text.split(separator);
	refuseTooManyLines(rows.length);
	const isRectangle = rows[0].length > 2 && rows.every(row => row.length === rows[0].length);
	const isBoard = isRectangle || rows.filter(row => /\w|\S\S/.test(row)).length > 2;
	if (!isBoard || text.includes('//') || text.includes(':') || isProse(rows.join(' ')))
		return [line];
	let end = -separator.length;
	return rows.map(row => partOf(line, (end += separator.length), (end += row.length)));
}

/** The lines of the text, with arrays and one-line boards opened out to a row a line. */
export function unwrap(lines: readonly Line[]): Line[] {
	const code = lines.map(line =>
		/^\s*(?:name|legend|finish)\s*:/i.test(line.text) ? '' : withoutComment(line.text),
	);
	const whole = code.join('\n');
	const boards = wrappedBoardsIn(whole);
	// Beside arrays, a number on a line of its own is the value of some other field.
	if (boards.length > 0) {
		const isValue = ({text, offset}: Line): boolean => offset === 0 && /^\s*\d+,?$/.test(text);
		return spliced(lines, code, boards).filter(line => !isValue(line));
	}
	let count = 0;
	return spliced(lines, code, flatListsIn(whole)).flatMap(line => {
		if (!code[line.number - 1]) return line;
		const opened = partOf(line, openingQuote.exec(line.text)?.[0].length ?? 0);
		const rows = gameIdLines(line) ?? joinedRows(opened);
		refuseTooManyLines((count += rows.length));
		return rows;
	});
}
