import {InputError} from '../input-error.js';
import {linesOf, type Line} from './lines.js';
import {isProse, withoutComment} from './prose.js';
import {cellWords} from './symbols.js';

/** A stretch of the text that holds one row. */
type Piece = {readonly text: string; readonly index: number};

/** One way in which programs write a board's rows other than a line each. */
type Wrapping = {
	/** Matches a row and its two delimiters. */
	readonly row: RegExp;
	/** What may stand between one row of a board and the next. */
	readonly between: RegExp;
	/** Tells a row of cells from a single cell that is wrapped in the same way. */
	readonly hasCells: (row: string) => boolean;
};

const wrappings: readonly Wrapping[] = [
	{
		row: /"[^"\n]*"|(?<![a-z])'[^'\n]*'/g,
		between: /^(?:[\s,+]|\],\s*\[|\),\s*list\()*$/,
		hasCells: row => row.trim().length > 2 && !cellWords.includes(row.toLowerCase()),
	},
	{
		row: /[[{(][^[\]{}()]*[\]})]/g,
		between: /^[\s,;]*$/,
		hasCells: row => /[^\s,][\s,]+[^\s,]/.test(row),
	},
];

/** The runs of rows that follow one another. */
function boardsIn(code: string, {row, between, hasCells}: Wrapping): Piece[][] {
	const runs: Piece[][] = [];
	let end: number | undefined;
	for (const {0: whole, index} of code.matchAll(row)) {
		const gap = code.slice(end ?? index, index);
		if (
			end === undefined ||
			gap.length > 200 ||
			(/\n\s*\n/.test(gap) && !gap.includes(',')) ||
			!between.test(gap)
		)
			runs.push([]);
		runs[runs.length - 1].push({text: whole.slice(1, -1).replace(/\\n$/, ''), index: index + 1});
		end = index + whole.length;
	}
	return runs.filter(
		run =>
			run.length > 1 &&
			run.some(({text}) => hasCells(text)) &&
			!run.some(({text}) => isProse(text)),
	);
}

/** Puts each board's rows in the stead of the lines that it was written on. */
function spliced(
	lines: readonly Line[],
	code: readonly string[],
	boards: readonly Piece[][],
): Line[] {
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

/** The game ID of Simon Tatham's Pegs: the size, then a letter for each peg, hole and obstacle. */
const gameId = /(?<=^|[\s#])(\d{1,4})x(\d{1,4})[a-z]{0,10}(?::|%3A)([A-Z]+)$/;

const gameIdSymbols: Readonly<Record<string, string>> = {O: 'X', P: 'O', H: '.'};

function gameIdRows(line: Line): Line[] | undefined {
	const match = gameId.exec(line.text);
	if (!match) return undefined;
	const [width, height, cells] = [Number(match[1]), Number(match[2]), match[3]];
	const offset = line.text.length - cells.length;
	const stray = cells.search(/[^OPH]/);
	if (stray >= 0 || cells.length !== width * height) {
		throw new InputError(
			`a ${width}x${height} game ID has ${width * height} letters, each P, H or O; copy the whole ID again`,
			{line: line.number, column: offset + (stray >= 0 ? stray : cells.length) + 1},
		);
	}
	const symbols = cells.replaceAll(/./g, letter => gameIdSymbols[letter]);
	const rows = Array.from({length: height}, (_, y) => ({
		text: symbols.slice(y * width, (y + 1) * width),
		number: line.number,
		offset: offset + y * width,
	}));
	const header = {...line, text: 'lattice: square'};
	return [header, ...rows, {...line, text: ''}];
}

/** Rows on one line, with `/` or a written `\n` between them. */
function joinedRows(line: Line): Line[] | undefined {
	const rows = line.text.split(/\\n|\//);
	const drawn = rows.filter(row => row.trim());
	if (drawn.length < 3 || /\\(?!n)|\/\/|:/.test(line.text) || isProse(rows.join(' ')))
		return undefined;
	const separator = line.text.includes('/') ? 1 : 2;
	let offset = line.offset;
	return rows.map(text => {
		const row = {text: text.trimEnd(), number: line.number, offset};
		offset += text.length + separator;
		return row;
	});
}

/** The lines of the text, with arrays and one-line boards opened out to a row a line. */
export function unwrap(text: string): Line[] {
	const lines = linesOf(text);
	const code = lines.map(line =>
		/^\s*name\s*:/i.test(line.text) ? '' : withoutComment(line.text),
	);
	const source = code.join('\n');
	for (const wrapping of wrappings) {
		const boards = boardsIn(source, wrapping);
		if (boards.length > 0) return spliced(lines, code, boards);
	}
	return lines.flatMap(
		(line, index) => (code[index] && (gameIdRows(line) ?? joinedRows(line))) || [line],
	);
}
