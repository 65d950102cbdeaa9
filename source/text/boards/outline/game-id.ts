import {InputError} from '../../input-error.js';
import {placeIn, type Line} from '../lines.js';

/** The game ID of Simon Tatham's Pegs: the size, then a letter for each peg, hole and obstacle. */
const gameId = /(?<![^\s#])([1-9]\d{0,3})x([1-9]\d{0,3})[a-z]{0,10}(?::|%3A)([A-Z]+)$/;

const randomSeed = /^\s*\d+x\d+[a-z]+#\d+$/;

const ownSymbols: Readonly<Record<string, string>> = {P: 'O', H: '.', O: 'X'};

/** The board of a game ID as lines of our own format; nothing for any other line. */
export function gameIdLines(line: Line): Line[] | undefined {
	if (randomSeed.test(line.text)) {
		throw new InputError(
			'this is the random seed of a game; copy its game ID instead',
			placeIn(line),
		);
	}
	const match = gameId.exec(line.text);
	if (!match) return undefined;
	const [width, height, cells] = [Number(match[1]), Number(match[2]), match[3]];
	const offset = line.text.length - cells.length;
	const stray = cells.search(/[^PHO]/);
	if (stray >= 0 || cells.length !== width * height) {
		throw new InputError(
			`a ${width}x${height} game ID has ${width * height} letters, each P, H or O; copy the whole ID again`,
			placeIn(line, offset + (stray >= 0 ? stray : cells.length)),
		);
	}
	const symbols = cells.replaceAll(/./g, letter => ownSymbols[letter]);
	const rows = Array.from({length: height}, (_, y) => ({
		text: symbols.slice(y * width, (y + 1) * width),
		number: line.number,
		offset: offset + y * width,
	}));
	return [{...line, text: 'lattice: square'}, ...rows, {...line, text: ''}];
}
