import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {shortLineRounds} from '../beam/short-lines.js';
import {solvedBy, withinLimits, type Outcome, type Solved} from '../outcome.js';
import {sweeping} from './prove.js';
import {takeTurns, type Resumable} from '../turns.js';
import {solve} from './solve.js';
import {isSmallSpace} from '../sweep/winning.js';
import {shortestLine} from '../sweep/reading/shortest.js';

/** How many positions the search for short lines gets on a small board before the sweep takes over. */
const fallbackWork = 200_000;
/** On other boards the sweep's share of the work is small: most likely it will never end. */
const longShotShare = 0.15;

/**
 * The solution with the fewest moves. Only the sweep proves that; a beam search runs beside it,
 * so that a limit still leaves a good line. `onFound` hears of each line that beats the last.
 */
export function fewestMoves(
	puzzle: Puzzle,
	budget: Budget,
	onFound?: (found: Solved) => void,
): Outcome {
	const first = solve(puzzle, budget);
	if (first.status !== 'solved') return first;
	let best: Solved = {...first, optimal: false};
	onFound?.(best);

	const isSmall = isSmallSpace(puzzle.board);
	function* shorten(): Resumable<undefined> {
		let spent = 0;
		for (const {jumps, work} of shortLineRounds(puzzle, budget)) {
			if (jumps && movesOf(jumps).length < movesOf(best.jumps).length) {
				best = {...solvedBy(puzzle, jumps), optimal: false};
				onFound?.(best);
			}
			spent += work;
			yield isSmall && spent > fallbackWork ? Infinity : work * longShotShare;
		}
	}

	const line = withinLimits(() => takeTurns(shorten(), sweeping(puzzle, budget, shortestLine)));
	return Array.isArray(line) ? {...solvedBy(puzzle, line), optimal: true} : best;
}
