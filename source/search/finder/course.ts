import {holesOf, type Jump} from '../../rules/board.js';
import {possibleFinishes} from '../../rules/position-class.js';
import {complement, type Position} from '../../rules/position.js';
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Beam} from './beam.js';

/** One way to play a puzzle: forwards, or as its dual. */
export type Course = {
	readonly start: Position;
	/** The position to steer for. */
	readonly aim: Position;
	/** Set when any finished game with so few pegs will do. Otherwise only the aim will. */
	readonly maxPegs?: number;
	readonly isDual: boolean;
};

export function coursesOf({board, start, goal}: Puzzle): Course[] {
	const dualTo = (finish: Position): Course => ({
		start: complement(board, finish),
		aim: complement(board, start),
		isDual: true,
	});
	if ('finish' in goal) {
		if (pegsAllowed(goal) > start.length) return [];
		return [{start, aim: goal.finish, isDual: false}, dualTo(goal.finish)];
	}
	const finishes = goal.maxPegs > 0 ? possibleFinishes(board, start) : [];
	const courses = finishes.flatMap(hole => [
		{start, aim: [hole], ...goal, isDual: false},
		dualTo([hole]),
	]);
	return [{start, aim: holesOf(board), ...goal, isDual: false}, ...courses];
}

/** The most jumps that a course can take. */
export const depthOf = ({start, aim, maxPegs}: Course): number =>
	Math.max(0, start.length - (maxPegs === undefined ? aim.length : 1));

/** The puzzle's solution, if a beam that can go no further has found one. */
export function solutionIn(beam: Beam, course: Course): Jump[] | undefined {
	const {start, aim, maxPegs, isDual} = course;
	if (maxPegs !== undefined) {
		return start.length - beam.level <= maxPegs ? beam.lineTo(0) : undefined;
	}
	const index = beam.indexOf(aim);
	if (index < 0) return undefined;
	return isDual ? beam.lineTo(index).reverse() : beam.lineTo(index);
}
