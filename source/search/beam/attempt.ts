import {holesOf, type Board, type Hole} from '../../rules/board.js';
import {possibleFinishes} from '../../rules/position-class.js';
import {complement, type Position} from '../../rules/position.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {pick, type Random} from '../random.js';
import type {Aim} from './flow.js';

/** One way to play a puzzle: forwards, or as a dual. */
export type Attempt = {
	readonly start: Position;
	readonly goal: Goal;
	readonly aim: Aim;
	/** The holes that pegs are drawn towards. */
	readonly focus: readonly Hole[];
	readonly isDual: boolean;
	/** Whether every solution of the puzzle is open to this attempt. */
	readonly isWhole: boolean;
};

const exactly = (finish: Position): Pick<Attempt, 'goal' | 'aim' | 'focus'> => ({
	goal: {finish},
	aim: {holes: finish, pegs: finish.length},
	focus: finish,
});

/** Forwards and dual by turns, since either may be far the easier. */
export function* attemptsAt(puzzle: Puzzle, random: Random): Generator<Attempt, never, void> {
	const {board, start, goal} = puzzle;
	const dualFrom = (finish: Position): Attempt => ({
		start: complement(board, finish),
		...exactly(complement(board, start)),
		isDual: true,
		isWhole: 'finish' in goal,
	});
	while ('finish' in goal) {
		yield {start, ...exactly(goal.finish), isDual: false, isWhole: true};
		yield dualFrom(goal.finish);
	}
	const finishes = goal.maxPegs > 0 ? possibleFinishes(board, start) : [];
	for (;;) {
		yield openAttempt(board, start, goal.maxPegs, random);
		if (finishes.length > 0) yield dualFrom([drawCentral(board, finishes, random)]);
	}
}

/** To aim at more pegs than this steers no better than to aim at this many. */
const mostPegsAimedAt = 6;

/**
 * Forwards to any finished game of at most `maxPegs` pegs. Half of these aim at the fewest pegs
 * that the position class allows; the others allow for pegs too far apart ever to meet.
 */
export function openAttempt(
	board: Board,
	start: Position,
	maxPegs: number,
	random: Random,
): Attempt {
	const finishes = possibleFinishes(board, start);
	const drawn = random(2) === 0 ? 1 : 1 + random(Math.min(maxPegs, start.length, mostPegsAimedAt));
	const pegs = Math.max(drawn, finishes.length > 0 ? 1 : 2);
	const holes = pegs === 1 ? finishes : holesOf(board);
	const focus = pegs > 2 ? [] : [drawCentral(board, holes, random)];
	return {start, goal: {maxPegs}, aim: {holes, pegs}, focus, isDual: false, isWhole: true};
}

/** The more central of two holes drawn at random: games end more easily away from the edge. */
function drawCentral({cells}: Board, holes: readonly Hole[], random: Random): Hole {
	const remoteness = (hole: Hole): number =>
		cells.reduce((sum, {x, y}) => sum + (x - cells[hole].x) ** 2 + (y - cells[hole].y) ** 2, 0);
	const first = pick(holes, random);
	const second = pick(holes, random);
	return remoteness(first) <= remoteness(second) ? first : second;
}
