import {holesOf, type Board, type Hole, type Jump} from '../../rules/board.js';
import {possibleFinishes} from '../../rules/position-class.js';
import {
	complement,
	isFinished,
	makePosition,
	undoJump,
	type Position,
} from '../../rules/position.js';
import {onePegAnywhere, type Goal, type Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {openAttempt} from '../beam/attempt.js';
import {Scoring, type ScoreCosts} from '../beam/scoring.js';
import {BeamRunner} from '../beam/runner.js';
import {Adjacency} from '../beam/adjacency.js';
import {seededRandom, shuffled, type Random} from '../random.js';

export type OutOfReach = {
	readonly status: 'out-of-reach';
	/** Whether no such puzzle exists for this goal, rather than none was found. */
	readonly proved: boolean;
	/** The most pegs reached. */
	readonly most: number;
};

export type Generated =
	| {readonly status: 'generated'; readonly puzzle: Puzzle; readonly jumps: readonly Jump[]}
	| OutOfReach;

type Growth = {
	readonly finish: Position;
	/** The jumps taken back, the last of the game first. */
	readonly undone: readonly Jump[];
	/** Whether every finish was grown in every way. */
	readonly isGreatest: boolean;
};

/** `isEvery` if no finish of their kind is left out. */
type Finishes = {readonly finishes: readonly Position[]; readonly isEvery: boolean};

const mostFinishesTried = 5000;
/** Positions generated before giving up. */
const workCap = 8e6;
const widening = 1.25;

/** Chance rules the first beams, for variety, and fades with each that reaches too few pegs. */
const costsAfter = (misses: number): ScoreCosts => ({
	stray: 64,
	price: 24,
	distance: 2,
	rim: 4,
	noise: 4 + Math.floor(256 * 0.75 ** misses),
});

/**
 * A puzzle with so many pegs, solvable because it is grown backwards from its goal. To take a
 * jump back is to make it with pegs and gaps swapped, so the finder's beam does the growing.
 */
export function generate(base: Puzzle, pegs: number, seed: number, budget: Budget): Generated {
	const {board} = base;
	const holes = board.cells.length;
	const goal = 'finish' in base.goal && base.goal.finish.length > pegs ? onePegAnywhere : base.goal;
	const random = seededRandom(seed);
	let proved = true;
	let most = 0;
	for (const {finishes, isEvery} of finishesOf(board, goal, pegs, random)) {
		const hopeful = finishes.filter(finish => couldGrow(board, finish, pegs));
		const isRuledOut = hopeful.length === 0;
		// What is ruled out is still grown, to learn how near one can come.
		const enough = isRuledOut ? Math.min(pegs, holes) - 1 : pegs;
		const grown = grow(board, isRuledOut ? finishes : hopeful, enough, random, budget);
		if (pegsOf(grown) >= pegs) {
			const undone = grown.undone.slice(0, pegs - grown.finish.length);
			const puzzle = {board, start: undone.reduce(undoJump, grown.finish), goal};
			return {status: 'generated', puzzle, jumps: undone.reverse()};
		}
		proved &&= isEvery && (isRuledOut || grown.isGreatest);
		most = Math.max(most, pegsOf(grown));
	}
	return {status: 'out-of-reach', proved, most};
}

const pegsOf = ({finish, undone}: Omit<Growth, 'isGreatest'>): number =>
	finish.length + undone.length;

/** The ways in which a game may end, in batches. One peg comes first, since it meets any "at most". */
function* finishesOf(board: Board, goal: Goal, pegs: number, random: Random): Generator<Finishes> {
	const singles = holesOf(board).map(hole => [hole]);
	const first = shuffled<Position>('finish' in goal ? [goal.finish] : singles, random);
	yield {finishes: first, isEvery: true};
	if ('finish' in goal) return;

	const holes = board.cells.length;
	// No jump is ever made on a full board, so it can only be its own finish.
	if (pegs === holes && goal.maxPegs >= holes) yield {finishes: [holesOf(board)], isEvery: true};
	if (pegs >= holes) return;
	const finishes: Position[] = [];
	let tried = 0;
	for (const position of positionsOf(first.flat(), Math.min(goal.maxPegs, pegs))) {
		if (++tried > mostFinishesTried) break;
		if (position.length > 1 && isFinished(board, position)) finishes.push(position);
	}
	finishes.sort((a, b) => a.length - b.length);
	yield {finishes, isEvery: tried <= mostFinishesTried};
}

/** Every choice of at most so many of the holes. */
function* positionsOf(holes: readonly Hole[], most: number): Generator<Position> {
	yield [];
	if (most === 0) return;
	for (const [index, hole] of holes.entries()) {
		for (const rest of positionsOf(holes.slice(0, index), most - 1))
			yield makePosition([hole, ...rest]);
	}
}

/** A jump needs an empty hole, and the position class decides where a lone one can be. */
function couldGrow(board: Board, finish: Position, pegs: number): boolean {
	const gaps = board.cells.length - pegs;
	if (gaps > 1 || pegs === finish.length) return true;
	return gaps === 1 && possibleFinishes(board, complement(board, finish)).length > 0;
}

/** Grows the finishes in turn with ever wider beams, until one has enough pegs or the work is spent. */
function grow(
	board: Board,
	finishes: readonly Position[],
	pegs: number,
	random: Random,
	budget: Budget,
): Growth {
	const adjacency = new Adjacency(board);
	const runner = new BeamRunner(board, budget, 'Growing a puzzle');
	const holes = board.cells.length;
	const queue = [...finishes];
	let best = {finish: finishes.at(0) ?? [], undone: new Array<Jump>()};
	let misses = 0;
	while (queue.length > 0 && pegsOf(best) < pegs) {
		const attempt = openAttempt(board, complement(board, queue[0]), holes - pegs, random);
		const width = Math.round(widening ** misses);
		if (runner.positions > workCap || !runner.hasRoomFor(attempt, width)) break;
		const scoring = new Scoring(adjacency, attempt, costsAfter(misses), random);
		const {line, keptAll} = runner.run(attempt, width, scoring);
		const [finish] = queue.splice(0, 1);
		if (pegsOf({finish, undone: line}) > pegsOf(best)) best = {finish, undone: line};
		if (keptAll) continue;
		queue.push(finish);
		misses++;
	}
	return {...best, isGreatest: queue.length === 0};
}
