import {movesOf, type Solution} from '../../rules/solution.js';
import type {JumpTable} from '../draw/jump-table.js';

/** The last column of a solution's table: the pegs left, and a number where a new move begins. */
export function jumpNotes({start, jumps}: Solution): JumpTable['notes'] {
	const moveNumbers = movesOf(jumps).flatMap((move, index) =>
		move.map((_, part) => (part === 0 ? String(index + 1) : '|')),
	);
	const cells = moveNumbers.map(
		(move, index) => `${String(start.length - index - 1).padStart(4)} ${move.padStart(4)}`,
	);
	return {heading: 'pegs move', cells};
}
