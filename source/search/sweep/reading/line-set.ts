import type {Arena} from '../../arena.js';
import {seededRandom} from '../../random.js';

const firstCapacity = 16;

/**
 * Lines of one length, each a list of jumps by their indexes, in consecutive groups. No two lines
 * of a group make the same jumps equally often. A hash finds the candidates, and then the jumps
 * themselves are compared, so the set is never wrong.
 */
export class LineSet {
	size = 0;
	/** The lines, one after another. */
	jumps: Uint16Array;
	private hashes: Int32Array;
	/** Each holds 1 + the index of a line. One that holds a line of an earlier group is free. */
	private slots: Int32Array;
	private groupStart = 0;
	/** A line's hash is the sum of these, and so does not depend on its order. */
	private readonly jumpHashes: Int32Array;
	/** All zeros between comparisons. */
	private readonly balance: Int32Array;

	/** The jumps are numbered from 0 to below `kinds`. */
	constructor(
		private readonly arena: Arena,
		readonly length: number,
		kinds: number,
	) {
		const random = seededRandom(kinds);
		this.jumpHashes = Int32Array.from({length: kinds}, () => random(2 ** 32));
		this.balance = new Int32Array(kinds);
		this.jumps = arena.allocate(Uint16Array, firstCapacity * length);
		this.hashes = arena.allocate(Int32Array, firstCapacity);
		this.slots = arena.allocate(Int32Array, firstCapacity);
	}

	/** From now on, lines are not compared with those added so far. */
	startGroup(): void {
		this.groupStart = this.size;
	}

	/** Adds a copy of the line, unless the group has its jumps in some order already. */
	add(line: Uint16Array): void {
		const {jumpHashes, length} = this;
		let hash = 0;
		for (let at = 0; at < length; at++) hash = (hash + jumpHashes[line[at]]) | 0;
		const slot = this.slotOf(line, hash);
		if (this.slots[slot] > this.groupStart) return;
		if (this.size === this.hashes.length) this.growLines();
		const {jumps, size} = this;
		for (let at = 0; at < length; at++) jumps[size * length + at] = line[at];
		this.hashes[size] = hash;
		this.slots[slot] = ++this.size;
		if (2 * (this.size - this.groupStart) > this.slots.length) this.growSlots();
	}

	/** A view, which holds until the next line is added. */
	at(index: number): Uint16Array {
		return this.jumps.subarray(index * this.length, (index + 1) * this.length);
	}

	free(): void {
		this.arena.free(this.jumps, this.hashes, this.slots);
	}

	/** The slot of the line with the same jumps, or else the free one where this line belongs. */
	private slotOf(line: Uint16Array, hash: number): number {
		const {slots, hashes, groupStart} = this;
		const mask = slots.length - 1;
		for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
			const index = slots[slot] - 1;
			if (index < groupStart || (hashes[index] === hash && this.isReordering(line, index)))
				return slot;
		}
	}

	private isReordering(line: Uint16Array, index: number): boolean {
		const {balance, jumps, length} = this;
		for (let at = 0; at < length; at++) {
			balance[line[at]]++;
			balance[jumps[index * length + at]]--;
		}
		// The lines are equally long, so if they differ, this one has some jump more often.
		let differs = 0;
		for (let at = 0; at < length; at++) differs |= balance[line[at]];
		if (differs !== 0) balance.fill(0);
		return differs === 0;
	}

	private growLines(): void {
		const {arena, jumps, hashes} = this;
		this.hashes = arena.resized(hashes, 2 * hashes.length);
		this.jumps = arena.allocate(Uint16Array, 2 * jumps.length);
		this.jumps.set(jumps);
		arena.free(jumps);
	}

	private growSlots(): void {
		this.arena.free(this.slots);
		this.slots = this.arena.allocate(Int32Array, 2 * this.slots.length);
		for (let index = this.groupStart; index < this.size; index++)
			this.slots[this.slotOf(this.at(index), this.hashes[index])] = index + 1;
	}
}
