// The ways in which programs name holes, and which of them a chosen notation leaves open.
import {centerOf, jumpsByOrigin, type Board, type Hole, type Jump} from '../../rules/board.js';
import {holeNames, isRowAndColumn, letters, rowsAndColumns, type Notation} from '../notation.js';
import type {Form} from './words/mentions.js';

export type Naming = {
	readonly form: Form;
	/** For "holes were read …"; none for the notation in use. */
	readonly description?: string;
	/** What it calls each hole. */
	readonly names: readonly string[];
	readonly holeNamed: (name: string) => Hole | undefined;
	readonly jumpsFrom: readonly Jump[][];
	/** Whether a bare triple has the hole that is jumped over last. */
	readonly hasOverLast?: boolean;
	readonly isPlainNumbers?: boolean;
	/** Plain numbers from the other start are never assumed, but this notation is suggested. */
	readonly suggests?: Notation;
};

type Scheme = Pick<
	Naming,
	'description' | 'names' | 'hasOverLast' | 'isPlainNumbers' | 'suggests'
> & {
	readonly written: Form['names'];
};

const forms = Object.fromEntries(
	(['numbers', 'letters', 'pairs'] as const).map(names => [
		names,
		[false, true].map(isCounted => ({names, isCounted})),
	]),
) as Record<Form['names'], Form[]>;

function byRowAndColumn(board: Board, notation?: Notation): Scheme[] {
	const places = rowsAndColumns(board);
	const grids = [{places, how: ''}];
	if (board.lattice === 'triangular')
		grids.push({places: board.cells.map(({x, y}) => [y, x]), how: ' of the staggered picture'});
	const isFixed = notation && isRowAndColumn(notation);
	const origins = isFixed ? [Number(notation === 'rowcol1')] : [0, 1];
	const orders = isFixed ? ['row and column'] : ['row and column', 'column and row'];
	const fitsDigits =
		!notation?.startsWith('index') && places.every(place => Math.max(...place) < 9);
	return (isFixed ? grids.slice(0, 1) : grids).flatMap(({places, how}) =>
		orders.flatMap((order, isSwapped) =>
			origins.flatMap((origin): Scheme[] => {
				const pairs = places.map(place =>
					(isSwapped ? place.toReversed() : place).map(each => each + origin),
				);
				const description = `${order}${how}, from ${origin}`;
				const digits: Scheme = {
					written: 'numbers',
					description: `as two digits, ${description}`,
					names: pairs.map(pair => pair.join('')),
				};
				return [
					{
						written: 'pairs',
						description: isFixed ? undefined : `as ${description}`,
						names: pairs.map(pair => `(${pair.join()})`),
					},
					...(fitsDigits && !how ? [digits] : []),
				];
			}),
		),
	);
}

function byLetter(board: Board, notation?: Notation): Scheme[] {
	const holes = [...board.cells.keys()];
	const origins = notation?.startsWith('index') ? [Number(notation === 'index1')] : [0, 1];
	const schemes: Scheme[] = [
		{
			written: 'letters',
			description: 'as letters, from A',
			names: holes.map(hole => letters(hole).toUpperCase()),
		},
		...origins.map((origin): Scheme => ({
			written: 'letters',
			description: `in hexadecimal, from ${origin}`,
			names: holes.map(hole => (hole + origin).toString(holes.length < 36 ? 36 : 16).toUpperCase()),
		})),
	];
	const rowLetters = rowsAndColumns(board).map(([row, column]) => `${letters(row)}${column + 1}`);
	// On a square board this would be the picture flipped, and `d2` has its meaning.
	if (board.lattice === 'triangular' && notation !== 'grid')
		schemes.push({
			written: 'numbers',
			description: 'as a row letter and a place in the row',
			names: rowLetters,
		});
	return schemes;
}

function schemesFor(board: Board, notation?: Notation): Scheme[] {
	const isFromOne = notation === 'index1';
	const [own, other] = isFromOne
		? (['index1', 'index0'] as const)
		: (['index0', 'index1'] as const);
	const numbers: Scheme = {written: 'numbers', names: holeNames(board, own), isPlainNumbers: true};
	const renumbered: Scheme = {written: 'numbers', names: holeNames(board, other), suggests: other};
	const places = byRowAndColumn(board, notation);
	if (notation && isRowAndColumn(notation))
		return [
			...places,
			{...numbers, description: 'as numbers, from 0'},
			renumbered,
			...byLetter(board),
		];
	return [
		numbers,
		renumbered,
		...places,
		...byLetter(board, notation),
		{...numbers, description: 'in the order from, into, over', hasOverLast: true},
	];
}

/** Every naming to try, the notation in use first. */
export function namingsFor(board: Board, notation?: Notation): Naming[] {
	const jumpsFrom = jumpsByOrigin(board);
	const grid = holeNames(board, 'grid');
	const center = centerOf(board);
	return schemesFor(board, notation).flatMap(({written, ...scheme}) => {
		const spelt = scheme.names.map(name => name.toLowerCase().replaceAll(/[()]/g, ''));
		const holes = new Map<string, Hole | undefined>([
			['center', center],
			['centre', center],
		]);
		for (const names of scheme.description ? [spelt] : [grid, spelt])
			for (const [hole, name] of names.entries()) holes.set(name, hole);
		const holeNamed = (name: string): Hole | undefined =>
			holes.get(name) ?? holes.get(name.replace(/^0+(?=\d)/, ''));
		return forms[written].map(form => ({...scheme, form, holeNamed, jumpsFrom}));
	});
}
