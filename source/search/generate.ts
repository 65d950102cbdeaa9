import {holesOf, type Board, type Jump} from '../rules/board.js';
import {possibleFinishes} from '../rules/position-class.js';
import {complement, undoJump, type Position} from '../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../rules/puzzle.js';
import type {Budget} from './budget.js';
import {openCourse} from './finder/course.js';
import {Scoring, type Taste} from './finder/scoring.js';
import {Scout} from './finder/scout.js';
import {Terrain} from './finder/terrain.js';
import {seededRandom, shuffled} from './random.js';

export type Generated =
	| {readonly status: 'generated'; readonly puzzle: Puzzle; readonly jumps: readonly Jump[]}
	| {
			readonly status: 'out-of-reach';
			/** Whether no such puzzle exists, rather than none was found. */
			readonly proved: boolean;
			/** The most pegs reached. */
			readonly most: number;
	  };

/** Positions generated before giving up. */
const workCap = 1e7;
const widening = 1.25;

/** Chance rules the first rounds, for variety. It fades as it proves to reach too few pegs. */
const tasteIn = (round: number): Taste => ({
	stray: 64,
	price: 24,
	distance: 2,
	rim: 4,
	noise: 4 + Math.floor(256 * 0.75 ** round),
	outline: 0,
});

/**
 * A puzzle with so many pegs, solvable because it is grown backwards from its goal. To take a
 * jump back is to make it with pegs and gaps swapped, so the finder's beam does the growing.
 */
export function generate(base: Puzzle, pegs: number, seed: number, budget: Budget): Generated {
	const {board} = base;
	const holes = board.cells.length;
	const goal =
		'finish' in base.goal && base.goal.finish.length <= pegs ? base.goal : onePegAnywhere;
	const random = seededRandom(seed);
	const terrain = new Terrain(board);
	const scout = new Scout(board, budget, 'Growing a puzzle');
	const finishes =
		'finish' in goal
			? [goal.finish]
			: shuffled(holesOf(board), random).map(hole => (pegs > 0 ? [hole] : []));
	// Finishes that might yet be grown far enough.
	const open = finishes.filter(finish => couldGrow(board, finish, pegs));
	const isRuledOut = open.length === 0;
	const queue = isRuledOut ? finishes : open;
	let most = 0;
	for (let round = 0; queue.length > 0 && scout.positions < workCap; round++) {
		const [finish] = queue.splice(0, 1);
		const course = openCourse(board, complement(board, finish), Math.max(1, holes - pegs), random);
		const width = Math.round(widening ** round);
		if (!scout.hasRoomFor(course, width)) return {status: 'out-of-reach', proved: isRuledOut, most};
		const scoring = new Scoring(terrain, course, tasteIn(round), random);
		const {line, keptAll} = scout.follow(course, width, scoring);
		most = Math.max(most, finish.length + line.length);
		if (most >= pegs) {
			const undone = line.slice(0, pegs - finish.length);
			const puzzle = {board, start: undone.reduce(undoJump, finish), goal};
			return {status: 'generated', puzzle, jumps: undone.reverse()};
		}
		if (isRuledOut && most >= Math.min(pegs, holes) - 1) break;
		if (!keptAll) queue.push(finish);
	}
	return {status: 'out-of-reach', proved: isRuledOut || queue.length === 0, most};
}

/** A jump needs an empty hole, and the position class decides where a lone one can be. */
function couldGrow(board: Board, finish: Position, pegs: number): boolean {
	const gaps = board.cells.length - pegs;
	if (gaps > 1 || pegs === finish.length) return true;
	return gaps === 1 && possibleFinishes(board, complement(board, finish)).length > 0;
}
