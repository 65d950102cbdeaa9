import type {Arena} from '../../arena.js';

/** A double is exact up to 2^53, and fewer than 2^15 links lead to one position. */
const limbBits = 38;
const base = 2 ** limbBits;

/** Counts as `width` digits each in that base, the lowest first. A count's digits share a cache line. */
export type Counts = {readonly width: number; readonly limbs: Float64Array};

export function countAt({width, limbs}: Counts, index: number): bigint {
	let count = BigInt(limbs[index * width + width - 1]);
	for (let place = width - 2; place >= 0; place--) {
		count = (count << BigInt(limbBits)) + BigInt(limbs[index * width + place]);
	}
	return count;
}

/** An exact count for each position of a level, in as many limbs as the largest needs. */
export class Tally {
	counts: Counts;

	/** `width` must be that of the tally whose counts will be added to this one. */
	constructor(
		private readonly arena: Arena,
		private readonly size: number,
		width = 1,
	) {
		this.counts = {width, limbs: arena.allocate(Float64Array, size * width)};
	}

	raiseZerosToOne(): void {
		const {width, limbs} = this.counts;
		for (let index = 0; index < this.size; index++) {
			if (limbs[index * width] === 0 && countAt(this.counts, index) === 0n)
				limbs[index * width] = 1;
		}
	}

	/** For each of `count` links, adds the other tally's count at `from` to this one's at `to`. */
	add(other: Tally, count: number, from: Int32Array, to: Int32Array): void {
		const {width, limbs} = this.counts;
		const source = other.counts.limbs;
		for (let place = 0; place < width; place++) {
			for (let link = 0; link < count; link++) {
				limbs[to[link] * width + place] += source[from[link] * width + place];
			}
		}
	}

	/** Brings every limb back under the base. Call it once the level's sums are complete. */
	carry(): void {
		const {width, limbs} = this.counts;
		let overflows = false;
		for (let at = 0; at < limbs.length; at++) {
			if (limbs[at] < base) continue;
			if ((at + 1) % width === 0) overflows = true;
			else {
				const carried = Math.floor(limbs[at] / base);
				limbs[at] -= carried * base;
				limbs[at + 1] += carried;
			}
		}
		if (!overflows) return;
		this.widen();
		this.carry();
	}

	/** The sum of all counts, or of those at which `only` is set. */
	total(only?: Uint8Array): bigint {
		const {width, limbs} = this.counts;
		let total = 0n;
		for (let place = width - 1; place >= 0; place--) {
			total <<= BigInt(limbBits);
			let part = 0;
			for (let index = 0; index < this.size; index++) {
				if (!only || only[index]) part += limbs[index * width + place];
				if (part < 2 ** 52) continue;
				total += BigInt(part);
				part = 0;
			}
			total += BigInt(part);
		}
		return total;
	}

	free(): void {
		this.arena.free(this.counts.limbs);
	}

	private widen(): void {
		const {width, limbs} = this.counts;
		const wider = this.arena.allocate(Float64Array, this.size * (width + 1));
		for (let at = 0; at < limbs.length; at++) wider[at + Math.floor(at / width)] = limbs[at];
		this.free();
		this.counts = {width: width + 1, limbs: wider};
	}
}
