import type {Jump} from '../rules/board.js';
import type {Solution} from '../rules/solution.js';
import type {Names} from './phrases.js';

/** A numbered row for each jump: `1.  3 over  1 into  0`. `verify` reads these back. */
export function jumpRows(names: Names, {jumps}: Pick<Solution, 'jumps'>): string[] {
	const numberWidth = String(jumps.length).length;
	const nameWidth = Math.max(...names.map(name => name.length));
	const padded = names.map(name => name.padStart(nameWidth));
	return jumps.map(
		({from, over, into}, index) =>
			`${String(index + 1).padStart(numberWidth)}. ${padded[from]} over ${padded[over]} into ${padded[into]}`,
	);
}

/** A move as the holes that its peg stands in: `c7-e7-e5`. */
export const moveChain = (names: Names, move: readonly Jump[]): string =>
	[move[0].from, ...move.map(jump => jump.into)].map(hole => names[hole]).join('-');
