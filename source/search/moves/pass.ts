import {Arena} from '../arena.js';
import type {Resumable} from '../turns.js';
import type {Ground} from './ground.js';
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
	private readonly arena: Arena;
	/** By peg count: the levels still to come, and the rows of those that are done. */
	private readonly coming: Level[] = [];
	private readonly done: Int32Array[] = [];
	/** No move from so few pegs can meet the goal. */
	private readonly lastPegs: number;
	/** The best row that meets the goal, until its line is traced. */
	private arrival: Int32Array | undefined;
	private keptAll = true;

	constructor(
		private readonly ground: Ground,
		private bound: number,
		private readonly width: number,
	) {
		const {goal} = ground.puzzle;
		this.arena = new Arena(ground.budget);
		this.lastPegs = 'finish' in goal ? goal.finish.length : 1;
	}

	/** Tells the range what it finds and proves. Yields the positions that each level made. */
	*run(): Resumable<void> {
		const {puzzle, range, images} = this.ground;
		const {board, start} = puzzle;
		try {
			for (let pegs = start.length; pegs > this.lastPegs; pegs--) {
				this.bound = Math.min(this.bound, range.most - 1);
				if (this.bound < range.least) return;
				const rows =
					pegs === start.length
						? images.leastOf(rowOf(board, start, 0), 0).slice()
						: this.coming[pegs]?.close();
				if (!rows) continue;
				const before = this.ground.positions;
				this.done[pegs] = this.arena.resized(rows, this.survivors(rows, pegs).length);
				this.ground.mover.expand(this.done[pegs], pegs, this.bound, this);
				this.offerArrival();
				yield this.ground.positions - before;
			}
			if (this.keptAll) range.ruleOut(Math.min(this.bound, range.most - 1));
		} finally {
			this.arena.freeAll();
		}
	}

	/** Moves the rows that are worth expanding to the front, and returns them. */
	private survivors(rows: Int32Array, pegs: number): Int32Array {
		const {sieve} = this.ground;
		const size = rows.length / sieve.regions.rowWords;
		sieve.turnTo(pegs, Math.min(size, 4 * this.width));
		const contenders = this.best(rows, contendersPerPlace * this.width, quickLanes);
		sieve.learnFrom(contenders, this.bound);
		if (contenders.length <= this.width * sieve.regions.rowWords)
			return sieve.keep(contenders, this.bound);
		return this.best(contenders, this.width);
	}

	/** Moves the rows of least estimate to the front, and returns so many of them. */
	private best(all: Int32Array, count: number, lanes?: number): Int32Array {
		const {sieve} = this.ground;
		const {rowWords} = sieve.regions;
		if (all.length <= count * rowWords) return all;
		const estimates = this.arena.allocate(Int32Array, all.length / rowWords);
		const rows = sieve.keep(all, this.bound, lanes, estimates);
		const size = rows.length / rowWords;
		this.arena.free(estimates);
		if (size <= count) return rows;
		this.keptAll = false;
		const sorted = estimates.slice(0, size).sort();
		const highest = sorted[count - 1];
		let ties = count - sorted.indexOf(highest);
		for (let index = 0, end = 0; index < size; index++) {
			if (estimates[index] > highest || (estimates[index] === highest && ties-- <= 0)) continue;
			for (let word = 0; word < rowWords; word++) rows[end++] = rows[index * rowWords + word];
		}
		return rows.subarray(0, count * rowWords);
	}

	/** Files the results of a batch of moves, which lie on the scales. */
	receive(count: number, pegCounts: Uint8Array): void {
		const {mover, images, sieve} = this.ground;
		const {rowWords, probeWords} = sieve.regions;
		const {probes, kept} = sieve.scales;
		for (let probe = 0; probe < count; probe++) kept[probe] = probe;
		const left = sieve.scales.sift(count, this.bound, quickLanes);
		for (let index = 0; index < left; index++) {
			const pegs = pegCounts[kept[index]];
			const row = images.leastOf(probes, kept[index] * probeWords);
			if (mover.meetsGoal(row, pegs)) this.arrive(row);
			else if (pegs > this.lastPegs) (this.coming[pegs] ??= new Level(this.arena, rowWords)).add(row, 0);
		}
		this.ground.meter(count);
	}

	private arrive(row: Int32Array): void {
		const moves = row[0] & movesMask;
		if (moves > this.bound) return;
		this.arrival = row.slice();
		this.bound = moves - 1;
	}

	private offerArrival(): void {
		const {arrival, ground, done} = this;
		if (!arrival) return;
		ground.range.offer(lineTo(ground, done, arrival));
		this.arrival = undefined;
	}
}
