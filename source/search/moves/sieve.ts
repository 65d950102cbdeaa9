import {holesOf} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {bytesToList} from '../bounds/conceivable-moves.js';
import {movesNeeded, oneMove, WeightFinder, workToStart} from '../bounds/move-weights.js';
import type {Region} from '../bounds/regions.js';
import type {Arena} from '../arena.js';
import {FullRegions} from './full-regions.js';
import {bitOf, hasBit, movesMask} from './rows.js';
import {batchSize, Scales} from './scales.js';
import type {MoveShortcuts} from './shortcuts.js';
import {Weightings} from './weightings.js';

/** Rows looked at for each linear programme. */
const sampleSize = 64;
/** Of the weightings that refute one position, a lean towards the others picks one that refutes many. */
const lean = 0.3;

/**
 * Drops the rows whose estimate is above a bound, by regions and by weightings, and learns new
 * weightings from the rows that get through. The rows must not meet the goal.
 */
export class Sieve {
	readonly regions: FullRegions;
	readonly scales: Scales;
	private readonly weightings: Weightings;
	private readonly weighed: readonly Region[];
	private finder: WeightFinder | undefined;
	private readonly featureBits: number[];
	/** The work that the finder may have done by now. */
	private allowance: number;

	constructor(
		private readonly arena: Arena,
		private readonly puzzle: Puzzle,
		private readonly shortcuts: MoveShortcuts,
	) {
		this.regions = new FullRegions(arena, puzzle);
		const {regions, spared, probeWords} = this.regions;
		// The goal could fill a smaller region. And a corner is a hole, which has its weight already.
		const weighed = regions.filter(({length}) => length > spared + 1);
		this.featureBits = [
			...holesOf(puzzle.board).map(bitOf),
			...weighed.map(region => this.regions.bitOf(regions.indexOf(region))),
		];
		this.scales = new Scales(arena, probeWords, this.featureBits, shortcuts.kernel);
		this.weightings = new Weightings(this.scales);
		this.weighed = weighed;
		this.allowance = -workToStart(this.featureBits.length);
	}

	/** Chooses the weightings for a level. A small one is not worth loading many. */
	turnTo(pegs: number, size: number): void {
		this.weightings.turnTo(pegs, 32 + size / 4);
	}

	/** Moves the rows that get through to the front, and returns them. Notes their estimates if asked. */
	keep(rows: Int32Array, bound: number, lanes?: number, estimatesKept?: Int32Array): Int32Array {
		const {rowWords} = this.regions;
		const {kept, estimates} = this.scales;
		let count = 0;
		for (let first = 0; first < rows.length; first += batchSize * rowWords) {
			const left = this.sift(rows.subarray(first, first + batchSize * rowWords), bound, lanes);
			for (let index = 0; index < left; index++, count++) {
				const at = first + kept[index] * rowWords;
				for (let word = 0; word < rowWords; word++) rows[count * rowWords + word] = rows[at + word];
				if (estimatesKept) estimatesKept[count] = estimates[kept[index]];
			}
		}
		return rows.subarray(0, count * rowWords);
	}

	/** Learns as much as so many rows are worth. They come in no order, so any stretch is a sample. */
	learnFrom(rows: Int32Array, bound: number): void {
		const {scales} = this;
		const {rowWords} = this.regions;
		if (rows.length === 0 || scales.capacity === 0) return;
		this.allowance += (this.shortcuts.effort * rows.length) / rowWords;
		const step = sampleSize * rowWords;
		for (
			let first = 0;
			first < rows.length && (this.finder?.work ?? 0) < this.allowance;
			first += step
		) {
			const left = this.sift(rows.subarray(first, first + step), bound);
			if (left > 0) this.learnOne([...scales.kept.subarray(0, left)], bound);
		}
	}

	/** Learns for the first of these probes, and keeps the weighting if it refutes any of them. */
	private learnOne(probes: readonly number[], bound: number): void {
		const samples = probes.map(probe => this.featuresOf(probe));
		const mean = (feature: number): number =>
			samples.reduce((sum, sample) => sum + sample[feature], 0) / samples.length;
		this.finder ??= this.newFinder();
		const weighting = this.finder.bestFor(
			samples[0].map((share, feature) => share + lean * (mean(feature) - share)),
		);
		if (!weighting) return;
		const isRefuted = (probe: number, index: number): boolean => {
			const made = this.scales.probes[probe * this.regions.probeWords] & movesMask;
			return made + movesNeeded(weighting, samples[index]) > bound;
		};
		if (probes.some(isRefuted)) this.weightings.add(weighting);
	}

	private newFinder(): WeightFinder {
		const {arena, puzzle, weighed, shortcuts} = this;
		const listed = Math.min(shortcuts.movesListed, arena.budget.freeBytes / 4 / bytesToList);
		arena.reserve(Math.ceil(listed * bytesToList) + 8 * this.featureBits.length ** 2);
		return new WeightFinder(puzzle, weighed, listed, () => arena.budget.checkLimits());
	}

	private featuresOf(probe: number): number[] {
		const at = probe * this.regions.probeWords;
		return this.featureBits.map(bit => Number(hasBit(this.scales.probes, at, bit)));
	}

	/** Puts up to a batch of rows on the scales, and counts those that are left in `scales.kept`. */
	private sift(rows: Int32Array, bound: number, lanes?: number): number {
		const {regions, scales} = this;
		const {rowWords, probeWords} = regions;
		const {probes, kept, estimates} = scales;
		this.arena.budget.checkLimits();
		let count = 0;
		for (let probe = 0; probe * rowWords < rows.length; probe++) {
			const at = probe * probeWords;
			for (let word = 0; word < rowWords; word++) probes[at + word] = rows[probe * rowWords + word];
			const owed = Math.max(1, regions.mark(probes, at));
			estimates[probe] = ((probes[at] & movesMask) + owed) * oneMove;
			if (estimates[probe] <= bound * oneMove) kept[count++] = probe;
		}
		return scales.sift(count, bound, lanes);
	}
}
