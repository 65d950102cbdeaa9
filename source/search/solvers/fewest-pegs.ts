import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import type {Outcome, Solved, Unknown} from '../outcome.js';
import {solve} from './solve.js';

/** The best finished game, whatever the puzzle's goal. It is optimal once one peg fewer is disproved. */
export function fewestPegs(
	puzzle: Puzzle,
	budget: Budget,
	onFound?: (found: Solved) => void,
): Solved | Unknown {
	const leaving = (maxPegs: number): Outcome => solve({...puzzle, goal: {maxPegs}}, budget);
	let best = leaving(puzzle.start.length);
	if (best.status === 'impossible') throw new Error('Every game ends, yet none was found.');
	if (best.status === 'unknown') return best;
	while (best.finish.length > 1) {
		onFound?.({...best, optimal: false});
		const better = leaving(best.finish.length - 1);
		if (better.status !== 'solved') return {...best, optimal: better.status === 'impossible'};
		best = better;
	}
	return {...best, optimal: true};
}
