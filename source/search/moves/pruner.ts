// Lower bounds on the moves that a state still needs, and the dropping of those that need too many.
import {holesOf, type Hole} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import {oneMove} from '../bounds/move-potentials.js';
import {regionsToOpen, type Region} from '../bounds/regions.js';
import {bitOf, HoleTable, lowestBit, movesMask, stateWordsFor, wordsWith} from './states.js';
import {batchSize, WeightTable} from './weight-table.js';

const mostRegions = 512;

/**
 * Counts the moves that a position needs for its full regions, and extends its state to a feature
 * vector: the state, and after it a bit for each region that is full.
 */
export class FullRegions {
	readonly regions: readonly Region[];
	readonly stateWords: number;
	readonly vectorWords: number;
	/** Where several pegs may be left anywhere, so many regions may never be opened. */
	readonly spared: number;
	/** The regions that a position leaves open, and the bits after the last region. */
	private readonly open: HoleTable;
	/** For each hole, the regions that it is in. */
	private readonly around: Int32Array;
	/** For each region, those that share a hole with it. */
	private readonly overlapping: Int32Array;
	/** The disjoint regions that `mark` last counted. */
	private readonly counted: Int32Array;

	constructor(arena: Arena, puzzle: Puzzle) {
		const {board, goal} = puzzle;
		const regions = regionsToOpen(puzzle).slice(0, mostRegions);
		const words = Math.ceil(regions.length / 32);
		const padding = [...Array.from({length: 32 * words}).keys()].slice(regions.length);
		const around = holesOf(board).map(hole =>
			[...regions.keys()].filter(index => regions[index].includes(hole)),
		);
		const packed = (sets: readonly number[][]): Int32Array =>
			Int32Array.from(sets.flatMap(set => [...wordsWith(set, words)]));
		this.regions = regions;
		this.stateWords = stateWordsFor(board);
		this.vectorWords = this.stateWords + words;
		this.spared = 'maxPegs' in goal ? goal.maxPegs - 1 : 0;
		this.open = new HoleTable(arena, board, words, (hole, hasPeg) =>
			hasPeg ? padding : [...around[hole], ...padding],
		);
		this.around = packed(around);
		this.overlapping = packed(regions.map(region => region.flatMap(hole => around[hole])));
		this.counted = new Int32Array(words);
	}

	/** Marks the full regions of the state at `at`, and returns the moves that it owes them. */
	mark(vectors: Int32Array, at: number): number {
		const {open, overlapping, counted, stateWords} = this;
		const {words} = open;
		for (let word = 0; word < words; word++) {
			counted[word] = vectors[at + stateWords + word] = ~open.word(word, vectors, at);
		}
		let owed = -this.spared;
		// Greedily, the smallest first: each region that is counted strikes out those it overlaps.
		for (let word = 0; word < words; word++) {
			let chosen = 0;
			for (; counted[word] !== 0; owed++) {
				const bit = lowestBit(counted[word]);
				const first = (32 * word + bit) * words;
				for (let later = word; later < words; later++)
					counted[later] &= ~overlapping[first + later];
				chosen |= 1 << bit;
			}
			counted[word] = chosen;
		}
		return owed;
	}

	/** Whether a move from this hole pays for a region that `mark` last counted. */
	paysFrom(hole: Hole): boolean {
		const {around, counted} = this;
		let shared = 0;
		for (let word = 0; word < counted.length; word++) {
			shared |= counted[word] & around[hole * counted.length + word];
		}
		return shared !== 0;
	}

	/** The bits of a vector that a move from this hole may clear. The other regions stay full. */
	bitsAround(hole: Hole): number[] {
		return this.regions.flatMap((region, index) =>
			region.includes(hole) ? [this.bitOf(index)] : [],
		);
	}

	bitOf(region: number): number {
		return 32 * this.stateWords + region;
	}
}

/**
 * Drops the states that cannot reach the goal within a bound, by regions and by the potentials in
 * its table. States that are kept move to the front of their array. None may meet the goal already.
 */
export class MovePruner {
	readonly regions: FullRegions;
	/** The regions that potentials give a weight. */
	readonly weighed: readonly Region[];
	readonly table: WeightTable;

	constructor(
		private readonly arena: Arena,
		puzzle: Puzzle,
		useKernel: boolean,
	) {
		this.regions = new FullRegions(arena, puzzle);
		const {regions, spared, vectorWords} = this.regions;
		// The goal could fill a smaller region. And a corner is a hole, which has its weight already.
		this.weighed = regions.filter(({length}) => length > spared + 1);
		const featureBits = [
			...holesOf(puzzle.board).map(bitOf),
			...this.weighed.map(region => this.regions.bitOf(regions.indexOf(region))),
		];
		this.table = new WeightTable(arena, vectorWords, featureBits, useKernel);
	}

	/** The states that the first `lanes` potentials do not refute. Notes their estimates if asked. */
	keep(states: Int32Array, bound: number, lanes?: number, noted?: Int32Array): Int32Array {
		const {stateWords} = this.regions;
		const {kept, estimates} = this.table;
		let count = 0;
		for (let first = 0; first < states.length; first += batchSize * stateWords) {
			const left = this.weigh(states.subarray(first, first + batchSize * stateWords), bound, lanes);
			for (let index = 0; index < left; index++, count++) {
				const at = first + kept[index] * stateWords;
				for (let word = 0; word < stateWords; word++)
					states[count * stateWords + word] = states[at + word];
				if (noted) noted[count] = estimates[kept[index]];
			}
		}
		return states.subarray(0, count * stateWords);
	}

	/** The same, but at most `room` states: those of least estimate. Says whether all had room. */
	keepBest(
		all: Int32Array,
		bound: number,
		room: number,
		lanes?: number,
	): {states: Int32Array; keptAll: boolean} {
		const {stateWords} = this.regions;
		if (all.length <= room * stateWords)
			return {states: this.keep(all, bound, lanes), keptAll: true};
		return this.arena.budget.scoped(() => {
			this.arena.budget.reserve((8 * all.length) / stateWords);
			const estimates = new Int32Array(all.length / stateWords);
			const states = this.keep(all, bound, lanes, estimates);
			const size = states.length / stateWords;
			if (size <= room) return {states, keptAll: true};
			const sorted = estimates.slice(0, size).sort();
			const highest = sorted[room - 1];
			let ties = room - sorted.indexOf(highest);
			for (let index = 0, end = 0; index < size; index++) {
				if (estimates[index] > highest || (estimates[index] === highest && ties-- <= 0)) continue;
				for (let word = 0; word < stateWords; word++)
					states[end++] = states[index * stateWords + word];
			}
			return {states: states.subarray(0, room * stateWords), keptAll: false};
		});
	}

	/** Makes up to a batch of states the table's vectors, and counts those left in `table.kept`. */
	weigh(states: Int32Array, bound: number, lanes?: number): number {
		const {regions, table} = this;
		const {stateWords, vectorWords} = regions;
		const {vectors, kept, estimates} = table;
		this.arena.budget.checkLimits();
		let count = 0;
		for (let vector = 0; vector * stateWords < states.length; vector++) {
			const at = vector * vectorWords;
			for (let word = 0; word < stateWords; word++)
				vectors[at + word] = states[vector * stateWords + word];
			const moves = (vectors[at] & movesMask) + Math.max(1, regions.mark(vectors, at));
			estimates[vector] = moves * oneMove;
			if (moves <= bound) kept[count++] = vector;
		}
		return table.prune(count, bound, lanes);
	}
}
