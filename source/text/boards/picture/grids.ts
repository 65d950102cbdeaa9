// Puts the marks of a picture in rows and columns: as they are drawn, repaired, or folded from a list.
import stringWidth from 'fast-string-width';
import {cellKey, directions, type Cell} from '../../../rules/lattice.js';
import {quoted} from '../../printable.js';
import {cellsOf, shapesWith, squareOf} from '../shapes.js';
import {ownLegend} from '../legend.js';
import {errorAt} from '../lines.js';
import {usualMeanings} from '../symbols.js';
import type {Mark, MarkRows} from './marks.js';

/** A symbol in the row and column that it is taken to stand in. A gap has no mark. */
export type GridCell = Cell & {readonly symbol: string; readonly mark?: Mark};

export type Grid = {
	readonly cells: readonly GridCell[];
	/** What was changed, if the picture is not taken as it is drawn. */
	readonly change?: string;
};

/** The column of each mark, row by row. */
type Columns = ReadonlyArray<readonly number[]>;

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The widest step that leads from any of the columns to any other; 1 for a single column. */
const stepOf = (columns: readonly number[]): number =>
	columns.reduce((step, column) => gcd(step, column - columns[0]), 0) || 1;

/** Whether the cells lie like the squares of one colour on a chessboard. */
export const isStaggered = (cells: readonly Cell[]): boolean =>
	cells.every(({x, y}) => (x + y - cells[0].x - cells[0].y) % 2 === 0);

export const median = (values: readonly number[]): number =>
	values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];

/** Closes up the spaces that stand between all the columns. */
function closedUp(columns: Columns): Columns {
	const step = stepOf(columns.flat());
	const left = Math.min(...columns.map(row => row[0]));
	return columns.map(row => row.map(column => (column - left) / step));
}

const cellsAt = (rows: MarkRows, columns: Columns): GridCell[] =>
	closedUp(columns).flatMap((row, y) =>
		row.map((x, at) => ({x, y, symbol: rows[y][at].symbol, mark: rows[y][at]})),
	);

/** The rows that are off the grid of a picture with spaces between its columns. */
function crookedRows(columns: Columns): number[] {
	const step = stepOf(columns.flat());
	const longRows = columns.filter(row => row.length > 2);
	const hasSolidRow = longRows.some(row =>
		row.some((column, at) => column - row[at - 2] === 2 * step),
	);
	const pitch = median(
		longRows.map(row => Math.min(...row.slice(1).map((column, at) => column - row[at]))),
	);
	if (longRows.length === 0 || hasSolidRow || pitch === step) return [];
	// Rows either line up or are staggered, and the top or the bottom one shows where.
	const misfits = [0, pitch / 2].filter(Number.isInteger).flatMap(stagger =>
		[0, columns.length - 1].map(base => {
			const fits = (y: number): boolean =>
				columns[y].every(
					column => (column - columns[base][0] + (y - base) * stagger) % pitch === 0,
				);
			return [...columns.keys()].filter(y => !fits(y));
		}),
	);
	return misfits.reduce((fewest, each) => (each.length < fewest.length ? each : fewest));
}

/** Where each mark ends on a screen with these tab stops, and no character wider than `widest`. */
function screenColumns(rows: MarkRows, tabStop = 8, widest = Infinity): Columns {
	const widthOf = (text: string): number =>
		/^[ -~]+$/.test(text) ? text.length : Math.min(widest, stringWidth(text));
	return rows.map(marks => {
		const {text} = marks[0].line;
		let column = 0;
		let end = 0;
		return marks.map(({index, length}) => {
			for (const character of text.slice(end, index))
				column += character === '\t' ? tabStop - (column % tabStop) : widthOf(character);
			end = index + length;
			return (column += widthOf(text.slice(index, end)));
		});
	});
}

const hasTabs = (rows: MarkRows): boolean => rows.some(([{line}]) => line.text.includes('\t'));

const isCentred = (columns: Columns): boolean =>
	new Set(columns.map(row => row[0] + row[row.length - 1])).size === 1;

/** The straight ways in which the picture may have looked to its author. */
function screenViews(rows: MarkRows): Columns[] {
	// Only those who line their rows up with spaces mind that an emoji is two wide.
	const widths = rows.some(([{line}]) => /\s/.test(line.text)) ? [Infinity, 1] : [1, Infinity];
	return (hasTabs(rows) ? [8, 4, 2] : [8]).flatMap(tabStop => {
		const views = widths.map(widest => screenColumns(rows, tabStop, widest));
		const straight = views.filter(view => crookedRows(view).length === 0);
		return straight.length > 0 ? [straight.find(isCentred) ?? straight[0]] : [];
	});
}

/** By field in a table, in order in a rectangle of words, else as on a screen. */
function columnsOf(rows: MarkRows): Columns[] {
	const isTable =
		rows.some(marks => marks.length > 1) &&
		rows.every(marks => marks.every((mark, at) => mark.field !== marks[at - 1]?.field));
	if (isTable) {
		const fields = rows.map(marks => marks.map(mark => mark.field));
		// Short rows of an array may be indented to where they belong.
		const indented = isCentred(fields) || hasTabs(rows) ? undefined : screenViews(rows)[0];
		return [indented && isCentred(indented) ? indented : fields];
	}
	const views = screenViews(rows);
	const isRectangle = rows.every(marks => marks.length === rows[0].length);
	const hasWords = rows.some(marks => marks.some(({symbol}) => /^[\w-]{2,}$/.test(symbol)));
	if (isRectangle && (hasWords || views.length === 0)) return [rows.map(row => [...row.keys()])];
	return views.some(isCentred) ? views.filter(isCentred) : views;
}

/** The picture as it is drawn: one grid, none if a row is crooked, several if tabs leave a doubt. */
export const drawnGrids = (rows: MarkRows): Grid[] =>
	columnsOf(rows).map(columns => ({cells: cellsAt(rows, columns)}));

export function refuseCrooked(rows: MarkRows): never {
	const [y = 0] = crookedRows(screenColumns(rows));
	const mend = 'put each hole in its column, or stagger every row';
	throw errorAt(rows[y][0], `this row does not line up with the others; ${mend}`);
}

/** The corners that are drawn like the first, and all of that symbol that is joined to them. */
function corners(cells: readonly GridCell[], last: Cell): GridCell[] {
	const alike = cells.filter(cell => cell.symbol === cells[0].symbol);
	const byPlace = new Map(alike.map(cell => [cellKey(cell), cell]));
	const joined = new Set(alike.filter(({x, y}) => x % last.x === 0 && y % last.y === 0));
	for (const {x, y} of joined) {
		for (const step of directions.square)
			joined.add(byPlace.get(cellKey({x: x + step.x, y: y + step.y})) ?? cells[0]);
	}
	return joined.size < alike.length ? [...joined] : [];
}

/** What fills out a new game on a triangle that is kept in the corner of a square. */
function upperHalf(cells: readonly GridCell[], {x, y}: Cell): GridCell[] {
	const alike = cells.filter(cell => cell.symbol === cells[x].symbol);
	const upper = alike.filter(cell => cell.x > cell.y);
	const isAll = x === y && x > 3 && upper.length === (x * (x + 1)) / 2;
	return isAll && alike.length === upper.length + 1 ? upper : [];
}

/** No built-in board has more rows. */
const mostRowsRepaired = 22;

/** Pasted rows lose their indentation, and a matrix may have one symbol for empty and for no hole. */
export function repairsOf(rows: MarkRows, grid?: Grid): Grid[] {
	if (rows.length > mostRowsRepaired) return [];
	if (!grid || rows.some(marks => marks.length !== rows[0].length)) {
		const columns = rows.map(marks => marks.map((_, index) => 2 * index - marks.length));
		return [{cells: cellsAt(rows, columns), change: 'Centred the rows'}];
	}
	const {cells} = grid;
	const last = cells[cells.length - 1];
	const isFilled = cells.length === (last.x + 1) * (last.y + 1);
	if (!isFilled || new Set(cells.map(cell => cell.symbol)).size !== 2) return [];
	return [corners(cells, last), upperHalf(cells, last)]
		.filter(([first]) => first && usualMeanings(first.symbol)?.[0] !== 'peg')
		.map(padding => ({
			cells: cells.filter(cell => !padding.includes(cell)),
			change: `Took ${quoted(padding[0].symbol)} round the board for no hole`,
		}));
}

/** Shorter runs of symbols with nothing between them are boards of one row. */
export const shortestList = 15;

/** Whether the cells are in our own format: `O`, `.` and `X`, with no commas. */
export const isOwnLine = (rows: MarkRows): boolean =>
	rows.flat().every(({symbol, field}) => ownLegend.has(symbol) && field === 0);

/** Whether the cells may be a board that is stored without its rows. */
function isList(rows: MarkRows, marks: readonly Mark[]): boolean {
	if (rows.length > 1 && rows.length < marks.length) return false;
	if (isOwnLine(rows)) return marks.some(({symbol}) => symbol === 'X');
	const isRun = rows.length > 1 || marks[marks.length - 1].index - marks[0].index < marks.length;
	return !isRun || marks.length >= shortestList;
}

/** A list of cells, folded into each built-in shape or square that has as many. */
export function foldingsOf(rows: MarkRows): Grid[] {
	const marks = rows.flat();
	if (!isList(rows, marks)) return [];
	const side = Math.sqrt(marks.length);
	const squares = side > 2 && side % 1 === 0 ? [squareOf(side)] : [];
	return [...shapesWith(marks.length), ...squares].map(shape => ({
		cells: cellsOf(shape).map((cell, at) => ({...cell, symbol: marks[at].symbol, mark: marks[at]})),
		change: `Folded the list into ${shape.rows.length} rows`,
	}));
}
