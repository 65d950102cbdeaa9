import type {RowPacking} from './row-packing.js';

/** Offers wait for a sifting until there are this many for each place. */
const offersPerPlace = 4;
/** Scores further than this above the best are ranked alike. */
const scoreRange = 1 << 12;
const noCutoff = 2 ** 30 - 1;

/** An offer is three words. */
export const offerWords = 3;
export const scoreWord = 0;
export const parentWord = 1;
export const jumpWord = 2;

const slotsFor = (offers: number): number => 1 << (33 - Math.clz32(offers));

/**
 * Keeps the `width` best distinct children of a level. A child is only a parent and a jump here:
 * most are dropped, and those are never built.
 */
export class Shortlist {
	/** After `sift`, the first `count` of these are the chosen, the best first. */
	offers: Int32Array;
	count = 0;
	/** An offer must score less than this to have a chance. */
	cutoff = noCutoff;
	/** Whether any child has been refused for want of room. */
	overflowed = false;
	private spare: Int32Array;
	private readonly order: Int32Array;
	private readonly slots: Int32Array;
	private readonly ranks = new Int32Array(scoreRange + 1);
	private parents: Int32Array = new Int32Array(0);

	constructor(
		private readonly packing: RowPacking,
		private readonly width: number,
	) {
		this.order = new Int32Array(offersPerPlace * width);
		this.offers = new Int32Array(this.order.length * offerWords);
		this.spare = new Int32Array(this.offers.length);
		this.slots = new Int32Array(slotsFor(width));
	}

	static bytesFor(width: number): number {
		return 4 * (offersPerPlace * width * (2 * offerWords + 1) + slotsFor(width) + scoreRange);
	}

	/** Starts afresh, for the children of these rows. */
	open(parents: Int32Array): void {
		this.parents = parents;
		this.count = 0;
		this.cutoff = noCutoff;
	}

	/** Lower scores are better. */
	offer(score: number, parent: number, jump: number): void {
		if (score >= this.cutoff) return;
		const at = this.count++ * offerWords;
		this.offers[at + scoreWord] = score;
		this.offers[at + parentWord] = parent;
		this.offers[at + jumpWord] = jump;
		if (this.count === this.order.length) this.sift();
	}

	sift(): void {
		this.sortByScore();
		const {offers, spare: chosen, order, slots, parents, count, width} = this;
		const {flips, stride, pegWords} = this.packing;
		const mask = slotsFor(Math.min(count, width)) - 1;
		slots.fill(-1, 0, mask + 1);
		let kept = 0;
		for (let rank = 0; rank < count && kept < width; rank++) {
			const at = order[rank];
			const row = offers[at + parentWord] * stride;
			const flip = offers[at + jumpWord] * stride;
			let slot = (parents[row + pegWords] ^ flips[flip + pegWords]) & mask;
			while (slots[slot] >= 0 && !this.isChosenAt(slots[slot], row, flip)) {
				slot = (slot + 1) & mask;
			}
			if (slots[slot] >= 0) continue;
			const place = kept++ * offerWords;
			slots[slot] = place;
			for (let word = 0; word < offerWords; word++) chosen[place + word] = offers[at + word];
		}
		this.offers = chosen;
		this.spare = offers;
		this.count = kept;
		if (kept < width) return;
		this.cutoff = chosen[(kept - 1) * offerWords + scoreWord];
		this.overflowed = true;
	}

	private isChosenAt(place: number, row: number, flip: number): boolean {
		const {spare: chosen, parents} = this;
		const {flips, stride, pegWords} = this.packing;
		const otherRow = chosen[place + parentWord] * stride;
		const otherFlip = chosen[place + jumpWord] * stride;
		for (let word = 0; word < pegWords; word++) {
			const pegs = parents[row + word] ^ flips[flip + word];
			if (pegs !== (parents[otherRow + word] ^ flips[otherFlip + word])) return false;
		}
		return true;
	}

	/** A counting sort, into `order`. */
	private sortByScore(): void {
		const {offers, order, ranks} = this;
		const end = this.count * offerWords;
		let least = noCutoff;
		let most = -noCutoff;
		for (let at = 0; at < end; at += offerWords) {
			least = Math.min(least, offers[at + scoreWord]);
			most = Math.max(most, offers[at + scoreWord]);
		}
		const last = Math.max(0, Math.min(most - least, scoreRange - 1));
		ranks.fill(0, 0, last + 2);
		for (let at = 0; at < end; at += offerWords) {
			ranks[Math.min(offers[at + scoreWord] - least, last) + 1]++;
		}
		for (let score = 0; score < last; score++) ranks[score + 1] += ranks[score];
		for (let at = 0; at < end; at += offerWords) {
			order[ranks[Math.min(offers[at + scoreWord] - least, last)]++] = at;
		}
	}
}
