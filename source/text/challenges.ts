import type {Hole} from '../rules/board.js';
import {onePegAnywhere, withEmptyHoles, type Puzzle} from '../rules/puzzle.js';
import {cataloguePuzzle} from './catalogue.js';

export type Challenge = {
	/** Saved work refers to it, so it is never changed or used for another puzzle. */
	readonly id: string;
	readonly name: string;
	/** The proved fewest moves. */
	readonly par: number;
	/** Random play wins one game in this many, to three significant digits. */
	readonly odds: number;
	readonly puzzle: Puzzle;
	/** It is solved by one pack, which the board shows. */
	readonly isPack: boolean;
};

const builtIn = (name: string): Puzzle => cataloguePuzzle(name)!;

/** The picture has a symbol for each hole, and a slash between rows. */
const drawn = (base: Puzzle, picture: string): Puzzle => ({
	...base,
	start: [...picture.replaceAll('/', '').matchAll(/O/g)].map(({index}) => index),
});

/** Some pegs are to be cleared with the help of one more, whose hole must hold the last peg. */
const clearing = (base: Puzzle, others: readonly Hole[], peg: Hole): Puzzle => ({
	...base,
	start: [...others, peg].sort((a, b) => a - b),
	goal: {finish: [peg]},
});

const fullBut = (base: Puzzle, empty: Hole, finish?: Hole): Puzzle => ({
	...withEmptyHoles(base, [empty]),
	goal: finish === undefined ? onePegAnywhere : {finish: [finish]},
});

type Rung = [id: string, name: string, par: number, odds: number, puzzle: Puzzle];

// prettier-ignore
const ladder = (triangle: Puzzle, english: Puzzle): Rung[] => [
	['three-pack', 'Three-pack', 3, 2, clearing(english, [3, 4, 5], 8)],
	['candle', 'Candle', 4, 3.2, drawn(triangle, 'O/../.O./OOOO/.....')],
	['six-pack', 'Six-pack', 4, 5.65, clearing(english, [0, 1, 2, 3, 4, 5], 8)],
	['ring', 'Ring', 3, 10.7, drawn(triangle, './OO/O.O/.OO./.....')],
	['l-pack', 'L-pack', 5, 24, clearing(english, [0, 1, 2, 3, 8, 15], 9)],
	['hat', 'Hat', 6, 39.5, drawn(triangle, './../.O./.OO./OOOOO')],
	['cross', 'Cross', 5, 64, builtIn('cross')],
	['mushroom', 'Mushroom', 7, 101, drawn(triangle, './OO/OOO/.OO./OOOOO')],
	['triangle', 'The whole triangle', 10, 146, fullBut(triangle, 0)],
	['plus', 'Plus', 6, 256, builtIn('plus')],
	['triangle-inside', 'Hole in the middle', 11, 579, fullBut(triangle, 4)],
	['spider', 'Spider', 8, 1060, drawn(english, '.../.O./OO.O.OO/..OOO../OO.O.OO/.O./...')],
	['spindle', 'Spindle', 8, 1560, drawn(english, '.O./.O./..OOO../.OO.OO./..OOO../.O./.O.')],
	['pyramid', 'Pyramid', 8, 2500, builtIn('pyramid')],
	['triangle-top', 'Back to the top', 10, 3930, fullBut(triangle, 0, 0)],
	['triangle-side', 'Down the side', 11, 7860, fullBut(triangle, 0, 6)],
	['eyes', 'Two eyes', 8, 11_900, drawn(english, '.../.../.OOOOO./OO.O.OO/.OOOOO./.../...')],
	['inner-corner', 'The inner corner', 15, 19_700, fullBut(english, 8, 8)],
	['arrow', 'Arrow', 9, 34_200, builtIn('arrow')],
	['lozenge', 'Lozenge', 8, 53_000, builtIn('lozenge')],
	['bobbin', 'Bobbin', 9, 90_700, drawn(english, '.../.O./.OOOOO./...O.../.OOOOO./.O./...')],
	['fireplace', 'Fireplace', 8, 212_000, builtIn('fireplace')],
	['hourglass', 'Hourglass', 11, 354_000, drawn(english, 'OOO/OOO/..OOO../...O.../..OOO../OOO/OOO')],
	['lantern', 'Lantern', 10, 854_000, drawn(english, '.O./OOO/OO.O.OO/O..O..O/OO.O.OO/OOO/.O.')],
	['bells', 'Two bells', 12, 1_620_000, drawn(english, 'OOO/OOO/.OO.OO./...O.../.OO.OO./OOO/OOO')],
	['mask', 'Mask', 13, 3_590_000, drawn(english, '.../OOO/OOO.OOO/O..O..O/OOO.OOO/OOO/...')],
	['crowns', 'Two crowns', 14, 7_810_000, drawn(english, 'O.O/OOO/.OOOOO./......./.OOOOO./OOO/O.O')],
	['buckle', 'Buckle', 14, 12_900_000, drawn(english, '.../O.O/OOOOOOO/O..O..O/OOOOOOO/O.O/...')],
	['padlocks', 'Padlocks', 13, 33_900_000, drawn(english, 'OOO/O.O/.OOOOO./...O.../.OOOOO./O.O/OOO')],
	['central-game', 'The central game', 18, 74_100_000, english],
];

let made: readonly Challenge[] | undefined;

/**
 * The easiest first. The tests and the benchmark work every figure out again. They are made on
 * first use, which keeps the reading of their boards out of the app's start.
 */
export const challenges = (): readonly Challenge[] =>
	(made ??= ladder(builtIn('triangle'), builtIn('english')).map(
		([id, name, par, odds, puzzle]) => ({
			id,
			name,
			par,
			odds,
			puzzle: {...puzzle, name},
			isPack: id.endsWith('-pack'),
		}),
	));
