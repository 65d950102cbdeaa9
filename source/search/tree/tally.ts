import type {Arena} from '../sweep/arena.js';

/** A double is exact up to 2^53, and fewer than 2^15 links lead to one position. */
const limbBits = 38;
const base = 2 ** limbBits;

/** Counts as digits in that base, the lowest first. */
export type Limbs = readonly Float64Array[];

export const countAt = (limbs: Limbs, index: number): bigint =>
	limbs.reduceRight((sum, limb) => (sum << BigInt(limbBits)) + BigInt(limb[index]), 0n);

/** An exact count for each position of a level, in as many limbs as the largest needs. */
export class Tally {
	readonly limbs: Float64Array[] = [];

	constructor(
		private readonly arena: Arena,
		private readonly size: number,
	) {
		this.limb(0);
	}

	raiseZerosToOne(): void {
		const [lowest] = this.limbs;
		for (let index = lowest.indexOf(0); index >= 0; index = lowest.indexOf(0, index + 1)) {
			if (countAt(this.limbs, index) === 0n) lowest[index] = 1;
		}
	}

	/** For each of `count` links, adds the other tally's count at `from` to this one's at `to`. */
	add(other: Tally, count: number, from: Int32Array, to: Int32Array): void {
		for (let place = 0; place < other.limbs.length; place++) {
			const source = other.limbs[place];
			const sums = this.limb(place);
			for (let link = 0; link < count; link++) sums[to[link]] += source[from[link]];
		}
	}

	/** Brings every limb back under the base. Call it once the level's sums are complete. */
	carry(): void {
		for (let place = 0; place < this.limbs.length; place++) {
			const limb = this.limbs[place];
			for (let index = 0; index < limb.length; index++) {
				if (limb[index] < base) continue;
				const carried = Math.floor(limb[index] / base);
				limb[index] -= carried * base;
				this.limb(place + 1)[index] += carried;
			}
		}
	}

	/** The sum of all counts, or of those at which `only` is set. */
	total(only?: Uint8Array): bigint {
		let total = 0n;
		for (const limb of this.limbs.toReversed()) {
			total <<= BigInt(limbBits);
			let part = 0;
			for (let index = 0; index < limb.length; index++) {
				if (!only || only[index]) part += limb[index];
				if (part < 2 ** 52) continue;
				total += BigInt(part);
				part = 0;
			}
			total += BigInt(part);
		}
		return total;
	}

	free(): void {
		this.arena.free(...this.limbs.splice(0));
	}

	private limb(place: number): Float64Array {
		this.limbs[place] ??= this.arena.allocate(Float64Array, this.size);
		return this.limbs[place];
	}
}
