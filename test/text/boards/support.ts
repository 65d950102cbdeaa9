import {advised} from '../../../source/commands/advice.js';
import {pictureRows} from '../../../source/text/boards/format-puzzle.js';
import {parsePuzzle} from '../../../source/text/boards/parse-puzzle.js';
import {InputError} from '../../../source/text/input-error.js';

/** Rows with a slash between them, so that a small picture fits on a line of a table. */
export const lines = picture => picture.replaceAll('/', '\n');

/** The lattice and the start in our symbols, as in `square OO./.OO`. */
export function read(input, options) {
	const {board, start} = parsePuzzle(input, options).puzzle;
	return `${board.lattice} ${pictureRows(board, start).join('/')}`;
}

/** The picture in other symbols, given in the order peg, empty hole, wall. */
export const spelled = (picture, alphabet) =>
	lines(picture).replaceAll(/[O.X]/g, symbol => alphabet['O.X'.indexOf(symbol)]);

/** The `InputError` that the action throws, as the command line words it; nothing if it succeeds. */
export function refusalOf(action) {
	try {
		action();
		return undefined;
	} catch (error) {
		if (error instanceof InputError) return advised(error);
		throw error;
	}
}

/** One line that starts in lower case, or with a quotation, and cannot steer a terminal. */
export const cleanMessage = /^[^\p{Lu}\p{Cc}]\P{Cc}{10,400}$/u;

export const english = 'XXOOOXX/XXOOOXX/OOO.OOO/OOOOOOO/OOOOOOO/XXOOOXX/XXOOOXX';
export const central = 'XXOOOXX/XXOOOXX/OOOOOOO/OOO.OOO/OOOOOOO/XXOOOXX/XXOOOXX';
export const plus = 'XX...XX/XX.O.XX/...O.../.OOOOO./...O.../XX.O.XX/XX...XX';
export const triangle = '    O/   O O/  O . O/ O O O O/O O O O O';
