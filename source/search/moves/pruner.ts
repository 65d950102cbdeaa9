import {holesOf} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import {oneMove} from '../bounds/move-weights.js';
import type {Region} from '../bounds/regions.js';
import {FullRegions} from './full-regions.js';
import {bitOf, movesMask} from './rows.js';
import {batchSize, WeightTable} from './weight-table.js';

/**
 * Drops the rows that cannot reach the goal within a bound, by regions and by the weightings in
 * its table. Rows that are kept move to the front of their array. None may meet the goal already.
 */
export class Pruner {
	readonly regions: FullRegions;
	/** The regions that weightings give a weight. */
	readonly weighed: readonly Region[];
	readonly table: WeightTable;

	constructor(
		private readonly arena: Arena,
		puzzle: Puzzle,
		useKernel: boolean,
	) {
		this.regions = new FullRegions(arena, puzzle);
		const {regions, spared, probeWords} = this.regions;
		// The goal could fill a smaller region. And a corner is a hole, which has its weight already.
		this.weighed = regions.filter(({length}) => length > spared + 1);
		const featureBits = [
			...holesOf(puzzle.board).map(bitOf),
			...this.weighed.map(region => this.regions.bitOf(regions.indexOf(region))),
		];
		this.table = new WeightTable(arena, probeWords, featureBits, useKernel);
	}

	/** The rows that the first `lanes` weightings do not refute. Notes their estimates if asked. */
	keep(rows: Int32Array, bound: number, lanes?: number, noted?: Int32Array): Int32Array {
		const {rowWords} = this.regions;
		const {kept, estimates} = this.table;
		let count = 0;
		for (let first = 0; first < rows.length; first += batchSize * rowWords) {
			const left = this.weigh(rows.subarray(first, first + batchSize * rowWords), bound, lanes);
			for (let index = 0; index < left; index++, count++) {
				const at = first + kept[index] * rowWords;
				for (let word = 0; word < rowWords; word++) rows[count * rowWords + word] = rows[at + word];
				if (noted) noted[count] = estimates[kept[index]];
			}
		}
		return rows.subarray(0, count * rowWords);
	}

	/** The same, but at most `room` rows: those of least estimate. Says whether all had room. */
	keepBest(
		all: Int32Array,
		bound: number,
		room: number,
		lanes?: number,
	): {rows: Int32Array; keptAll: boolean} {
		const {rowWords} = this.regions;
		if (all.length <= room * rowWords) return {rows: this.keep(all, bound, lanes), keptAll: true};
		return this.arena.budget.scoped(() => {
			this.arena.budget.reserve((8 * all.length) / rowWords);
			const estimates = new Int32Array(all.length / rowWords);
			const rows = this.keep(all, bound, lanes, estimates);
			const size = rows.length / rowWords;
			if (size <= room) return {rows, keptAll: true};
			const sorted = estimates.slice(0, size).sort();
			const highest = sorted[room - 1];
			let ties = room - sorted.indexOf(highest);
			for (let index = 0, end = 0; index < size; index++) {
				if (estimates[index] > highest || (estimates[index] === highest && ties-- <= 0)) continue;
				for (let word = 0; word < rowWords; word++) rows[end++] = rows[index * rowWords + word];
			}
			return {rows: rows.subarray(0, room * rowWords), keptAll: false};
		});
	}

	/** Makes up to a batch of rows the table's probes, and counts those left in `table.kept`. */
	weigh(rows: Int32Array, bound: number, lanes?: number): number {
		const {regions, table} = this;
		const {rowWords, probeWords} = regions;
		const {probes, kept, estimates} = table;
		this.arena.budget.checkLimits();
		let count = 0;
		for (let probe = 0; probe * rowWords < rows.length; probe++) {
			const at = probe * probeWords;
			for (let word = 0; word < rowWords; word++) probes[at + word] = rows[probe * rowWords + word];
			const moves = (probes[at] & movesMask) + Math.max(1, regions.mark(probes, at));
			estimates[probe] = moves * oneMove;
			if (moves <= bound) kept[count++] = probe;
		}
		return table.sift(count, bound, lanes);
	}
}
