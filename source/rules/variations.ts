// The puzzles of a board's table. Every finish of every start gives its single-vacancy problems.
import {holesOf, type Hole} from './board.js';
import {possibleFinishes} from './position-class.js';
import {complement, samePosition, type Position} from './position.js';
import {onePegAnywhere, type Puzzle} from './puzzle.js';
import {keeps, symmetriesKeeping, symmetriesOf, type Symmetry} from './symmetry.js';

/** Of holes that are images of each other, the first. */
const upTo = (symmetries: readonly Symmetry[], holes: readonly Hole[]): Hole[] =>
	holes.filter(hole => symmetries.every(image => image[hole] >= hole));

/** The goal was set for the puzzle's own start, so any other start drops it. */
export const withStart = (puzzle: Puzzle, start: Position): Puzzle =>
	samePosition(start, puzzle.start) ? puzzle : {...puzzle, start, goal: onePegAnywhere};

/** The same goal from each start with one empty hole, up to the symmetries that keep the goal. */
export function everyStart(puzzle: Puzzle): Puzzle[] {
	const {board, goal} = puzzle;
	return upTo(symmetriesKeeping(board, goal), holesOf(board)).map(hole => ({
		...puzzle,
		start: complement(board, [hole]),
	}));
}

/** The same start to each last peg that its class allows, up to the symmetries that keep the start. */
export function everyFinish(puzzle: Puzzle): Puzzle[] {
	const {board, start} = puzzle;
	const symmetries = symmetriesOf(board).filter(symmetry => keeps(symmetry, start));
	return upTo(symmetries, possibleFinishes(board, start)).map(hole => ({
		...puzzle,
		goal: {finish: [hole]},
	}));
}

/** The same start, to end with pegs in just the holes that start empty. */
export const complementProblem = (puzzle: Puzzle): Puzzle => ({
	...puzzle,
	goal: {finish: complement(puzzle.board, puzzle.start)},
});
