import {holesOf, type Jump} from '../rules/board.js';
import {complement, undoJump, type Position} from '../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../rules/puzzle.js';
import type {Budget} from './budget.js';
import {findRounds} from './finder/find.js';
import {seededRandom, shuffled} from './random.js';

export type Generated =
	| {readonly status: 'generated'; readonly puzzle: Puzzle; readonly jumps: readonly Jump[]}
	| {
			readonly status: 'out-of-reach';
			readonly proved: boolean;
			/** The most pegs reached. */
			readonly most: number;
	  };

const workPerFinish = 2e6;
const workCap = 2e7;

/** A puzzle with so many pegs, grown backwards from its goal and therefore solvable. */
export function generate(base: Puzzle, pegs: number, seed: number, budget: Budget): Generated {
	const {board} = base;
	const random = seededRandom(seed);
	const goal =
		'finish' in base.goal && base.goal.finish.length <= pegs ? base.goal : onePegAnywhere;
	const finishes: Position[] =
		'finish' in goal ? [goal.finish] : shuffled(holesOf(board), random).map(hole => [hole]);
	const maxPegs = board.cells.length - pegs;
	let total = 0;
	for (const finish of maxPegs > 0 ? finishes : []) {
		const dual = {board, start: complement(board, finish), goal: {maxPegs}};
		const limit = Math.min(workCap, total + Math.max(workPerFinish, workCap / finishes.length));
		for (const {jumps, work} of findRounds(dual, budget, random(2 ** 32))) {
			if (jumps) {
				const undone = jumps.slice(0, pegs - finish.length);
				const puzzle = {board, start: undone.reduce(undoJump, finish), goal};
				return {status: 'generated', puzzle, jumps: undone.reverse()};
			}
			total += work;
			if (total > limit) break;
		}
	}
	return {status: 'out-of-reach', proved: maxPegs <= 0, most: finishes[0].length};
}
