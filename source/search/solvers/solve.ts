import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {findRounds} from '../beam/find.js';
import {solvedBy, withinLimits, type Outcome} from '../outcome.js';
import {invariantProof} from '../bounds/invariants.js';
import {prove} from './prove.js';
import {Paced} from '../resumable.js';

/** The finder works alone for this many positions, in which it solves most puzzles. */
const headStart = 50_000;

/**
 * The fast solver. The finder, which can only find, and the proofs, which are slower to find,
 * take turns until one of them settles the puzzle.
 */
export function solve(puzzle: Puzzle, budget: Budget): Outcome {
	return withinLimits((): Outcome => {
		const obvious = invariantProof(puzzle);
		if (obvious) return obvious;
		const proving = new Paced(prove(puzzle, budget));
		try {
			proving.pay(-headStart);
			for (const {jumps, work} of findRounds(puzzle, budget)) {
				const answer = jumps ? solvedBy(puzzle, jumps) : proving.pay(work);
				if (answer) return answer;
			}
			return proving.pay(Infinity) ?? {status: 'unknown', reason: 'memory-limit'};
		} finally {
			proving.drop();
		}
	});
}
