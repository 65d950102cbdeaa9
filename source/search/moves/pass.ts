import {Arena} from '../arena.js';
import type {Resumable} from '../turns.js';
import type {PassContext} from './context.js';
import {Level} from './level.js';
import {lineTo} from './line.js';
import type {Receiver} from './mover.js';
import {movesMask, rowOf} from './rows.js';

/** A new position meets only the best weightings. The rest wait until its duplicates are gone. */
const quickLanes = 64;
/** A narrow pass learns from the best rows of a level: so many for each that it can keep. */
const contendersPerPlace = 3;

/**
 * One search for a line of at most `bound` moves: forwards, a peg count at a time, by whole moves.
 * It keeps the best `width` positions of each level. If that was all of them, it is a proof.
 */
export class Pass implements Receiver {
	/** Whether every position that it dropped was refuted. */
	keptAll = true;
	/** Made so far. */
	positions = 0;
	private readonly arena: Arena;
	/** By peg count: the levels still to come, and the rows of those that are done. */
	private readonly coming: Array<Level | undefined> = [];
	private readonly done: Int32Array[] = [];
	/** No move from so few pegs can meet the goal. */
	private readonly lastPegs: number;
	/** The best row that meets the goal, until its line is traced. */
	private arrival: Int32Array | undefined;

	constructor(
		private readonly context: PassContext,
		private bound: number,
		private readonly width: number,
	) {
		const {goal} = context.puzzle;
		this.arena = new Arena(context.budget);
		this.lastPegs = 'finish' in goal ? goal.finish.length : 1;
	}

	/** Tells the range what it finds and proves. Yields the positions that each level made. */
	*run(): Resumable<void> {
		const {puzzle, range, mover} = this.context;
		try {
			for (let pegs = puzzle.start.length; pegs > this.lastPegs; pegs--) {
				// Other searches may have narrowed the range meanwhile.
				this.bound = Math.min(this.bound, range.most - 1);
				if (this.bound < range.least) return;
				if (!this.settle(pegs)) continue;
				const before = this.positions;
				mover.expand(this.done[pegs], pegs, this.bound, this);
				if (this.arrival) range.offer(lineTo(this.context, this.done, this.arrival));
				this.arrival = undefined;
				yield this.positions - before;
			}
			if (this.keptAll) range.ruleOut(Math.min(this.bound, range.most - 1));
		} finally {
			this.arena.freeAll();
		}
	}

	/** Files the results of a batch of moves, which are the weight table's probes. */
	receive(count: number, pegCounts: Uint8Array): void {
		const {mover, images, pruner} = this.context;
		const {rowWords, probeWords} = pruner.regions;
		const {probes, kept} = pruner.table;
		for (let probe = 0; probe < count; probe++) kept[probe] = probe;
		const left = pruner.table.sift(count, this.bound, quickLanes);
		for (let index = 0; index < left; index++) {
			const pegs = pegCounts[kept[index]];
			const row = images.leastOf(probes, kept[index] * probeWords);
			if (mover.meetsGoal(row, pegs)) {
				this.arrive(row);
			} else if (pegs > this.lastPegs) {
				this.coming[pegs] ??= new Level(this.arena, rowWords);
				this.coming[pegs].add(row);
			}
		}
		this.positions += count;
		this.context.meter(count);
	}

	/** Trades a level for its rows that are worth expanding, unless no move has led to it. */
	private settle(pegs: number): boolean {
		const {board, start} = this.context.puzzle;
		const rows = pegs === start.length ? rowOf(board, start, 0) : this.coming[pegs]?.close();
		this.coming[pegs] = undefined;
		if (rows) this.done[pegs] = this.arena.resized(rows, this.prune(rows, pegs).length);
		return rows !== undefined;
	}

	/** Moves the rows that are worth expanding to the front, and returns them. */
	private prune(all: Int32Array, pegs: number): Int32Array {
		const {pruner, learner} = this.context;
		const size = all.length / pruner.regions.rowWords;
		const room = contendersPerPlace * this.width;
		learner.turnTo(pegs, Math.min(size, room));
		const contenders = size > room ? this.best(all, room, quickLanes) : all;
		learner.learnFrom(contenders, this.bound);
		return this.best(contenders, this.width);
	}

	private best(all: Int32Array, room: number, lanes?: number): Int32Array {
		const {rows, keptAll} = this.context.pruner.keepBest(all, this.bound, room, lanes);
		this.keptAll &&= keptAll;
		return rows;
	}

	private arrive(row: Int32Array): void {
		const moves = row[0] & movesMask;
		if (moves > this.bound) return;
		this.arrival = row.slice();
		this.bound = moves - 1;
	}
}
