import type {Arena} from '../arena.js';
import {loadKernel, type Kernel} from './kernel/load.js';
import type {Collector, Index} from './level.js';
import type {Packing} from './packing.js';
import {Ranking} from './ranking.js';

type BitsKernel = Kernel<
	{
		add(count: number, lowBits: number): void;
		countBits(words: number, before: number): number;
		find(count: number, lowBits: number, before: number): void;
		keepSet(count: number, lowBits: number): number;
	},
	'keys' | 'offsets' | 'tableOf' | 'lowRanks' | 'bits'
>;

const pageBytes = 2 ** 16;
/** How many keys the kernel takes at once; more than any batch of children on a board this small. */
const keysAtOnce = 2 ** 18;

function* chunksOf(keys: Int32Array): Generator<Int32Array> {
	for (let at = 0; at < keys.length; at += keysAtOnce) yield keys.subarray(at, at + keysAtOnce);
}

/**
 * A bit for every possible position of one level at a time, for one-word keys. Keys come out in
 * order, which keeps the next level's cache misses close together.
 */
export class RankedBits implements Collector, Index {
	private readonly kernel = loadKernel('bits') as BitsKernel;
	private readonly ranking: Ranking;
	private pegs = 0;
	private offsets: Int32Array = new Int32Array();
	private bits = new Int32Array();
	private keys = new Int32Array();

	constructor(
		private readonly arena: Arena,
		packing: Packing,
	) {
		this.ranking = new Ranking(packing);
	}

	/** Starts on an empty level. */
	collecting(pegs: number): Collector {
		this.reset(pegs, 1);
		return this;
	}

	/** Since a level's keys are in order, a key's index is the number of bits set before its own. */
	indexing(pegs: number, keys: Int32Array): Index {
		this.reset(pegs, 2);
		for (const chunk of chunksOf(keys)) this.add(chunk, chunk.length);
		this.kernel.countBits(this.bits.length, this.before);
		return this;
	}

	add(keys: Int32Array, count: number): void {
		this.keys.set(keys.subarray(0, count));
		this.kernel.add(count, this.ranking.lowBits);
	}

	all(): Int32Array {
		const {bits, offsets, ranking, pegs} = this;
		const {lowBits, lows} = ranking;
		const keys = this.arena.allocate(Int32Array, this.kernel.countBits(bits.length, 0));
		for (let high = 0, count = 0; count < keys.length; high++) {
			const toLow = ranking.groupStart(high, pegs) - offsets[high];
			for (let rank = offsets[high], end = offsets[high + 1]; rank < end; rank += 32) {
				for (let word = bits[rank >> 5]; word !== 0; word &= word - 1) {
					keys[count++] = (high << lowBits) | lows[toLow + rank + 31 - Math.clz32(word & -word)];
				}
			}
		}
		return keys;
	}

	among(candidates: Int32Array): Int32Array {
		const most = Math.min(candidates.length, this.kernel.countBits(this.bits.length, 0));
		const kept = this.arena.allocate(Int32Array, most);
		let length = 0;
		for (const chunk of chunksOf(candidates)) {
			this.keys.set(chunk);
			const count = this.kernel.keepSet(chunk.length, this.ranking.lowBits);
			kept.set(this.keys.subarray(0, count), length);
			length += count;
		}
		return this.arena.resized(kept, length);
	}

	find(keys: Int32Array, count: number, found: Int32Array): void {
		this.keys.set(keys.subarray(0, count));
		this.kernel.find(count, this.ranking.lowBits, this.before);
		found.set(this.keys.subarray(0, count));
	}

	/** The memory cannot shrink; it serves the next level. */
	free(): void {}

	/** An index keeps its counts right after the bits. */
	private get before(): number {
		return this.bits.byteOffset + this.bits.byteLength;
	}

	private reset(pegs: number, arrays: number): void {
		const {kernel, ranking} = this;
		this.pegs = pegs;
		this.offsets = ranking.offsetsFor(pegs);
		const words = this.offsets[this.offsets.length - 1] / 32;
		const missing = kernel.bits.value + 4 * words * arrays - kernel.memory.buffer.byteLength;
		if (missing > 0) {
			this.arena.reserve(missing);
			kernel.memory.grow(Math.ceil(missing / pageBytes));
		}
		// Growing moves the memory out from under earlier views.
		const {buffer} = kernel.memory;
		new Int32Array(buffer, kernel.offsets.value).set(this.offsets);
		new Uint8Array(buffer, kernel.tableOf.value).set(ranking.tableOf);
		new Uint16Array(buffer, kernel.lowRanks.value).set(ranking.lowRanks);
		this.keys = new Int32Array(buffer, kernel.keys.value, keysAtOnce);
		this.bits = new Int32Array(buffer, kernel.bits.value, words).fill(0);
	}
}
