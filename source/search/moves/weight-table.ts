import code from '#embedded/weight-table';
import {oneMove, type Weighting} from '../bounds/move-weights.js';
import type {Arena} from '../arena.js';
import {loadKernel, type Kernel} from '../load-kernel.js';
import {hasBit, movesMask} from './rows.js';

export const batchSize = 2048;
/** Weightings are tried in blocks, and a probe that one block refutes is not shown to the next. */
const blockSize = 16;
/** The kernel has room for no more, nor for a larger batch. */
const mostBlocks = 16;
/** The share of the free memory that the table may take. */
const memoryShare = 1 / 8;

/** A probe in plain numbers: the moves made, and a 1 for each feature that it has. */
export type Probe = {readonly moves: number; readonly features: readonly number[]};

type ArrayName = 'places' | 'hits' | 'kept' | 'estimates' | 'probes' | 'table';
type WeighingKernel = Kernel<
	{weigh(block: number, count: number, words: number, bytes: number, ceiling: number): number},
	ArrayName
>;

/**
 * Weighs a batch of probes under many weightings, by a table with an entry for each value of each
 * byte. A probe's estimate is the moves that it has made and must still make, times `oneMove`.
 */
export class WeightTable {
	readonly probes: Int32Array;
	/** Numbers of probes: before `sift` those to weigh, and after it those not refuted. */
	readonly kept: Int32Array;
	/** For each probe. Weighing only raises it. */
	readonly estimates: Int32Array;
	readonly capacity: number;
	/** The weighting in each lane, and how many probes it was the first to refute. */
	readonly loaded: Weighting[] = [];
	readonly hits: Int32Array;
	/** The bytes of a probe that have weight. */
	private readonly places: Int32Array;
	private readonly table: Int32Array;
	private readonly kernel: WeighingKernel | undefined;

	/** A probe has so many `words`, and a feature in each of `featureBits`. */
	constructor(
		arena: Arena,
		private readonly words: number,
		readonly featureBits: readonly number[],
		useKernel: boolean,
	) {
		const places = [...new Set([0, ...featureBits.map(bit => bit >> 3)])];
		const blockBytes = 4 * blockSize * 256 * places.length;
		const blocks = Math.min(
			mostBlocks,
			Math.floor((memoryShare * arena.budget.freeBytes) / blockBytes),
		);
		arena.reserve(blocks * blockBytes + 4 * batchSize * (words + 2));
		const kernel = useKernel ? (loadKernel(code) as WeighingKernel | undefined) : undefined;
		kernel?.memory.grow(Math.ceil((blocks * blockBytes) / 2 ** 16));
		const array = (name: ArrayName, length: number): Int32Array =>
			kernel
				? new Int32Array(kernel.memory.buffer, kernel[name].value, length)
				: new Int32Array(length);
		this.kernel = kernel;
		this.capacity = blocks * blockSize;
		this.probes = array('probes', batchSize * words);
		this.kept = array('kept', batchSize);
		this.estimates = array('estimates', batchSize);
		this.hits = array('hits', this.capacity);
		this.table = array('table', (blocks * blockBytes) / 4);
		this.places = array('places', places.length);
		this.places.set(places);
	}

	/** Lanes past the last keep what they held, which is as sound as ever. */
	loadAll(weightings: readonly Weighting[]): void {
		for (const [lane, weighting] of weightings.entries()) this.load(lane, weighting);
		this.loaded.length = weightings.length;
	}

	load(lane: number, weighting: Weighting): void {
		const {table, places, featureBits, loaded} = this;
		this.hits[lane] = 0;
		if (loaded[lane] === weighting) return;
		loaded[lane] = weighting;
		const bitWeights = new Int32Array(32 * this.words);
		for (let bit = 0; bit < 8; bit++) bitWeights[bit] = oneMove << bit;
		for (let feature = 0; feature < featureBits.length; feature++) {
			bitWeights[featureBits[feature]] = weighting.weights[feature];
		}
		for (let byte = 0; byte < places.length; byte++) {
			const first = this.entryFor(lane, byte, 0);
			table[first] = byte === 0 ? -weighting.goalWeight : 0;
			for (let value = 1; value < 256; value++) {
				const top = 31 - Math.clz32(value);
				const withoutTop = table[first + (value - (1 << top)) * blockSize];
				table[first + value * blockSize] = withoutTop + bitWeights[8 * places[byte] + top];
			}
		}
	}

	/** Of the first `count` in `kept`, strikes those that need over `bound` moves. Counts the rest. */
	sift(count: number, bound: number, lanes = Infinity): number {
		const {kernel, words, places, loaded} = this;
		const ceiling = bound * oneMove;
		let left = count;
		for (let block = 0; block * blockSize < Math.min(lanes, loaded.length); block++) {
			left = kernel
				? kernel.weigh(block, left, words, places.length, ceiling)
				: this.weigh(block, left, ceiling);
		}
		return left;
	}

	read(probe: number): Probe {
		const {probes, featureBits} = this;
		const at = probe * this.words;
		const features = featureBits.map(bit => Number(hasBit(probes, at, bit)));
		return {moves: probes[at] & movesMask, features};
	}

	/** What the kernel does, a lane at a time. */
	private weigh(block: number, count: number, ceiling: number): number {
		const {kept, estimates, hits} = this;
		let left = 0;
		for (const probe of kept.subarray(0, count)) {
			let isRefuted = false;
			for (let lane = block * blockSize; lane < (block + 1) * blockSize && !isRefuted; lane++) {
				const estimate = this.estimateOf(probe, lane);
				estimates[probe] = Math.max(estimates[probe], estimate);
				isRefuted = estimate > ceiling;
				if (isRefuted) hits[lane]++;
			}
			if (!isRefuted) kept[left++] = probe;
		}
		return left;
	}

	private estimateOf(probe: number, lane: number): number {
		const {probes, places, table, words} = this;
		let estimate = 0;
		for (let byte = 0; byte < places.length; byte++) {
			const value = (probes[probe * words + (places[byte] >> 2)] >>> (8 * places[byte])) & 0xff;
			estimate += table[this.entryFor(lane, byte, value)];
		}
		return estimate;
	}

	private entryFor(lane: number, byte: number, value: number): number {
		const block = Math.floor(lane / blockSize);
		return ((block * this.places.length + byte) * 256 + value) * blockSize + (lane % blockSize);
	}
}
