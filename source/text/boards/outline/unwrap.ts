import {refuseTooManyLines} from '../limits.js';
import {linesOf, type Line} from '../lines.js';
import {cellNumber, cellWords} from '../symbols.js';
import {gameIdLines} from './game-id.js';
import {isProse, withoutComment} from './prose.js';

/** A stretch of the text that holds one row. */
type Piece = {readonly text: string; readonly index: number};

/** One way in which programs wrap the rows of a board. */
type Wrapping = {
	/** Matches a row and its two delimiters. */
	readonly row: RegExp;
	/** What may stand between one row of a board and the next. */
	readonly between: RegExp;
	/** Tells a row of cells from a single cell that is wrapped in the same way. */
	readonly hasCells: (row: string) => boolean;
};

const oneCell = new RegExp(String.raw`^(?:${cellNumber}|${cellWords.join('|')}|\S{0,2})$`, 'iu');

const strings: Wrapping = {
	row: /"[^"\n]*"|(?<![a-z])'[^'\n]*'/g,
	between: /^(?:[\s,+]|\],\s*\[|\),\s*list\()*$/,
	hasCells: row => !oneCell.test(row.trim()),
};

const arrays: Wrapping = {
	row: /[[{(][^[\]{}()]*[\]})]/g,
	between: /^[\s,;]*$/,
	hasCells: row => /[^\s,][\s,]+[^\s,]/.test(row),
};

/** Room for the indentation and the blanked comment between two rows. */
const widestGap = 200;

/** The runs of rows that follow one another. */
function boardsIn(code: string, {row, between, hasCells}: Wrapping): Piece[][] {
	const runs: Piece[][] = [];
	let end = -Infinity;
	for (const {0: whole, index} of code.matchAll(row)) {
		if (index - end > widestGap || !between.test(code.slice(end, index))) runs.push([]);
		runs[runs.length - 1].push({text: whole.slice(1, -1).replace(/\\n$/, ''), index: index + 1});
		end = index + whole.length;
	}
	const isBoard = (run: readonly Piece[]): boolean =>
		run.some(({text}) => hasCells(text)) &&
		run.filter(({text}) => isProse(text)).length * 2 < run.length;
	return runs.filter(run => run.length > 1 && isBoard(run));
}

/** Puts each board's rows in the stead of the lines that it was written on. */
function spliced(lines: readonly Line[], code: readonly string[], boards: Piece[][]): Line[] {
	const result: Line[] = [];
	let [current, lineStart, copied] = [0, 0, 0];
	const advanceTo = (index: number): void => {
		while (index > lineStart + code[current].length) lineStart += code[current++].length + 1;
	};
	for (const board of boards) {
		advanceTo(board[0].index);
		while (copied < current) result.push(lines[copied++]);
		for (const {text, index} of board) {
			advanceTo(index);
			const row = text.includes('\n') ? text.replaceAll(/\s+/g, ' ') : text;
			result.push({text: row.trimEnd(), number: current + 1, offset: index - lineStart});
			advanceTo(index + text.length);
		}
		result.push({text: '', number: current + 1, offset: 0});
		copied = current + 1;
	}
	return result.concat(lines.slice(copied));
}

/** In `board = """OO.`, the picture's left edge is just after the quotes. */
function afterOpeningQuote(line: Line): Line {
	const opening =
		/^[\w ]{1,40}= ?(?:"""|'''|`)(?=[^\\])|^(?:[\w ]{1,40}= ?)?["'](?=[^"']*\\n)/.exec(line.text);
	return opening
		? {...line, text: line.text.slice(opening[0].length), offset: opening[0].length}
		: line;
}

/** Rows on one line, with a written `\n`, a `/`, or in a matrix a `;` between them. */
function joinedRows({text, number, offset}: Line): Line[] | undefined {
	const isMatrix = /^\[[^[\]]*\];?$/.test(text);
	const separator = text.includes('\\n') ? '\\n' : isMatrix ? ';' : '/';
	const rows = text.split(separator);
	refuseTooManyLines(rows.length);
	const isBoard = rows.filter(row => /\w|\S\S/.test(row)).length > 2 && !/\/\/|:/.test(text);
	if (!isBoard || isProse(rows.join(' '))) return undefined;
	let end = offset;
	return rows.map(row => {
		const line = {text: row.trimEnd(), number, offset: end};
		end += row.length + separator.length;
		return line;
	});
}

/** The lines of the text, with arrays and one-line boards opened out to a row a line. */
export function unwrap(text: string): Line[] {
	const lines = linesOf(text);
	refuseTooManyLines(lines.length);
	const code = lines.map(line =>
		/^\s*name\s*:/i.test(line.text) ? '' : withoutComment(line.text),
	);
	for (const wrapping of [strings, arrays]) {
		const boards = boardsIn(code.join('\n'), wrapping);
		refuseTooManyLines(boards.flat().length);
		if (boards.length > 0) return spliced(lines, code, boards);
	}
	return lines.flatMap((line, index) => {
		if (!code[index]) return line;
		const opened = afterOpeningQuote(line);
		return gameIdLines(line) ?? joinedRows(opened) ?? opened;
	});
}
