import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, positionsAlong} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {lineKey, type Solution} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {solvedBy, type Outcome} from '../outcome.js';
import {solve} from './solve.js';

/**
 * A solution other than those shown. Any other leaves all of them at some jump, so this tries
 * every such first step off their paths, the latest first, since those are the quickest to settle.
 */
export function anotherSolution(
	puzzle: Puzzle,
	shown: readonly Solution[],
	budget: Budget,
): Outcome {
	if (shown.length === 0) return solve(puzzle, budget);
	const tried = new Set(
		shown.flatMap(({jumps}) => jumps.map((_, last) => lineKey(jumps.slice(0, last + 1)))),
	);
	let positions = 1;
	for (const {jumps} of shown.toReversed()) {
		const along = positionsAlong(puzzle.start, jumps);
		for (let made = jumps.length - 1; made >= 0; made--) {
			for (const jump of legalJumps(puzzle.board, along[made])) {
				const opening: Jump[] = [...jumps.slice(0, made), jump];
				if (tried.has(lineKey(opening))) continue;
				tried.add(lineKey(opening));
				const rest = solve({...puzzle, start: makeJump(along[made], jump)}, budget);
				if (rest.status === 'solved') return solvedBy(puzzle, [...opening, ...rest.jumps]);
				if (rest.status === 'unknown') return rest;
				positions += rest.reason === 'exhausted' ? rest.positions : 1;
			}
		}
	}
	return {status: 'impossible', reason: 'exhausted', positions};
}
