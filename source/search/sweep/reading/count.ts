// Adding up over the winning set: the solutions, those behind each position, and the chance of one.
import type {Hole} from '../../../rules/board.js';
import type {Position} from '../../../rules/position.js';
import {pegsAllowed} from '../../../rules/puzzle.js';
import {countAt, Counts} from '../counts.js';
import {optionsIn, type Direction, type Level, type Lists, type Sweep} from '../sweep.js';
import type {Winning} from '../winning.js';
import {locate, winningSetOf, type WinningSet} from './lines.js';

export type Count = {
	readonly status: 'counted';
	readonly solutions: bigint;
	/** If it was asked for: the solutions that differ in more than the order of their jumps. */
	readonly distinct?: bigint;
	/** For a goal of one peg: the solutions that end in each hole, in ascending order, without zeros. */
	readonly byFinish?: ReadonlyMap<Hole, bigint>;
};

/**
 * For each position of the last level, the ways through the earlier levels by steps in the direction.
 * Forwards, a way also ends where no jump is left. `done` is handed the ways of each earlier level.
 */
function waysThrough(
	sweep: Sweep,
	[first, ...others]: readonly Level[],
	direction: Direction,
	done = (ways: Counts): void => ways.free(),
): Counts {
	sweep.task = 'Counting the solutions';
	let ways = Counts.ones(sweep, first);
	for (const level of others) {
		const earlier = ways;
		ways = earlier.summedOver(level, direction);
		if (direction === 'forward') ways.raiseZerosToOne();
		done(earlier);
	}
	return ways;
}

/**
 * When a puzzle is its own dual, the ways from a position to the goal are the ways from the start
 * to its complement. So counting to the middle is enough.
 */
function countFromBothEnds({puzzle, sweep, levels}: Winning): bigint {
	const jumps = puzzle.start.length - pegsAllowed(puzzle.goal);
	const middle = levels[jumps >> 1];
	const there = waysThrough(sweep, levels.slice(0, (jumps >> 1) + 1), 'backward');
	const onward = there.summedOver(middle, jumps % 2 === 0 ? 'complement' : 'across');
	return there.totalOfProducts(onward, sweep.describe(middle));
}

/** For one peg anywhere. The symmetries keep the start, so equivalent holes have as many ways. */
function finishesOf({sweep, levels}: Winning): Map<Hole, bigint> {
	const last = levels[levels.length - 1];
	const {digits} = waysThrough(sweep, levels, 'backward');
	const finishes = Array.from({length: last.size}, (_, index) => {
		const [hole] = sweep.positionAt(last, index);
		return sweep.symmetries.map(symmetry => [symmetry[hole], countAt(digits, index)] as const);
	});
	return new Map(finishes.flat().sort(([a], [b]) => a - b));
}

function addUp(winning: Winning, known?: bigint): Required<Pick<Count, 'solutions' | 'byFinish'>> {
	const {puzzle, sweep, levels, isMirrored} = winning;
	const {start, goal} = puzzle;
	if (levels.length === 0) return {solutions: 0n, byFinish: new Map()};
	if ('maxPegs' in goal && goal.maxPegs === 1 && start.length > 0) {
		const byFinish = finishesOf(winning);
		return {solutions: [...byFinish.values()].reduce((sum, ways) => sum + ways), byFinish};
	}
	const solutions =
		known ??
		(isMirrored
			? countFromBothEnds(winning)
			: countAt(waysThrough(sweep, levels.toReversed(), 'forward').digits, 0));
	return {solutions, byFinish: new Map('finish' in goal ? [[goal.finish[0], solutions]] : [])};
}

/** A total that is `known` already is not worked out again. */
export function countSolutions(winning: Winning, known?: bigint): Count {
	const {solutions, byFinish} = addUp(winning, known);
	const isLonePeg = pegsAllowed(winning.puzzle.goal) === 1;
	return {status: 'counted', solutions, ...(isLonePeg && {byFinish})};
}

/** The number of solutions behind every winning position, as plain data. */
export type SolutionTable = {readonly winningSet: WinningSet; readonly counts: readonly Lists[]};

/** How many solutions go on from a position, which must be one that the start can reach. */
export type SolutionsBehind = (position: Position) => bigint;

/** Counts back from the goal, level by level. */
export function tabulate(winning: Winning): SolutionTable {
	const {sweep, levels} = winning;
	const counts: Lists[] = [];
	const keep = ({digits}: Counts): void => void counts.unshift(digits);
	if (levels.length > 0) keep(waysThrough(sweep, levels.toReversed(), 'forward', keep));
	return {winningSet: winningSetOf(winning), counts};
}

export const solutionsBehind =
	({winningSet, counts}: SolutionTable): SolutionsBehind =>
	position => {
		const place = locate(winningSet, position);
		return place ? countAt(counts[place.depth], place.index) : 0n;
	};

/**
 * The chance that play by uniformly random legal jumps reaches the goal. Nothing is sampled: a
 * position's chance is the mean of those one jump on, and outside the winning set there is none.
 */
export function chanceToWin({puzzle, sweep, levels}: Winning): number {
	if (levels.length === 0) return 0;
	let depth = Math.max(0, puzzle.start.length - pegsAllowed(puzzle.goal));
	let chances: Float64Array = sweep.arena.allocate(Float64Array, levels[depth].size).fill(1);
	while (depth-- > 0) {
		const [sums] = sweep.sumOver(levels[depth], 'forward', levels[depth + 1], [chances]);
		const descriptions = sweep.describe(levels[depth]);
		for (let index = 0; index < sums.length; index++) sums[index] /= optionsIn(descriptions[index]);
		sweep.arena.free(chances, descriptions);
		chances = sums;
	}
	return chances[0];
}
