import type {Hole} from '../../rules/board.js';
import {pegAt, type RowPacking} from './row-packing.js';
import type {Region} from '../bounds/regions.js';

/** All ones when any bit is set, else 0. */
const anyOf = (bits: number): number => (bits | (~bits + 1)) >> 31;

/**
 * Counts disjoint regions that each still owe a move. Forwards, those are full ones. A dual plays
 * the game backwards with pegs and gaps swapped, so there they are ones not yet filled again.
 */
export class RegionTally {
	/** For each region, the first word that it touches, and its masks in that word and the next. */
	private readonly masks: Int32Array;
	/** The empty holes of the game as it is really played. */
	private readonly gaps: Int32Array;
	/** How a word of real pegs looks in a row: all ones forwards, and none on a dual. */
	private readonly pegBits: number;
	/** The holes of the regions last counted. */
	private readonly taken: Int32Array;

	constructor(
		private readonly packing: RowPacking,
		regions: readonly Region[],
		private readonly isDual: boolean,
	) {
		const masks = regions.flatMap(region => {
			const row = packing.pack(region);
			const word = region[0] >>> 5;
			const span = (region[region.length - 1] >>> 5) - word;
			// Only on a very wide board can a region span three words. The count holds without it.
			return span > 1 ? [] : [word, row[word], span === 0 ? 0 : row[word + 1]];
		});
		this.masks = Int32Array.from(masks);
		this.gaps = new Int32Array(packing.pegWords + 1);
		this.pegBits = isDual ? 0 : -1;
		this.taken = new Int32Array(packing.pegWords + 1);
	}

	owedIn(rows: Int32Array, row: number): number {
		const {gaps, pegBits} = this;
		for (let word = 0; word < gaps.length - 1; word++) gaps[word] = rows[row + word] ^ pegBits;
		return this.count();
	}

	owedAfter(rows: Int32Array, row: number, jump: number): number {
		const {gaps, pegBits} = this;
		const {flips, stride} = this.packing;
		for (let word = 0; word < gaps.length - 1; word++) {
			gaps[word] = rows[row + word] ^ flips[jump * stride + word] ^ pegBits;
		}
		return this.count();
	}

	/** Whether a move that goes on from this hole might yet pay for a region last counted. */
	couldPayFrom(hole: Hole): boolean {
		return this.isDual || pegAt(this.taken, 0, hole) === 1;
	}

	/** Takes regions greedily, which along an edge is also the best way. */
	private count(): number {
		const {masks, gaps, taken, pegBits} = this;
		for (let word = 0; word < taken.length; word++) taken[word] = 0;
		let owed = 0;
		// Branches here would be mispredicted half the time, so the choices are made with masks.
		for (let at = 0; at < masks.length; at += 3) {
			const word = masks[at];
			const low = masks[at + 1];
			const high = masks[at + 2];
			const open = anyOf((gaps[word] & low) | (gaps[word + 1] & high));
			const overlaps = anyOf((taken[word] & low) | (taken[word + 1] & high));
			const owes = (open ^ pegBits) & ~overlaps;
			taken[word] |= low & owes;
			taken[word + 1] |= high & owes;
			owed -= owes;
		}
		return owed;
	}
}
