import type {Board, Hole, Jump} from '../../rules/board.js';
import {pegAt} from './packing.js';
import type {Region} from './regions.js';

/**
 * Counts the regions that still owe a move. Forwards, those are the full ones. A dual plays the
 * game backwards with pegs and gaps swapped, so there they are the ones not yet filled again.
 */
export class RegionTally {
	owed = 0;
	/** Holes outside all regions share one more entry, which can never be full. */
	private readonly regionOf: Uint16Array;
	private readonly members: Uint16Array;
	/** The empty holes of each region, in the game as it is really played. */
	private readonly gaps: Int16Array;
	/** What a gap looks like in a row. */
	private readonly gapBit: number;
	/** 1 forwards, -1 on a dual. */
	private readonly sign: number;

	constructor({cells}: Board, regions: readonly Region[], isDual: boolean) {
		this.regionOf = new Uint16Array(cells.length).fill(regions.length);
		regions.forEach((region, index) => {
			for (const hole of region) this.regionOf[hole] = index;
		});
		this.members = Uint16Array.from(regions.flat());
		this.gaps = new Int16Array(regions.length + 1);
		this.gapBit = isDual ? 1 : 0;
		this.sign = isDual ? -1 : 1;
	}

	read(rows: Int32Array, row: number): void {
		const {gaps, members, regionOf, gapBit} = this;
		const regions = gaps.length - 1;
		for (let region = 0; region < regions; region++) gaps[region] = 0;
		gaps[regions] = regionOf.length;
		for (let index = 0; index < members.length; index++) {
			gaps[regionOf[members[index]]] += pegAt(rows, row, members[index]) ^ gapBit ^ 1;
		}
		let full = 0;
		for (let region = 0; region < regions; region++) full += Number(gaps[region] === 0);
		this.owed = this.sign > 0 ? full : regions - full;
	}

	/** Makes a jump when `times` is 1, and takes it back when it is -1. */
	play({from, over, into}: Jump, times: number): void {
		const opened = times * this.sign;
		this.addGaps(from, opened);
		this.addGaps(over, opened);
		this.addGaps(into, -opened);
	}

	/** Whether a move that goes on from this hole might yet pay for a region. */
	couldPayFrom(hole: Hole): boolean {
		return this.sign < 0 || this.gaps[this.regionOf[hole]] === 0;
	}

	private addGaps(hole: Hole, count: number): void {
		const region = this.regionOf[hole];
		const before = this.gaps[region];
		this.gaps[region] = before + count;
		this.owed += this.sign * (Number(before + count === 0) - Number(before === 0));
	}
}
