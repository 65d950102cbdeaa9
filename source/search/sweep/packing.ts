import {holesOf, type Board, type Hole} from '../../rules/board.js';
import {classOf, dependentHoles, signaturesOf} from '../../rules/position-class.js';
import type {Position} from '../../rules/position.js';
import {imageOf, type Symmetry} from '../../rules/symmetry.js';

/** The holes left out of a key are worked out together, as one byte. */
const mostDropped = 8;

/**
 * The holes that are kept, with those that the symmetries exchange side by side, and whole sets of
 * them last. A key's high bits then depend only on the high bits of any of its images. So positions
 * that are close in order have children that are too, and a level is swept mostly within the cache.
 */
function byOrbit(holes: Hole[], symmetries: readonly Symmetry[], dropped: readonly Hole[]): Hole[] {
	const placeOf = (hole: Hole): number => {
		const orbit = symmetries.map(symmetry => symmetry[hole]);
		return Math.min(...orbit) + (orbit.some(each => dropped.includes(each)) ? 0 : holes.length);
	};
	return holes.filter(hole => !dropped.includes(hole)).sort((a, b) => placeOf(a) - placeOf(b));
}

/**
 * Packs the positions of one class into keys of 32-bit words. The class fixes a few holes once
 * the rest are known, so those are left out: the English board's 33 holes take 29 bits. A
 * position's key is the least among the packings of its images, so equivalent positions share it.
 */
export class Packing {
	/** The hole behind each bit of a key. */
	readonly keptHoles: readonly Hole[];
	readonly droppedHoles: readonly Hole[];
	readonly words: number;
	/** The given symmetries that stay within the class. */
	readonly symmetries: readonly Symmetry[];
	/** The dropped holes' byte for an all-zero key. */
	readonly droppedBase: number;
	/** What a peg in each hole flips in that byte. */
	private readonly droppedFlips: readonly number[];
	private readonly bitOf: readonly number[];

	constructor(board: Board, member: Position, symmetries: readonly Symmetry[]) {
		const memberClass = classOf(board, member);
		const dropped = dependentHoles(board).slice(0, mostDropped);
		const asByte = (mask: bigint): number =>
			dropped.reduce((byte, hole, bit) => byte | (Number((mask >> BigInt(hole)) & 1n) << bit), 0);
		this.droppedHoles = dropped;
		this.symmetries = symmetries.filter(
			symmetry => classOf(board, imageOf(symmetry, member)) === memberClass,
		);
		this.keptHoles = byOrbit(holesOf(board), this.symmetries, dropped);
		this.words = Math.max(1, Math.ceil(this.keptHoles.length / 32));
		this.droppedBase = asByte(memberClass);
		this.droppedFlips = signaturesOf(board).map(asByte);
		this.bitOf = holesOf(board).map(hole => this.keptHoles.indexOf(hole));
	}

	/** The holes' bits under each symmetry, one packing after another. */
	imagesOf(holes: readonly Hole[]): Int32Array {
		const {symmetries, words, bitOf} = this;
		const images = new Int32Array(symmetries.length * words);
		for (let index = 0; index < symmetries.length; index++) {
			for (const hole of holes) {
				const bit = bitOf[symmetries[index][hole]];
				if (bit >= 0) images[index * words + (bit >> 5)] ^= 1 << bit;
			}
		}
		return images;
	}

	keyOf(position: Position): Int32Array {
		const {words} = this;
		const images = this.imagesOf(position);
		let least = 0;
		for (let at = words; at < images.length; at += words) {
			let word = 0;
			while (word < words - 1 && images[at + word] === images[least + word]) word++;
			if (images[at + word] < images[least + word]) least = at;
		}
		return images.subarray(least, least + words);
	}

	/** For each value of some bits of a key, the XOR of what their pegs flip, starting from `base`. */
	flipsOf(from: number, to: number, base: number): Uint8Array {
		const flips = new Uint8Array(2 ** (to - from));
		flips[0] = base;
		for (const [bit, hole] of this.keptHoles.slice(from, to).entries()) {
			for (let value = 0; value < 1 << bit; value++) {
				flips[value + (1 << bit)] = flips[value] ^ this.droppedFlips[hole];
			}
		}
		return flips;
	}

	/** The position that stands for the `index`th of the keys. */
	unpack(keys: Int32Array, index: number): Position {
		const kept = this.keptHoles.filter(
			(_, bit) => (keys[index * this.words + (bit >> 5)] >> bit) & 1,
		);
		const byte = kept.reduce((sum, hole) => sum ^ this.droppedFlips[hole], this.droppedBase);
		const dropped = this.droppedHoles.filter((_, bit) => (byte >> bit) & 1);
		return [...kept, ...dropped].sort((a, b) => a - b);
	}
}
