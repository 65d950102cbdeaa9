import {makeBoard, type Hole} from '../rules/board.js';
import {complement} from '../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../rules/puzzle.js';
import {cellsOf, shapes, triangleOf, type Shape} from './boards/shapes.js';

export type CatalogueEntry = {
	readonly name: string;
	readonly aliases: readonly string[];
	readonly about: string;
};

/** An entry, and what its puzzle is made from. Without a `finish`, the last peg may be anywhere. */
type BuiltIn = Omit<CatalogueEntry, 'aliases'> & {
	readonly aliases?: readonly string[];
	readonly shape: Shape;
	readonly empty: readonly Hole[];
	readonly finish?: Hole;
};

/** The puzzle that opens when none is named. */
export const defaultPuzzleName = 'triangle';

/** The classic layouts on the English board: its rows from the top, with `O` for a peg. */
const layouts = {
	cross: '... .O. ..OOO.. ...O... ...O... ... ...',
	plus: '... .O. ...O... .OOOOO. ...O... .O. ...',
	fireplace: 'OOO OOO ..OOO.. ..O.O.. ....... ... ...',
	arrow: '.O. OOO .OOOOO. ...O... ...O... OOO OOO',
	pyramid: '... .O. ..OOO.. .OOOOO. OOOOOOO ... ...',
	lozenge: '.O. OOO .OOOOO. OOO.OOO .OOOOO. OOO .O.',
};

type TriangleSide =
	4 | 5 | 6 | 7 | 8 | 9 | `1${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}` | 20 | 21 | 22;

export type CatalogueName =
	keyof typeof shapes | keyof typeof layouts | 'european' | 'triangle' | `triangle-${TriangleSide}`;

const newGame = (
	name: keyof typeof shapes,
	about: string,
	empty: Hole,
	finish?: Hole,
): BuiltIn => ({
	name,
	about,
	shape: shapes[name],
	empty: [empty],
	finish,
});

function layout([name, rows]: [string, string]): BuiltIn {
	const holes = Array.from(rows.replaceAll(' ', ''));
	const empty = [...holes.keys()].filter(hole => holes[hole] === '.');
	const about = `English board, ${holes.length - empty.length} pegs`;
	return {name, about, shape: shapes.english, empty, finish: 16};
}

const triangle = (side: number): BuiltIn => ({
	name: `triangle-${side}`,
	about: `A triangle with ${side} holes a side`,
	shape: triangleOf(side),
	// Position class rules out the corner when the side is one more than a multiple of 3.
	empty: [side % 3 === 1 ? 1 : 0],
});

const builtIns: readonly BuiltIn[] = [
	{...triangle(5), name: 'triangle', about: 'The restaurant-table triangle'},
	newGame('english', 'The classic cross; finish in the center', 16, 16),
	{...newGame('french', 'The English board and four more holes', 0), aliases: ['european']},
	newGame('diamond', 'A diamond with few solvable starts', 1),
	newGame('wiegleb', 'The long-armed German cross of 1779', 22, 22),
	newGame('asymmetric', 'A cross with two long arms', 20, 20),
	newGame('square-6', 'A square of six by six', 7),
	newGame('hexagon', 'A hexagon on the triangular lattice', 1),
	...Object.entries(layouts).map(layout),
	// A side of 22 gives 253 holes, the largest triangle that a board can hold.
	...Array.from({length: 19}, (_, index) => triangle(index + 4)),
];

export const catalogue: readonly CatalogueEntry[] = builtIns.map(({name, aliases = [], about}) => ({
	name,
	aliases,
	about,
}));

function builtInNamed(name: string): BuiltIn | undefined {
	const wanted = name.toLowerCase();
	return builtIns.find(entry => entry.name === wanted || entry.aliases?.includes(wanted));
}

export const isInCatalogue = (name: string): boolean => builtInNamed(name) !== undefined;

/** The built-in puzzle with this name or alias, in upper or lower case. */
export function cataloguePuzzle(name: string): Puzzle | undefined {
	const builtIn = builtInNamed(name);
	if (!builtIn) return undefined;
	const {shape, empty, finish} = builtIn;
	const board = makeBoard(shape.lattice, cellsOf(shape));
	const title = builtIn.name === 'triangle-5' ? 'triangle' : builtIn.name.replace('-', ' ');
	return {
		name: title[0].toUpperCase() + title.slice(1),
		board,
		start: complement(board, empty),
		goal: finish === undefined ? onePegAnywhere : {finish: [finish]},
	};
}
