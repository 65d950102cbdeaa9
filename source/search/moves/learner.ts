import type {Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import {bytesToList} from '../bounds/conceivable-moves.js';
import {movesNeeded, WeightFinder, workToStart} from '../bounds/move-weights.js';
import type {Pruner} from './pruner.js';
import type {MoveShortcuts} from './shortcuts.js';
import {WeightRanking} from './weight-ranking.js';
import type {Probe} from './weight-table.js';

/** Rows looked at for each linear programme. */
const sampleSize = 64;
/** Many weightings refute one position. A lean towards its sample picks one that refutes others too. */
const lean = 0.3;

/** Teaches a pruner new weightings, from the rows that it fails to refute. */
export class Learner {
	private readonly ranking: WeightRanking;
	/** Made late, since a small puzzle is over before it would pay. */
	private finder: WeightFinder | undefined;
	/** The work that the finder may yet do. Each row met adds to it. */
	private allowance: number;

	constructor(
		private readonly arena: Arena,
		private readonly puzzle: Puzzle,
		private readonly pruner: Pruner,
		private readonly shortcuts: MoveShortcuts,
	) {
		this.ranking = new WeightRanking(pruner.table);
		this.allowance = -workToStart(pruner.table.featureBits.length);
	}

	/** Loads the weightings for a level of so many rows. A small one is not worth loading many. */
	turnTo(pegs: number, size: number): void {
		this.ranking.turnTo(pegs, 32 + size / 4);
	}

	/** Learns as much as so many rows are worth. They come in no order, so any stretch is a sample. */
	learnFrom(rows: Int32Array, bound: number): void {
		const {table, regions} = this.pruner;
		if (rows.length === 0 || table.capacity === 0) return;
		this.allowance += (this.shortcuts.effort * rows.length) / regions.rowWords;
		const step = sampleSize * regions.rowWords;
		for (let first = 0; first < rows.length && this.allowance > 0; first += step) {
			const left = this.pruner.weigh(rows.subarray(first, first + step), bound);
			const sample = Array.from(table.kept.subarray(0, left), probe => table.read(probe));
			if (left > 0) this.learnOne(sample, bound);
		}
	}

	/** Learns for the first of the sample, and keeps the weighting if it refutes any of them. */
	private learnOne(sample: readonly Probe[], bound: number): void {
		const mean = (feature: number): number =>
			sample.reduce((sum, {features}) => sum + features[feature], 0) / sample.length;
		const aim = sample[0].features.map((has, feature) => has + lean * (mean(feature) - has));
		const finder = (this.finder ??= this.newFinder());
		const before = finder.work;
		const weighting = finder.bestFor(aim);
		this.allowance -= finder.work - before;
		if (!weighting) return;
		if (sample.some(({moves, features}) => moves + movesNeeded(weighting, features) > bound)) {
			this.ranking.add(weighting);
		}
	}

	private newFinder(): WeightFinder {
		const {arena, puzzle, pruner, shortcuts} = this;
		const listed = Math.min(shortcuts.movesListed, arena.budget.freeBytes / 4 / bytesToList);
		arena.reserve(Math.ceil(listed * bytesToList) + 8 * pruner.table.featureBits.length ** 2);
		return new WeightFinder(puzzle, pruner.weighed, listed, () => arena.budget.checkLimits());
	}
}
