import type {Packing} from './packing.js';

export function popCount(word: number): number {
	const pairs = word - ((word >>> 1) & 0x55_55_55_55);
	const nibbles = (pairs & 0x33_33_33_33) + ((pairs >>> 2) & 0x33_33_33_33);
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f_0f_0f_0f, 0x01_01_01_01) >>> 24;
}

/** More than a low part and its dropped holes can have. */
const pegCounts = 32;

/**
 * Numbers the one-word keys that have a given count of pegs, in ascending order and with few
 * gaps. A key is split in two. Its high part picks a range, and its low part is ranked among
 * those that would bring the pegs to that count. The English board's widest level then takes
 * 9 MB as a bit set, where a bit for every key would take 64 MB.
 */
export class Ranking {
	readonly lowBits: number;
	/** For each high part, its share in the byte of the dropped holes. That picks a table below. */
	readonly tableOf: Uint8Array;
	/** By table and low part: its rank among those with as many pegs, the dropped holes included. */
	readonly lowRanks: Uint16Array;
	/** The other way round: each table's low parts, in groups by their pegs. */
	readonly lows: Uint16Array;
	private readonly groupStarts: Int32Array;
	private readonly offsetsByPegs = new Map<number, Int32Array>();

	constructor(packing: Packing) {
		const keyBits = packing.keptHoles.length;
		const tables = 2 ** packing.droppedHoles.length;
		const lowBits = Math.max(1, Math.ceil(keyBits / 2) - 2);
		const lowFlips = packing.flipsOf(0, lowBits, 0);
		const groupOf = (entry: number): number => {
			const table = entry >> lowBits;
			const low = entry - (table << lowBits);
			return table * pegCounts + popCount(low) + popCount(table ^ lowFlips[low]);
		};
		this.lowBits = lowBits;
		this.tableOf = packing.flipsOf(lowBits, keyBits, packing.droppedBase);
		this.lowRanks = new Uint16Array(tables << lowBits);
		this.lows = new Uint16Array(tables << lowBits);

		const starts = new Int32Array(tables * pegCounts + 1);
		for (let entry = 0; entry < this.lows.length; entry++)
			this.lowRanks[entry] = starts[groupOf(entry) + 1]++;
		for (let group = 1; group < starts.length; group++) starts[group] += starts[group - 1];
		for (let entry = 0; entry < this.lows.length; entry++) {
			this.lows[starts[groupOf(entry)] + this.lowRanks[entry]] = entry % (1 << lowBits);
		}
		this.groupStarts = starts;
	}

	/** Where in `lows` the low parts begin that complete a high part to `pegs`. */
	groupStart(high: number, pegs: number): number {
		const missing = Math.max(0, Math.min(pegs - popCount(high), pegCounts));
		return this.groupStarts[this.tableOf[high] * pegCounts + missing];
	}

	/** The first rank of each high part, each on a word boundary, and then the number of ranks. */
	offsetsFor(pegs: number): Int32Array {
		const known = this.offsetsByPegs.get(pegs);
		if (known) return known;
		const offsets = new Int32Array(this.tableOf.length + 1);
		this.offsetsByPegs.set(pegs, offsets);
		for (let high = 0; high < this.tableOf.length; high++) {
			const count = this.groupStart(high, pegs + 1) - this.groupStart(high, pegs);
			offsets[high + 1] = offsets[high] + ((count + 31) & ~31);
		}
		return offsets;
	}
}
