import type {Arena} from '../arena.js';
import {movesMask} from './rows.js';

const firstSlotBits = 6;
const mostLoad = 0.7;
/** Rows are filed so many at a time, so that their slots can be fetched from memory together. */
const queueLength = 64;
const wordsBetweenChecks = 2 ** 18;

/** The positions of one peg count, each once, with the fewest moves that have led to it. */
export class Level {
	/** A hash table of whole rows. A slot is free while it counts no moves. */
	private slots: Int32Array;
	private slotBits = firstSlotBits;
	private size = 0;
	private readonly queue: Int32Array;
	private queued = 0;
	/** For each row of the queue, the first slot to try, and a copy of it that only warms the cache. */
	private readonly homes = new Int32Array(queueLength);
	private readonly fetched = new Int32Array(queueLength);

	constructor(
		private readonly arena: Arena,
		private readonly words: number,
	) {
		this.slots = arena.allocate(Int32Array, words << firstSlotBits);
		this.queue = new Int32Array(queueLength * words);
	}

	add(row: Int32Array): void {
		const {queue, words} = this;
		const at = this.queued++ * words;
		for (let word = 0; word < words; word++) queue[at + word] = row[word];
		if (this.queued === queueLength) this.fileQueue();
	}

	/** The rows, end to end and in no order. The caller must then let go of the level. */
	close(): Int32Array {
		this.fileQueue();
		const {slots, words} = this;
		let end = 0;
		for (let slot = 0; slot < slots.length; slot += words) {
			if (slot % wordsBetweenChecks === 0) this.arena.budget.checkLimits();
			if (slots[slot] === 0) continue;
			for (let word = 0; word < words; word++) slots[end++] = slots[slot + word];
		}
		this.slots = this.arena.resized(slots, end);
		return this.slots;
	}

	private fileQueue(): void {
		while (this.size + this.queued > mostLoad * 2 ** this.slotBits) this.grow();
		const {slots, queue, queued, homes, fetched, words} = this;
		for (let row = 0; row < queued; row++) homes[row] = this.homeOf(queue, row * words);
		for (let row = 0; row < queued; row++) fetched[row] = slots[homes[row]];
		for (let row = 0; row < queued; row++) this.file(queue, row * words, homes[row]);
		this.queued = 0;
	}

	private homeOf(rows: Int32Array, at: number): number {
		let hash = Math.imul(rows[at] >>> 8, 0x9e3779b1);
		for (let word = 1; word < this.words; word++) {
			hash = Math.imul(hash ^ (hash >>> 15) ^ rows[at + word], 0x85ebca6b);
		}
		return (hash >>> (32 - this.slotBits)) * this.words;
	}

	private file(rows: Int32Array, at: number, home: number): void {
		const {slots, words} = this;
		let slot = home;
		while (slots[slot] !== 0) {
			let difference = (slots[slot] ^ rows[at]) & ~movesMask;
			for (let word = 1; word < words; word++) difference |= slots[slot + word] ^ rows[at + word];
			if (difference === 0) {
				// The two first words differ only in their counts of moves.
				slots[slot] = Math.min(slots[slot], rows[at]);
				return;
			}
			slot += words;
			if (slot === slots.length) slot = 0;
		}
		for (let word = 0; word < words; word++) slots[slot + word] = rows[at + word];
		this.size++;
	}

	private grow(): void {
		const {slots: old, words, arena} = this;
		this.slots = arena.allocate(Int32Array, 2 * old.length);
		this.slotBits++;
		this.size = 0;
		for (let slot = 0; slot < old.length; slot += words) {
			if (slot % wordsBetweenChecks === 0) arena.budget.checkLimits();
			if (old[slot] !== 0) this.file(old, slot, this.homeOf(old, slot));
		}
		arena.free(old);
	}
}
