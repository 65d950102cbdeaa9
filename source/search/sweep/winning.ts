// The winning set. Two sweeps, from the start and from the targets, meet in the middle. From there
// their levels are narrowed outwards, to the positions that lie on a solution.
import type {Board} from '../../rules/board.js';
import {complement, samePosition, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {keeps, symmetriesKeeping, type Symmetry} from '../../rules/symmetry.js';
import {targetPegs, targetsOf} from '../bounds/targets.js';
import type {Budget} from '../budget.js';
import {finish, type Resumable} from '../turns.js';
import {BlockSweep} from './blocks/block-sweep.js';
import {splitOf, type BlockLookUp} from './blocks/blocks.js';
import {loadBlockKernel} from './blocks/workspace.js';
import {PlainSweep, type PlainLookUp} from './plain-sweep.js';
import {Pruner, type Way} from './pruner.js';
import {allShortcuts, type Level, type Sweep, type SweepOptions} from './sweep.js';

export type LookUp = BlockLookUp | PlainLookUp;
export type AnySweep = Sweep<Level, LookUp>;

/**
 * The positions that lie on a solution, by the number of jumps made; no levels when there is no
 * solution. Those with no jump to another of them are exactly those that meet the goal.
 */
export type Winning = {
	readonly puzzle: Puzzle;
	readonly sweep: AnySweep;
	readonly levels: readonly Level[];
	/** The puzzle is its own dual: the levels from the end are the complements of those from the start. */
	readonly isMirrored?: boolean;
};

/** Where the sweep from the start met the sweep from the targets. */
type Meeting = {
	/** What the start reaches, from the start's own level up to the one before the middle. */
	readonly before: readonly Level[];
	/** The positions that the start reaches and that reach a target. Empty when there is no solution. */
	readonly middle: Level;
	/** What reaches a target, from the level after the middle on; `mirrored` if that is known by symmetry. */
	readonly after: readonly Level[] | 'mirrored';
};

const last = (levels: readonly Level[]): Level => levels[levels.length - 1];

/** In blocks, where the board and the host allow it. */
export function openSweep(
	board: Board,
	group: readonly Symmetry[],
	budget: Budget,
	options?: SweepOptions,
): AnySweep {
	const {symmetry, blocks, innerHoles} = options?.shortcuts ?? allShortcuts;
	const symmetries = symmetry ? group : group.slice(0, 1);
	const split = blocks && splitOf(board, symmetries, innerHoles);
	const kernel = split && loadBlockKernel();
	return split && kernel
		? new BlockSweep(split, kernel, board, symmetries, budget, options)
		: new PlainSweep(board, symmetries, budget, options);
}

/** A sweep that merges positions only by symmetries that keep the goal. */
export function sweepFor(
	{board, start, goal}: Puzzle,
	budget: Budget,
	options?: SweepOptions,
): AnySweep {
	// With no exact finish, keeping the start too lets the count tell the finishing holes apart.
	const symmetries = symmetriesKeeping(board, goal).filter(
		symmetry => 'finish' in goal || keeps(symmetry, start),
	);
	return openSweep(board, symmetries, budget, options);
}

/** The puzzle is its own dual, and the symmetries in use hold for both ends. */
const isSelfDual = ({board, start, goal}: Puzzle, {symmetries}: Sweep): boolean =>
	'finish' in goal &&
	samePosition(goal.finish, complement(board, start)) &&
	symmetries.every(symmetry => keeps(symmetry, start));

/** The growth of a smaller level says little about the later ones. */
const tellingSize = 50_000;

/**
 * A low estimate of the positions in the levels still to come, until the sides have so many in all.
 * Each side grows ever more slowly, and stops growing half way through the game's `jumps`.
 */
function positionsToCome(
	sides: ReadonlyArray<readonly Level[]>,
	levelCount: number,
	jumps: number,
): number {
	if (sides.some(levels => levels.length < 2 || last(levels).size < tellingSize)) return 0;
	const fronts = sides.map(levels => {
		const {size} = last(levels);
		const rate = size / levels[levels.length - 2].size;
		const slowing = Math.max(rate, 2) ** (1 / Math.max(1, jumps / 2 - levels.length + 1));
		return {size, rate, slowing};
	});
	let total = 0;
	for (let made = sides.flat().length; made < levelCount; made++) {
		const [front] = fronts.sort((a, b) => a.size - b.size);
		front.rate /= front.slowing;
		front.size *= front.rate;
		total += front.size;
	}
	return total;
}

/**
 * Sweeps from both ends, always on from the smaller frontier, until the frontiers meet or one dies out.
 * Without a list of targets it sweeps from the start alone. Yields the cost of each step first.
 */
function* meet(
	sweep: Sweep,
	puzzle: Puzzle,
	targets: readonly Position[] | undefined,
): Resumable<Meeting> {
	const jumps = puzzle.start.length - targetPegs(puzzle);
	const pruner = targets && new Pruner(sweep, puzzle.start, targets);
	const forward = [sweep.levelOf(puzzle.start.length, [puzzle.start])];
	const backward = targets ? [sweep.levelOf(targetPegs(puzzle), targets)] : [];
	const sides = {forward, backward};
	const isMirrored = sweep.shortcuts.dual && isSelfDual(puzzle, sweep);
	sweep.positions += 1 + (backward[0]?.classes ?? 0);

	function* extend(way: Way): Resumable<void> {
		const frontier = last(sides[way]);
		yield sweep.costOf(frontier);
		sides[way].push(sweep.next(frontier, way, pruner?.boundsAfter(frontier, way)));
		const moving = backward.length > 1 ? [forward, backward] : [forward];
		sweep.expect(positionsToCome(moving, isMirrored ? jumps / 2 : jumps, jumps));
	}

	// No target is in the start's position class.
	if (targets?.length === 0) return {before: [], middle: backward[0], after: []};

	if (jumps <= 0 || !targets) {
		while (forward.length <= jumps && last(forward).size > 0) yield* extend('forward');
		const isMet = targets?.some(target => samePosition(target, puzzle.start)) ?? true;
		const middle = isMet ? last(forward) : sweep.levelOf(0, []);
		return {before: forward.slice(0, -1), middle, after: []};
	}

	if (isMirrored) {
		while (2 * forward.length <= jumps) yield* extend('forward');
		// A position can be won exactly when its complement can be reached.
		const frontier = last(forward);
		yield sweep.costOf(frontier);
		const middle = sweep.narrow(frontier, frontier, jumps % 2 === 0 ? 'complement' : 'across');
		return {before: forward.slice(0, -1), middle, after: 'mirrored'};
	}

	for (;;) {
		const goesForward = !sweep.shortcuts.dual || last(forward).classes <= last(backward).classes;
		const way = goesForward ? 'forward' : 'backward';
		if (forward.length + backward.length > jumps) {
			const [far] = (goesForward ? backward : forward).splice(-1);
			yield sweep.costOf(last(sides[way]));
			const middle = sweep.narrow(far, last(sides[way]), way);
			return {before: forward, middle, after: backward.toReversed()};
		}
		yield* extend(way);
		if (last(sides[way]).size === 0) return {before: [], middle: last(sides[way]), after: []};
	}
}

/** Narrows each of the levels in turn to what one step leads to from the one before. */
export function narrowed(sweep: Sweep, from: Level, way: Way, levels: readonly Level[]): Level[] {
	let frontier = from;
	return levels.map(level => (frontier = sweep.narrow(level, frontier, way)));
}

/** Mirrored levels are left out. Only `countSolutions` can do without them. */
export function* findUnmirrored(
	sweep: AnySweep,
	puzzle: Puzzle,
	targets = targetsOf(puzzle),
): Resumable<Winning> {
	const {before, middle, after} = yield* meet(sweep, puzzle, targets);
	if (middle.size === 0) return {puzzle, sweep, levels: []};
	const isMirrored = after === 'mirrored';
	sweep.task = 'Keeping the positions that can win';
	const levels = [
		...narrowed(sweep, middle, 'backward', before.toReversed()).toReversed(),
		middle,
		...(isMirrored ? [] : narrowed(sweep, middle, 'forward', after)),
	];
	// Past "at most N", a solution goes on until no jump is left.
	while ('maxPegs' in puzzle.goal && last(levels).size > 0)
		levels.push(sweep.next(last(levels), 'forward'));
	return {puzzle, sweep, levels: levels.filter(level => level.size > 0), isMirrored};
}

/** The sweep's symmetries must map the `targets` to one another. They are the goal's, unless given. */
export function* findWinning(
	sweep: AnySweep,
	puzzle: Puzzle,
	targets?: Position[],
): Resumable<Winning> {
	const winning = yield* findUnmirrored(sweep, puzzle, targets);
	const {levels, isMirrored} = winning;
	if (!isMirrored) return winning;
	const missing = puzzle.start.length - targetPegs(puzzle) + 1 - levels.length;
	const mirrored = levels.slice(0, missing).map(level => sweep.next(level, 'complement'));
	return {...winning, levels: [...levels, ...mirrored.toReversed()]};
}

/** Runs the whole sweep at once, reads an answer off it, and closes it. */
export function readWinning<Answer>(
	puzzle: Puzzle,
	budget: Budget,
	read: (winning: Winning) => Answer,
	options?: SweepOptions,
): Answer {
	const sweep = sweepFor(puzzle, budget, options);
	return sweep.closeAfter(() => read(finish(findWinning(sweep, puzzle))));
}
