import type {Arena} from '../arena.js';
import {movesMask} from './rows.js';

const slotsBetweenChecks = 2 ** 18;

/** The positions of one peg count, each once, with the fewest moves that have led to it. */
export class Level {
	private size = 0;
	/** A hash table of whole rows. A slot is free while it counts no moves. */
	private slots: Int32Array;
	private shift = 32 - 6;

	constructor(
		private readonly arena: Arena,
		private readonly words: number,
	) {
		this.slots = arena.allocate(Int32Array, words << 6);
	}

	add(rows: Int32Array, at: number): void {
		const {slots, words} = this;
		const slot = this.slotFor(rows, at);
		if (slots[slot] !== 0) {
			// The two differ only in their counts of moves.
			slots[slot] = Math.min(slots[slot], rows[at]);
			return;
		}
		for (let word = 0; word < words; word++) slots[slot + word] = rows[at + word];
		if (++this.size * words > 0.7 * slots.length) this.grow();
	}

	/** The rows, end to end and in no order. The level cannot be used again. */
	close(): Int32Array {
		const {slots, words} = this;
		let end = 0;
		for (let slot = 0; slot < slots.length; slot += words) {
			if (slot % slotsBetweenChecks === 0) this.arena.budget.checkLimits();
			if (slots[slot] === 0) continue;
			for (let word = 0; word < words; word++) slots[end++] = slots[slot + word];
		}
		return this.arena.resized(slots, end);
	}

	/** Where the row's position is, or else belongs. */
	private slotFor(rows: Int32Array, at: number): number {
		const {slots, words} = this;
		let hash = Math.imul(rows[at] >>> 8, 0x9e3779b1);
		for (let word = 1; word < words; word++) {
			hash = Math.imul(hash ^ (hash >>> 15) ^ rows[at + word], 0x85ebca6b);
		}
		for (let slot = (hash >>> this.shift) * words; ; slot += words) {
			if (slot === slots.length) slot = 0;
			if (slots[slot] === 0) return slot;
			let difference = (slots[slot] ^ rows[at]) & ~movesMask;
			for (let word = 1; word < words; word++) difference |= slots[slot + word] ^ rows[at + word];
			if (difference === 0) return slot;
		}
	}

	private grow(): void {
		const {slots: old, words, arena} = this;
		this.slots = arena.allocate(Int32Array, 2 * old.length);
		this.shift--;
		this.size = 0;
		for (let slot = 0; slot < old.length; slot += words) {
			if (slot % slotsBetweenChecks === 0) arena.budget.checkLimits();
			if (old[slot] !== 0) this.add(old, slot);
		}
		arena.free(old);
	}
}
