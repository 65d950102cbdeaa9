import {makeBoard} from '../rules/board.js';
import {onePegAnywhere, withEmptyHoles, type Puzzle} from '../rules/puzzle.js';

/** The puzzle that opens when none is named. */
export const defaultPuzzleName = 'triangle';

export function cataloguePuzzle(name: string): Puzzle | undefined {
	if (name !== defaultPuzzleName) return undefined;
	const cells = [0, 1, 2, 3, 4].flatMap(y =>
		Array.from({length: y + 1}, (_, index) => ({x: 2 * index - y, y})),
	);
	const board = makeBoard('triangular', cells);
	return withEmptyHoles({name: 'Triangle', board, start: [], goal: onePegAnywhere}, [0]);
}
