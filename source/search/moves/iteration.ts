import {Arena} from '../arena.js';
import type {Resumable} from '../turns.js';
import type {IterationContext} from './context.js';
import {MoveLevel} from './level.js';
import {lineTo} from './line.js';
import type {Receiver} from './move-generator.js';
import {movesMask, stateOf} from './states.js';

/** A new position meets only the best potentials. The rest wait until its duplicates are gone. */
const quickLanes = 64;
/** A narrow iteration learns from the best states of a level: so many for each that it can keep. */
const contendersPerPlace = 3;

/**
 * One iteration of a breadth-first heuristic search, for a line of at most `bound` moves: forwards,
 * a peg count at a time, by whole moves. It keeps the best `width` positions of each level.
 * If that was all of them, it is a proof.
 */
export class Iteration implements Receiver {
	/** Whether every position that it dropped was refuted. */
	keptAll = true;
	/** Made so far. */
	positions = 0;
	private readonly arena: Arena;
	/** By peg count: the levels still to come, and the states of those that are done. */
	private readonly coming: Array<MoveLevel | undefined> = [];
	private readonly done: Int32Array[] = [];
	/** No move from so few pegs can meet the goal. */
	private readonly lastPegs: number;
	/** The best state that meets the goal, until its line is traced. */
	private arrival: Int32Array | undefined;

	constructor(
		private readonly context: IterationContext,
		private bound: number,
		private readonly width: number,
	) {
		const {goal} = context.puzzle;
		this.arena = new Arena(context.budget);
		this.lastPegs = 'finish' in goal ? goal.finish.length : 1;
	}

	/** Tells the range what it finds and proves. Yields the positions that each level made. */
	*run(): Resumable<void> {
		const {puzzle, range, generator} = this.context;
		try {
			for (let pegs = puzzle.start.length; pegs > this.lastPegs; pegs--) {
				// Other searches may have narrowed the range meanwhile.
				this.bound = Math.min(this.bound, range.most - 1);
				if (this.bound < range.least) return;
				if (!this.settle(pegs)) continue;
				const before = this.positions;
				generator.expand(this.done[pegs], pegs, this.bound, this);
				if (this.arrival) range.offer(lineTo(this.context, this.done, this.arrival));
				this.arrival = undefined;
				yield this.positions - before;
			}
			if (this.keptAll) range.ruleOut(Math.min(this.bound, range.most - 1));
		} finally {
			this.arena.freeAll();
		}
	}

	/** Files the results of a batch of moves, which are the weight table's vectors. */
	receive(count: number, pegCounts: Uint8Array): void {
		const {generator, canonical, pruner} = this.context;
		const {stateWords, vectorWords} = pruner.regions;
		const {vectors, kept} = pruner.table;
		for (let vector = 0; vector < count; vector++) kept[vector] = vector;
		const left = pruner.table.prune(count, this.bound, quickLanes);
		for (let index = 0; index < left; index++) {
			const pegs = pegCounts[kept[index]];
			const state = canonical.of(vectors, kept[index] * vectorWords);
			if (generator.meetsGoal(state, pegs)) {
				this.arrive(state);
			} else if (pegs > this.lastPegs) {
				this.coming[pegs] ??= new MoveLevel(this.arena, stateWords);
				this.coming[pegs].add(state);
			}
		}
		this.positions += count;
		this.context.meter(count);
	}

	/** Trades a level for its states that are worth expanding, unless no move has led to it. */
	private settle(pegs: number): boolean {
		const {board, start} = this.context.puzzle;
		const states = pegs === start.length ? stateOf(board, start, 0) : this.coming[pegs]?.close();
		this.coming[pegs] = undefined;
		if (states) this.done[pegs] = this.arena.resized(states, this.prune(states, pegs).length);
		return states !== undefined;
	}

	/** Moves the states that are worth expanding to the front, and returns them. */
	private prune(all: Int32Array, pegs: number): Int32Array {
		const {pruner, learner} = this.context;
		const size = all.length / pruner.regions.stateWords;
		const room = contendersPerPlace * this.width;
		learner.turnTo(pegs, Math.min(size, room));
		const contenders = size > room ? this.best(all, room, quickLanes) : all;
		learner.learnFrom(contenders, this.bound);
		return this.best(contenders, this.width);
	}

	private best(all: Int32Array, room: number, lanes?: number): Int32Array {
		const {states, keptAll} = this.context.pruner.keepBest(all, this.bound, room, lanes);
		this.keptAll &&= keptAll;
		return states;
	}

	private arrive(state: Int32Array): void {
		const moves = state[0] & movesMask;
		if (moves > this.bound) return;
		this.arrival = state.slice();
		this.bound = moves - 1;
	}
}

// Iterative deepening closes the range from below, and narrow iterations from above.

const firstWidth = 64;
const widening = 3;
/** A narrow iteration aims at most this far above the least. With more to spare, it strays. */
const mostToSpare = 2;
/** Roughly how many times as long an exhaustive iteration is as the one before. */
const growth = 12;

/** Rules out one count of moves after another with exhaustive iterations, until a count has a line. */
export function* raiseLowerBound(context: IterationContext): Resumable<void> {
	const {range} = context;
	while (!range.isClosed) {
		const iteration = new Iteration(context, range.least, Infinity);
		yield* iteration.run();
		// The next is paid for in advance, since it is needless if another search finds its line first.
		yield iteration.positions * growth;
	}
}

/** Looks for a shorter line with narrow iterations, ever wider. */
export function* lowerUpperBound(context: IterationContext): Resumable<void> {
	const {range} = context;
	let width = firstWidth;
	while (!range.isClosed) {
		const {least, most} = range;
		const iteration = new Iteration(context, Math.min(most - 1, least + mostToSpare), width);
		yield* iteration.run();
		if (!iteration.keptAll && range.most === most) width *= widening;
	}
}
