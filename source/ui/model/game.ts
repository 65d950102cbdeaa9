// A game that the user plays.
import type {Hole, Jump} from '../../rules/board.js';
import {legalJumps} from '../../rules/position.js';
import {onePegAnywhere, type Goal, type Puzzle} from '../../rules/puzzle.js';
import type {Lesson} from '../../rules/steps.js';
import type {CoachSetting} from '../../saved/work.js';
import type {Solved, Unknown} from '../../search/index.js';
import {challenges, type Challenge} from '../../text/challenges.js';
import type {SolutionCheck} from '../../text/verify/replay.js';
import type {Knowledge} from './coach.js';
import {cursorAt, type Cursor} from './cursor.js';
import {historyOf, present, turnsOf, type History, type Turn} from './history.js';

export type Play = Knowledge & {
	readonly turns: History<Turn>;
	/** The turns that a replay or the game tree handed over. Until they change, there is no game to keep. */
	readonly borrowed?: readonly Turn[];
	readonly cursor: Cursor;
	readonly picked?: Hole;
	/** Where a single click has just sent a peg. A click there is the second half of that jump. */
	readonly clickedInto?: Hole;
	/** While a jump is being typed: its first character. */
	readonly typed?: string;
	readonly challenge?: Challenge;
	readonly coach: CoachSetting;
	readonly wantsHint?: boolean;
	/** The hint that was given for this position, and how many have been in the whole game. */
	readonly hint?: Jump;
	readonly hints: number;
	/** The best finished game from the start. */
	readonly best?: Solved | Unknown;
	/** The best that could still be done from a position of a lost game. */
	readonly salvage?: Solved;
	/** The solution that the user is learning. Hints follow it. */
	readonly lesson?: Lesson;
	/** Every pack of the lesson is lit in its turn; or else only the one that a hint has `revealed`. */
	readonly isGuided?: boolean;
	readonly revealed?: number;
	/** The illegal jump at which given jumps stopped. */
	readonly refusal?: {readonly problem: string; readonly holes: readonly Hole[]};
};

/**
 * The triangle's goal until the user sets one. At two pegs the first search has to backtrack, and
 * `b` has something to improve. It is told from the user's own "at most 2" by its identity.
 */
export const teachingGoal: Goal = {maxPegs: 2};

/** A player aims at one peg, unless a goal has been set. */
export const toPlay = (puzzle: Puzzle): Puzzle =>
	puzzle.goal === teachingGoal ? {...puzzle, goal: onePegAnywhere} : puzzle;

/** The puzzle that is left to solve. */
export const fromHere = ({puzzle, turns}: Play): Puzzle => ({
	...puzzle,
	start: present(turns).position,
});

/** A game in which the first `at` of these jumps have been made, and the rest can be redone. */
export function gameOn(puzzle: Puzzle, jumps: readonly Jump[] = [], at = 0): Play {
	const turns = historyOf(turnsOf(puzzle.start, jumps), at);
	const [first] = legalJumps(puzzle.board, present(turns).position);
	const cursor = cursorAt(puzzle.board.cells, first?.from ?? 0);
	return {puzzle: toPlay(puzzle), turns, cursor, coach: 'on', hints: 0, judgements: new Map()};
}

/** The same, on jumps that are not the user's own. */
export function gameOnBorrowed(puzzle: Puzzle, jumps: readonly Jump[], at: number): Play {
	const game = gameOn(puzzle, jumps, at);
	return {...game, borrowed: game.turns.states};
}

/** The game that a file or a paste tells of, as far as it is legal. */
export function gameAsTold(puzzle: Puzzle, {verdict, problem, refused = []}: SolutionCheck): Play {
	const game = gameOn(puzzle, verdict.jumps, verdict.jumps.length);
	return problem ? {...game, refusal: {problem, holes: refused}} : game;
}

/** Marks on every jump would leave nothing of a challenge, so there the coach is quiet. */
export function newGame(puzzle: Puzzle): Play {
	const challenge = challenges().find(each => each.puzzle === puzzle);
	return {...gameOn(puzzle), ...(challenge && {challenge, coach: 'quiet'})};
}
