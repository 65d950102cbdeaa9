import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {findRounds} from '../beam/find.js';
import {solvedBy, withinLimits, type Outcome, type Solved} from '../outcome.js';
import {invariantProof} from '../bounds/invariants.js';
import {prove, proveHard} from './prove.js';
import {takeTurns, type Resumable} from '../turns.js';

/** The finder works alone for this many positions, in which it solves most puzzles. */
const headStart = 50_000;

function* find(puzzle: Puzzle, budget: Budget): Resumable<Solved | undefined> {
	yield -headStart;
	for (const {jumps, work} of findRounds(puzzle, budget)) {
		if (jumps) return solvedBy(puzzle, jumps);
		yield work;
	}
	return undefined;
}

/**
 * The fast solver. The finder, which can only find, and the proofs, which are slower to find,
 * take turns until one of them settles the puzzle.
 */
export function solve(puzzle: Puzzle, budget: Budget): Outcome {
	const settle = (): Outcome | undefined =>
		invariantProof(puzzle) ??
		takeTurns(find(puzzle, budget), prove(puzzle, budget), proveHard(puzzle, budget));
	return withinLimits(settle) ?? {status: 'unknown', reason: 'memory-limit'};
}
