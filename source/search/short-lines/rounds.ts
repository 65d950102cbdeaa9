// Beams in rounds: each plays by the estimate, and then teaches it what it found.
import type {Board, Jump} from '../../rules/board.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {seededRandom} from '../random.js';
import {MoveBeam, noMove, type Visit} from './move-beam.js';
import {Estimate, hasPeg, Patches, wholeMove, type Patterns} from './estimate.js';

/** A position, and the moves that it turned out to need. */
type Lesson = {readonly patterns: Patterns; readonly moves: number};

/** How far a lesson trusts the lines that the beam went on to play, over a look one move ahead. */
const hindsight = 0.4;

/** The pegs that keep a finished game from the goal. */
const pegsAmiss = (goal: Goal, {pegs, patterns}: Visit): number =>
	'finish' in goal
		? pegs - goal.finish.filter(hole => hasPeg(patterns, hole)).length
		: Math.max(0, pegs - goal.maxPegs);

/**
 * A lesson from each position of a beam: its λ-return, as in temporal-difference learning.
 * A lost game costs `penalty` moves, and as many again for each peg amiss.
 */
function lessonsOf(visits: readonly Visit[], goal: Goal, penalty: number): Lesson[] {
	const bestChild = new Map<Visit | undefined, number>();
	function movesFrom(visit: Visit): number {
		if (visit.outlook === noMove) {
			const amiss = pegsAmiss(goal, visit);
			return amiss === 0 ? 0 : penalty * (1 + amiss);
		}
		const ahead = Math.max(0, visit.outlook / wholeMove);
		return 1 + ahead + hindsight * ((bestChild.get(visit) ?? ahead) - ahead);
	}

	return visits.toReversed().map(visit => {
		const moves = movesFrom(visit);
		bestChild.set(visit.parent, Math.min(moves, bestChild.get(visit.parent) ?? Infinity));
		return {patterns: visit.patterns, moves};
	});
}

export type ShortLineRound = {
	/** The round's solution of fewest moves, if it found any. */
	readonly jumps: readonly Jump[] | undefined;
	/** The positions that it made. */
	readonly work: number;
};

const firstWidth = 6;
/** Gentle, because many narrow rounds teach more than a few wide ones. */
const widening = 1.04;
/** The rounds end before one would keep more positions than this. */
const mostVisits = 2 ** 17;
const visitsBetweenChecks = 64;
/** An estimate settles on one plan and then learns of no other, unless it forgets now and then. */
const roundsToForget = 10;
/** Short lines leave stray pegs for a long move to sweep up. Caution falls while beams still arrive. */
const cautions = {first: 2, least: 0.1, most: 3, afterWin: 0.83, afterLoss: 1.07};

/** What a lost game costs, in moves. */
const penaltyAt = (caution: number): number => 0.6 + 1.2 * caution;

/** For a visit with its patterns and its lesson, and the candidates that it beat. */
const bytesToVisit = ({cells}: Board): number => 600 + 8 * cells.length;

const lineTo = ({parent, move}: Visit): Jump[] => (parent ? [...lineTo(parent), ...move] : []);

/** Runs ever wider beams, each guided by what those before it taught, and gives the best line of each. */
export function* shortLineRounds(
	puzzle: Puzzle,
	budget: Budget,
): Generator<ShortLineRound, void, void> {
	const {board, start, goal} = puzzle;
	const patches = new Patches(puzzle);
	const estimate = new Estimate(patches);
	const random = seededRandom(0);
	let caution = cautions.first;
	let positions = 0;

	/** In random order, or the last peg count would undo what the others taught. */
	function teach(lessons: Lesson[]): void {
		while (lessons.length > 0) {
			if (lessons.length % visitsBetweenChecks === 0) budget.checkLimits();
			const [{patterns, moves}] = lessons.splice(random(lessons.length), 1);
			estimate.learn(patterns, moves);
		}
	}

	function play(width: number): ShortLineRound {
		budget.reserve(width * start.length * bytesToVisit(board));
		estimate.guess(caution);
		const beam = new MoveBeam(puzzle, patches, estimate.weights(), width);
		const visits: Visit[] = [];
		for (const visit of beam.visits()) {
			if (visits.push(visit) % visitsBetweenChecks > 0) continue;
			budget.check({task: 'Looking for fewer moves', positions: positions + beam.positions});
		}
		positions += beam.positions;
		teach(lessonsOf(visits, goal, penaltyAt(caution)));
		const best = visits
			.filter(visit => visit.outlook === noMove && pegsAmiss(goal, visit) === 0)
			.sort((a, b) => a.moves - b.moves)
			.at(0);
		return {jumps: best && lineTo(best), work: beam.positions};
	}

	for (let round = 1, width = firstWidth; width * start.length <= mostVisits; round++) {
		const result = budget.scoped(() => play(Math.round(width)));
		yield result;
		caution *= result.jumps ? cautions.afterWin : cautions.afterLoss;
		caution = Math.min(Math.max(caution, cautions.least), cautions.most);
		if (round % roundsToForget === 0) estimate.forgetPlaces();
		width *= widening;
	}
}
