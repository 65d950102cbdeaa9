import {centerOf, holesOf, type Board, type Hole} from '../rules/board.js';
import {makePosition, type Position} from '../rules/position.js';
import {onePegAnywhere, type Goal} from '../rules/puzzle.js';
import {InputError} from './input-error.js';
import {printable} from './printable.js';

/** How holes are named: numbers from 0, numbers from 1, or `a1`. */
export type Notation = 'index0' | 'index1' | 'grid';

export const notations: readonly Notation[] = ['index0', 'index1', 'grid'];

/** a to z, then aa, ab and on, as in a spreadsheet. */
const letters = (column: number): string =>
	(column < 26 ? '' : letters(Math.floor(column / 26) - 1)) +
	String.fromCodePoint(97 + (column % 26));

function gridName({lattice, cells}: Board, hole: Hole): string {
	const {x, y} = cells[hole];
	const column = lattice === 'triangular' ? hole - cells.findIndex(cell => cell.y === y) : x;
	return `${letters(column)}${y + 1}`;
}

/** The name of each hole. */
export function holeNames(board: Board, notation: Notation): string[] {
	return holesOf(board).map(hole =>
		notation === 'grid' ? gridName(board, hole) : String(notation === 'index1' ? hole + 1 : hole),
	);
}

/** Reads one hole. `a1` and `center` are understood in every notation. */
export function parseHole(board: Board, text: string, notation: Notation): Hole {
	const name = text.trim().toLowerCase();
	if (name === 'center' || name === 'centre') {
		const center = centerOf(board);
		if (center !== undefined) return center;
		throw new InputError('this board has no hole at its center; name the hole instead');
	}
	const isNumber = /^-?\d+$/.test(name);
	const numbering = notation === 'grid' ? 'index0' : notation;
	const names = holeNames(board, isNumber ? numbering : 'grid');
	const hole = names.indexOf(isNumber ? String(Number(name)) : name);
	if (hole >= 0) return hole;
	const known = /^[a-z]+\d+$/.test(name) ? names : holeNames(board, notation);
	const shown = isNumber ? name : `"${printable(text.trim())}"`;
	throw new InputError(
		`there is no hole ${shown} on this board; its holes are ${known[0]} to ${known.at(-1)}`,
	);
}

/** Reads holes with commas or spaces between them. */
export function parseHoles(board: Board, text: string, notation: Notation): Position {
	const names = text.split(/[\s,]+/).filter(Boolean);
	if (names.length === 0) throw new InputError('name at least one hole');
	const holes = names.map(name => parseHole(board, name, notation));
	const twice = names.find((_, index) => holes.indexOf(holes[index]) < index);
	if (twice) throw new InputError(`hole ${printable(twice)} is named twice`);
	return makePosition(holes);
}

/** Reads the holes to end in, or `any` for one peg anywhere. */
export const parseFinish = (board: Board, text: string, notation: Notation): Goal =>
	/^any(?:where)?$/i.test(text) ? onePegAnywhere : {finish: parseHoles(board, text, notation)};
