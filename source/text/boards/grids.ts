import type {Cell} from '../../rules/lattice.js';
import {InputError} from '../input-error.js';
import {placeIn} from './lines.js';
import type {Mark} from './marks.js';

/** A mark and the row and column that it is taken to stand in. */
export type Spot = Cell & {readonly symbol: string; readonly mark?: Mark};

/** One way to put a picture's marks in rows and columns. */
export type Grid = {
	readonly spots: readonly Spot[];
	/** How much less likely this is than the plainest way, on the scale of `evidence.ts`. */
	readonly doubt: number;
	/** Set when the marks were moved, which only a shape from the catalogue can justify. */
	readonly repair?: string;
};

type Rows = readonly (readonly Mark[])[];

/** The column of each mark, row by row. */
type Columns = readonly (readonly number[])[];

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The widest step that leads from any of the columns to any other. */
const stepOf = (columns: readonly number[]): number =>
	columns.reduce((step, column) => gcd(step, column - columns[0]), 0);

/** Whether the cells lie like the squares of one colour on a chessboard. */
export const isStaggered = (cells: readonly Cell[]): boolean =>
	cells.every(({x, y}) => (x + y - cells[0].x - cells[0].y) % 2 === 0);

function spotsAt(rows: Rows, columns: Columns): Spot[] {
	const all = columns.flat();
	const step = stepOf(all) || 1;
	const left = all.reduce((least, column) => Math.min(least, column));
	return rows.flatMap((marks, y) =>
		marks.map((mark, index) => ({
			x: (columns[y][index] - left) / step,
			y,
			symbol: mark.symbol,
			mark,
		})),
	);
}

/** In a picture with spaces between its columns, the row that neither lines up nor is staggered. */
function crookedRow(rows: Rows, columns: Columns): Mark | undefined {
	const steps = columns.map(stepOf);
	const spaced = steps.filter((step, y) => step > 1 && columns[y].length > 2);
	const step = stepOf(columns.flat());
	const pitch = steps.reduce(gcd, 0);
	if (spaced.length === 0 || (pitch === step && (step > 1 || hasNeighbours(columns))))
		return undefined;
	if (pitch === 2 * step && isStaggered(spotsAt(rows, columns))) return undefined;
	const usual = spaced.reduce((least, each) => Math.min(least, each));
	const uneven = steps.findIndex(each => each % usual !== 0);
	if (uneven >= 0) return rows[uneven][0];
	const misfits = [0, usual / 2].flatMap(stagger =>
		[0, columns.length - 1].map(base =>
			rows.filter(
				(_, y) => (columns[y][0] - columns[base][0] + (y - base) * stagger) % usual !== 0,
			),
		),
	);
	return misfits.reduce((fewest, each) => (each.length < fewest.length ? each : fewest))[0]?.[0];
}

const hasNeighbours = (columns: Columns): boolean =>
	columns.some(row => row.some((column, index) => column - row[index - 1] === 1));

const wide = /[\u26AA\u26AB\u274C\u2B1B\u2B1C\u2B55\u3000-\uD7A3\uD83C-\uD83E\uFF01-\uFF60]/;

/** Where each mark ends on a screen with these tab stops, and wide characters this wide. */
function screenColumns(rows: Rows, tabStop: number, wideWidth: number): Columns {
	return rows.map(marks => {
		const {text} = marks[0].line;
		let [column, index] = [0, 0];
		return marks.map(mark => {
			for (; index < mark.index + mark.length; index++) {
				const unit = text[index];
				if (unit === '\t') column += tabStop - (column % tabStop);
				else if (wide.test(unit)) column += wideWidth;
				else if (!/[\u0300-\u036F]|[\uDC00-\uDFFF]|\uFE0E|\uFE0F/.test(unit)) column++;
			}
			return column;
		});
	});
}

/** The ways in which the picture may have looked to its author, the likeliest first. */
function screenViews(rows: Rows): Columns[] {
	const text = rows.map(marks => marks[0].line.text).join('');
	const tabStops = text.includes('\t') ? [8, 4, 2, 1] : [8];
	const wideWidths = wide.test(text) ? [2, 1] : [1];
	return tabStops.flatMap(stop => wideWidths.map(width => screenColumns(rows, stop, width)));
}

const isDelimited = (rows: Rows): boolean =>
	rows.some(marks => marks.length > 1) &&
	rows.every(marks => marks.every((mark, index) => mark.field !== marks[index - 1]?.field));

/** Pasting often loses indentation, and a one-line board has lost its line ends. */
function repairs(rows: Rows): Grid[] {
	const side = Math.sqrt(rows[0].length);
	if (rows.length === 1 && Number.isInteger(side)) {
		const spots = rows[0].map((mark, at) => ({
			x: at % side,
			y: Math.floor(at / side),
			symbol: mark.symbol,
			mark,
		}));
		return side > 6 ? [{spots, doubt: 4, repair: `Folded the line into ${side} rows`}] : [];
	}
	if (rows.every(marks => marks.length === rows[0].length)) return [];
	const centred = rows.map(marks => marks.map((_, index) => 2 * index - marks.length));
	return [{spots: spotsAt(rows, centred), doubt: 4, repair: 'Centred the rows'}];
}

/** Every reasonable way to line the marks up. Throws if they line up in none. */
export function gridsOf(rows: Rows, mayRepair: boolean): {grids: Grid[]; crooked?: InputError} {
	const views = screenViews(rows);
	const straight = views.filter(columns => !crookedRow(rows, columns));
	const isRectangle = rows.every(marks => marks.length === rows[0].length);
	const hasWords = rows.some(marks => marks.some(({symbol}) => /^[\w-]{2,}$/.test(symbol)));
	const inOrder = rows.map(marks => marks.map((_, index) => index));
	const choices = [
		...(isDelimited(rows) ? [rows.map(marks => marks.map(mark => mark.field))] : []),
		...(isRectangle && (hasWords || straight.length === 0) ? [inOrder] : straight),
	];
	const grids = choices.map((columns, index) => ({
		spots: spotsAt(rows, columns),
		doubt: index === 0 ? 0 : 2,
	}));
	const misfit = choices.length === 0 ? crookedRow(rows, views[0]) : undefined;
	return {
		grids: [...grids, ...(mayRepair ? repairs(rows) : [])],
		crooked:
			misfit &&
			new InputError(
				'this row does not line up with the others; put each hole in its column, or stagger every row',
				placeIn(misfit.line, misfit.index),
			),
	};
}
