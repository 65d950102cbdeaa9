import type {Board, Hole} from './board.js';
import {complement, isFinished, makePosition, samePosition, type Position} from './position.js';

/** A finished game with at most `maxPegs` pegs, or pegs in exactly the holes of `finish`. */
export type Goal = {readonly maxPegs: number} | {readonly finish: Position};

export type Puzzle = {
	readonly name?: string;
	readonly board: Board;
	readonly start: Position;
	readonly goal: Goal;
};

export const onePegAnywhere: Goal = {maxPegs: 1};

/** The most pegs that a position meeting the goal can have. */
export const pegsAllowed = (goal: Goal): number =>
	'finish' in goal ? goal.finish.length : goal.maxPegs;

export function meetsGoal({board, goal}: Puzzle, position: Position): boolean {
	return 'finish' in goal
		? samePosition(position, goal.finish)
		: position.length <= goal.maxPegs && isFinished(board, position);
}

/** The same board, full but for these holes. The goal was set for another start, so it is dropped. */
export const withEmptyHoles = (puzzle: Puzzle, holes: readonly Hole[]): Puzzle => ({
	...puzzle,
	start: complement(puzzle.board, makePosition(holes)),
	goal: onePegAnywhere,
});
