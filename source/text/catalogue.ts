import type {Puzzle} from '../rules/puzzle.js';
import {boardPictures, layoutPictures, trianglePicture} from './boards/built-in-pictures.js';
import {parsePuzzle} from './boards/parse-puzzle.js';

export type CatalogueEntry = {
	readonly name: string;
	readonly aliases: readonly string[];
	readonly about: string;
};

/** An entry, and the means to write its puzzle file when it is asked for. */
type BuiltIn = CatalogueEntry & {readonly file: () => string};

/** The puzzle that opens when none is named. */
export const defaultPuzzleName = 'triangle';

const square = ['lattice: square'];
const toCenter = [...square, 'finish: center'];
const triangular = ['lattice: triangular'];

const displayName = (name: string): string =>
	name[0].toUpperCase() + name.slice(1).replace('-', ' ');

const puzzleFile = (name: string, lines: readonly string[]): string =>
	[`name: ${displayName(name)}`, ...lines].join('\n');

const pictures = {...boardPictures, ...layoutPictures};

type TriangleSide =
	4 | 5 | 6 | 7 | 8 | 9 | `1${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}` | 20 | 21 | 22;

export type CatalogueName =
	keyof typeof pictures | 'european' | 'triangle' | `triangle-${TriangleSide}`;

const drawn = (
	name: keyof typeof pictures,
	about: string,
	headers: readonly string[],
	aliases: readonly string[] = [],
): BuiltIn => ({
	name,
	aliases,
	about,
	file: () => puzzleFile(name, [...headers, ...pictures[name]]),
});

function triangleFile(side: number): string {
	// Position class rules out the corner when the side is one more than a multiple of 3.
	const picture = trianglePicture(side, side % 3 === 1 ? 1 : 0);
	return puzzleFile(side === 5 ? 'triangle' : `triangle-${side}`, [...triangular, ...picture]);
}

const triangle = (side: number): BuiltIn => ({
	name: `triangle-${side}`,
	aliases: [],
	about: `A triangle with ${side} holes a side`,
	file: () => triangleFile(side),
});

const builtIns: readonly BuiltIn[] = [
	{...triangle(5), name: 'triangle', about: 'The restaurant-table triangle'},
	drawn('english', 'The classic cross; finish in the center', toCenter),
	drawn('french', 'The English board and four more holes', square, ['european']),
	drawn('diamond', 'A diamond with few solvable starts', square),
	drawn('wiegleb', 'The long-armed German cross of 1779', toCenter),
	drawn('asymmetric', 'A cross with two long arms', [...square, 'finish: 20']),
	drawn('square-6', 'A square of six by six', square),
	drawn('hexagon', 'A hexagon on the triangular lattice', triangular),
	drawn('cross', 'English board, 6 pegs', toCenter),
	drawn('plus', 'English board, 9 pegs', toCenter),
	drawn('fireplace', 'English board, 11 pegs', toCenter),
	drawn('arrow', 'English board, 17 pegs', toCenter),
	drawn('pyramid', 'English board, 16 pegs', toCenter),
	drawn('lozenge', 'English board, 24 pegs', toCenter),
	// A side of 22 gives 253 holes, the largest triangle that a board can hold.
	...Array.from({length: 19}, (_, index) => triangle(index + 4)),
];

export const catalogue: readonly CatalogueEntry[] = builtIns.map(({name, aliases, about}) => ({
	name,
	aliases,
	about,
}));

function builtInNamed(name: string): BuiltIn | undefined {
	const wanted = name.toLowerCase();
	return builtIns.find(entry => entry.name === wanted || entry.aliases.includes(wanted));
}

export const isInCatalogue = (name: string): boolean => builtInNamed(name) !== undefined;

/** The built-in puzzle with this name or alias, in upper or lower case. */
export function cataloguePuzzle(name: string): Puzzle | undefined {
	const builtIn = builtInNamed(name);
	return builtIn && parsePuzzle(builtIn.file()).puzzle;
}
