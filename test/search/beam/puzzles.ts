import {block, playAtRandom} from '../../../scripts/bench/problems.js';
import {holesOf} from '../../../source/rules/board.js';
import {lattices} from '../../../source/rules/lattice.js';
import {pick, seededRandom} from '../../../source/search/random.js';

/** Puzzles on all lattices and with both kinds of goal, solvable or not, small enough to exhaust. */
export function smallPuzzles(count, seed) {
	const random = seededRandom(seed);
	return Array.from({length: count}, () => {
		const board = block(pick(lattices, random), 3 + random(2), 3);
		const start = holesOf(board).filter(() => random(4) > 0);
		const goals = [
			{maxPegs: 1 + random(4)},
			{finish: playAtRandom(board, start, random(9), random)},
			{finish: [random(board.cells.length)]},
		];
		return {board, start, goal: pick(goals, random)};
	});
}
