import {centerOf, type Board, type Hole} from '../rules/board.js';
import {makePosition, type Position} from '../rules/position.js';
import {onePegAnywhere, type Goal} from '../rules/puzzle.js';
import {InputError, orRefusal} from './input-error.js';
import {printable} from './printable.js';

/** Numbers from 0 or 1, `a1`, or `(row,column)` from 0 or 1. */
export const commonNotations = ['index0', 'index1', 'grid', 'rowcol0', 'rowcol1'] as const;

/**
 * The rest are for reading other programs, the commoner first. `-up` counts the rows from the bottom,
 * and `-staggered` counts a triangle's columns across its picture.
 */
export const notations = [
	...commonNotations,
	'colrow0',
	'colrow1',
	'rowletter',
	'letters',
	'hex0',
	'hex1',
	'cell0',
	'cell1',
	'grid-up',
	'rowcol0-up',
	'rowcol1-up',
	'colrow0-up',
	'colrow1-up',
	'rowcol0-staggered',
	'rowcol1-staggered',
	'colrow0-staggered',
	'colrow1-staggered',
	'mirrored',
] as const;

/** How holes are named. */
export type Notation = (typeof notations)[number];

/** What a name looks like: `3`, `(2,3)`, `a1`, `D` or `1F`. */
export type Form = 'number' | 'pair' | 'square' | 'letter' | 'hex';

export function formOf(notation: Notation): Form {
	if (/^(?:index|cell)/.test(notation)) return 'number';
	if (/^(?:rowcol|colrow)/.test(notation)) return 'pair';
	if (/^(?:grid|rowletter)/.test(notation)) return 'square';
	return notation.startsWith('hex') ? 'hex' : 'letter';
}

/** The row and column of each hole, from 0. On a triangular lattice a column counts along its row. */
export const rowsAndColumns = ({lattice, cells}: Board): Array<[row: number, column: number]> =>
	cells.map(({x, y}, hole) => [
		y,
		lattice === 'triangular' ? hole - cells.findIndex(cell => cell.y === y) : x,
	]);

/** a to z, then aa, ab and on, as in a spreadsheet. */
export const letters = (column: number): string =>
	(column < 26 ? '' : letters(Math.floor(column / 26) - 1)) +
	String.fromCodePoint(97 + (column % 26));

/** Letters from `a` up to the middle hole, which is `x`, and back again in capitals. */
function mirroredLetter(hole: Hole, last: Hole): string {
	if (2 * hole === last) return 'x';
	const place = Math.min(hole, last - hole);
	const letter = letters(place < 23 ? place : place + 1);
	return 2 * hole < last ? letter : letter.toUpperCase();
}

/** The name of each hole. */
export function holeNames(board: Board, notation: Notation): string[] {
	const places = notation.endsWith('-staggered')
		? board.cells.map(({x, y}) => [y, x])
		: rowsAndColumns(board);
	const first = Number(notation.includes('1'));
	const [lastRow] = places[places.length - 1];
	const width = Math.max(...places.map(([, column]) => column)) + 1;
	return places.map(([fromTop, column], hole) => {
		const row = notation.endsWith('-up') ? lastRow - fromTop : fromTop;
		if (notation.startsWith('index')) return String(hole + first);
		if (notation.startsWith('hex')) return (hole + first).toString(16).toUpperCase();
		if (notation.startsWith('cell')) return String(row * width + column + first);
		if (notation.startsWith('grid')) return `${letters(column)}${row + 1}`;
		if (notation === 'rowletter') return `${letters(row)}${column + 1}`;
		if (notation === 'letters') return letters(hole).toUpperCase();
		if (notation === 'mirrored') return mirroredLetter(hole, places.length - 1);
		const pair = notation.startsWith('rowcol') ? [row, column] : [column, row];
		return `(${pair[0] + first},${pair[1] + first})`;
	});
}

/** `(2,3)` as it is typed or drawn: `2,3`. */
export const unbracketed = (name: string): string => name.replaceAll(/[()]/g, '');

const pair = /^[([]?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*[)\]]?$/;

/** The name as `holeNames` would spell it, and the notation that it belongs to. */
function spelling(name: string, notation: Notation): [string, Notation] {
	const form = formOf(notation);
	if (/^[a-z]+\d+$/.test(name)) return [name, form === 'square' ? notation : 'grid'];
	if (/^-?\d+$/.test(name)) return [String(Number(name)), form === 'number' ? notation : 'index0'];
	const spelt = name.replace(pair, (_, row, column) => `(${Number(row)},${Number(column)})`);
	return [spelt.toUpperCase(), notation];
}

/** Reads one hole. `a1`, `center` and a plain number are understood in every notation. */
function parseHole(board: Board, text: string, notation: Notation): Hole {
	const exact = holeNames(board, notation).indexOf(text);
	if (exact >= 0) return exact;
	const typed = text.trim().toLowerCase();
	if (typed === 'center' || typed === 'centre') {
		const center = centerOf(board);
		if (center !== undefined) return center;
		throw new InputError('this board has no hole at its center; name the hole instead');
	}
	const [name, written] = spelling(typed, notation);
	const names = holeNames(board, written);
	if (names.includes(name)) return names.indexOf(name);
	const shown = /^-?\d+$/.test(typed) ? typed : `"${printable(text.trim())}"`;
	throw new InputError(
		`there is no hole ${shown} on this board; its holes are ${names[0]} to ${names.at(-1)}`,
	);
}

function positionNamed(board: Board, names: readonly string[], notation: Notation): Position {
	const holes = names.map(name => parseHole(board, name, notation));
	const twice = names.find((_, index) => holes.indexOf(holes[index]) < index);
	if (twice) throw new InputError(`hole ${printable(twice)} is named twice`);
	return makePosition(holes);
}

/** Under a notation of rows and columns, `2,3` is one hole. But `4,9,14` can only be three. */
function namesIn(board: Board, text: string, notation: Notation): string[] {
	const plain = text.match(/[^\s,]+/g) ?? [];
	if (formOf(notation) !== 'pair') return plain;
	const numbers = holeNames(board, notation).join().match(/\d+/g)!.map(Number);
	if (/^\d+(?:,\d+){2,}$/.test(text) && plain.some(name => Number(name) > Math.max(...numbers)))
		return plain;
	const pairs = text.match(/[([]?\s*-?\d+\s*[,\s]\s*-?\d+\s*[)\]]?|[^\s,;]+/g) ?? [];
	if (pairs.length > 1 && pairs.some(name => /^\d+$/.test(name)))
		throw new InputError(`in ${printable(text)}, a row lacks its column`);
	return pairs.map(name => name.trim());
}

/** Reads holes with commas or spaces between them. As row and column, `2,3;4,3` is two. */
export function parseHoles(board: Board, text: string, notation: Notation): Position {
	const names = namesIn(board, text, notation);
	if (names.length === 0) throw new InputError('name at least one hole');
	const position = orRefusal(() => positionNamed(board, names, notation));
	if (!(position instanceof InputError)) return position;
	const choices =
		formOf(notation) === 'pair' || !/\d\s*,\s*\d/.test(text)
			? []
			: commonNotations.filter(
					other =>
						formOf(other) === 'pair' &&
						!(orRefusal(() => parseHoles(board, text, other)) instanceof InputError) &&
						namesIn(board, text, other).length < names.length,
				);
	if (choices.length === 0) throw position;
	throw new InputError(
		`${position.message}, and ${printable(text)} may be a row and a column`,
		undefined,
		{code: 'unclear-notation', choices},
	);
}

/** Reads the holes to end in, or `any` for one peg anywhere. */
export const parseFinish = (board: Board, text: string, notation: Notation): Goal =>
	/^any(?:where)?$/i.test(text) ? onePegAnywhere : {finish: parseHoles(board, text, notation)};
