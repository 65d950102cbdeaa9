import {holeFinder, type Board} from '../../rules/board.js';
import {boundsOf} from '../../rules/lattice.js';
import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {printable} from '../printable.js';

export const formatVersion = 1;

/** A finish with more pegs than this is easier to read as a picture than as a list. */
const mostListed = 3;

/** Keeps the stagger: a space between cells, and walls only where they hold a row together. */
function staggeredRow(symbols: readonly string[], parity: number): string {
	const row = symbols.map((symbol, x) => (x % 2 === parity ? symbol : ' ')).join('');
	if (!/[O.]/.test(row)) return `${' '.repeat(parity)}X`;
	return row.replace(/^[X ]+/, walls => ' '.repeat(walls.length)).replace(/[X ]+$/, '');
}

/** The position in our symbols: `O` for a peg, `.` for an empty hole, `X` for no hole. */
export function pictureRows({lattice, cells}: Board, position: Position): string[] {
	const holeAt = holeFinder(cells);
	const pegged = new Set(position);
	const {max} = boundsOf(cells);
	return Array.from({length: max.y + 1}, (_, y) => {
		const symbols = Array.from({length: max.x + 1}, (_, x) => {
			const hole = holeAt({x, y});
			if (hole === undefined) return 'X';
			return pegged.has(hole) ? 'O' : '.';
		});
		return lattice === 'triangular'
			? staggeredRow(symbols, (cells[0].x + y) % 2)
			: symbols.join('');
	});
}

/** A whole puzzle file, which `parsePuzzle` reads back with no guessing. */
export function formatPuzzle({name = '', board, start, goal}: Puzzle): string {
	const shownName = printable(name).trim();
	const headers = [
		`format: ${formatVersion}`,
		...(shownName ? [`name: ${shownName}`] : []),
		`lattice: ${board.lattice}`,
	];
	const picture = ['', ...pictureRows(board, start), ''];
	if ('maxPegs' in goal) return [...headers, `max-pegs: ${goal.maxPegs}`, ...picture].join('\n');
	if (goal.finish.length > 0 && goal.finish.length <= mostListed) {
		return [...headers, `finish: ${goal.finish.join(', ')}`, ...picture].join('\n');
	}
	return [...headers, ...picture, 'goal:', ...pictureRows(board, goal.finish), ''].join('\n');
}
