// Which potentials a pruner has: finding new ones, and keeping those that refute the most.
import type {Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import {bytesToList} from '../bounds/conceivable-moves.js';
import {
	movesNeeded,
	PotentialFinder,
	workToStart,
	type Potential,
} from '../bounds/move-potentials.js';
import type {MovePruner} from './pruner.js';
import type {MoveShortcuts} from './context.js';
import type {FeatureVector, WeightTable} from './weight-table.js';

/** The share of the table that a level begins with. The rest is for what it learns. */
const carriedShare = 0.75;

/** Both rankings in one, taken by turns, with nothing twice. */
function interleaved<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
	const ranks = Array.from({length: Math.max(a.length, b.length)}, (_, rank) => [a[rank], b[rank]]);
	return [...new Set(ranks.flat())].filter(item => item !== undefined);
}

/** Decides which of the potentials learned are in the table: those that have refuted most. */
class PotentialRanking {
	/** For each peg count, the potentials that have served there, the best first. */
	private readonly ranked = new Map<number, Potential[]>();
	private pegs = 0;

	constructor(private readonly table: WeightTable) {}

	/** Loads up to `most`, from the last level and from earlier iterations through this one. */
	turnTo(pegs: number, most: number): void {
		const {table, ranked} = this;
		const {loaded, hits, capacity} = table;
		const latest = [...loaded.keys()].sort((a, b) => hits[b] - hits[a]).map(lane => loaded[lane]);
		const served = new Set([...latest, ...(ranked.get(this.pegs) ?? [])]);
		ranked.set(this.pegs, [...served].slice(0, capacity));
		const chosen = interleaved(latest, ranked.get(pegs) ?? []);
		table.loadAll(chosen.slice(0, Math.min(most, carriedShare * capacity)));
		this.pegs = pegs;
	}

	/** When the table is full, it takes the place of the least useful. */
	add(potential: Potential): void {
		const {loaded, hits, capacity} = this.table;
		const isFull = loaded.length === capacity;
		this.table.load(isFull ? hits.lastIndexOf(Math.min(...hits)) : loaded.length, potential);
	}
}

/** States looked at for each linear programme. */
const sampleSize = 64;
/** Many potentials refute one position. A lean towards its sample picks one that refutes others too. */
const lean = 0.3;

/** Teaches a pruner new potentials, from the states that it fails to refute. */
export class Learner {
	private readonly ranking: PotentialRanking;
	/** Made late, since a small puzzle is over before it would pay. */
	private finder: PotentialFinder | undefined;
	/** The work that the finder may yet do. Each state met adds to it. */
	private allowance: number;

	constructor(
		private readonly arena: Arena,
		private readonly puzzle: Puzzle,
		private readonly pruner: MovePruner,
		private readonly shortcuts: MoveShortcuts,
	) {
		this.ranking = new PotentialRanking(pruner.table);
		this.allowance = -workToStart(pruner.table.featureBits.length);
	}

	/** Loads the potentials for a level of so many states. A small one is not worth loading many. */
	turnTo(pegs: number, size: number): void {
		this.ranking.turnTo(pegs, 32 + size / 4);
	}

	/** Learns as much as so many states are worth. They come in no order, so any stretch is a sample. */
	learnFrom(states: Int32Array, bound: number): void {
		const {table, regions} = this.pruner;
		if (states.length === 0 || table.capacity === 0) return;
		this.allowance += (this.shortcuts.effort * states.length) / regions.stateWords;
		const step = sampleSize * regions.stateWords;
		for (let first = 0; first < states.length && this.allowance > 0; first += step) {
			const left = this.pruner.weigh(states.subarray(first, first + step), bound);
			const sample = Array.from(table.kept.subarray(0, left), vector => table.read(vector));
			if (left > 0) this.learnOne(sample, bound);
		}
	}

	/** Learns for the first of the sample, and keeps the potential if it refutes any of them. */
	private learnOne(sample: readonly FeatureVector[], bound: number): void {
		const mean = (feature: number): number =>
			sample.reduce((sum, {features}) => sum + features[feature], 0) / sample.length;
		const aim = sample[0].features.map((has, feature) => has + lean * (mean(feature) - has));
		const finder = (this.finder ??= this.newFinder());
		const before = finder.work;
		const potential = finder.bestFor(aim);
		this.allowance -= finder.work - before;
		if (!potential) return;
		if (sample.some(({moves, features}) => moves + movesNeeded(potential, features) > bound)) {
			this.ranking.add(potential);
		}
	}

	private newFinder(): PotentialFinder {
		const {arena, puzzle, pruner, shortcuts} = this;
		const listed = Math.min(shortcuts.movesListed, arena.budget.freeBytes / 4 / bytesToList);
		arena.reserve(Math.ceil(listed * bytesToList) + 8 * pruner.table.featureBits.length ** 2);
		return new PotentialFinder(puzzle, pruner.weighed, listed, () => arena.budget.checkLimits());
	}
}
