// A learned estimate of the moves that a position still needs, from the patterns of pegs in it.
import type {Hole} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {Adjacency} from '../beam/adjacency.js';

/**
 * A position, as the pattern of pegs in each patch. A pattern is a number: that of its patch, and
 * below it a bit for each hole. The lowest bit is for the hole in the middle.
 */
export type Patterns = number[];

/**
 * What a pattern looks like, wherever it lies and whichever way round. A hole is settled when it is
 * as the goal wants it: empty, unless it is in a finish of several pegs.
 */
type PatternKind = {
	readonly isSettled: boolean;
	readonly neighbours: number;
	readonly settledNeighbours: number;
};

export const hasPeg = (patterns: Patterns, hole: Hole): boolean => (patterns[hole] & 1) === 1;

const bitCount = (bits: number): number => (bits === 0 ? 0 : (bits & 1) + bitCount(bits >> 1));

/** A board's patches. Each is a hole and its neighbours, and has that hole's number. */
export class Patches {
	readonly mostNeighbours: number;
	readonly kinds: PatternKind[] = [];
	/** For each pattern, its place in `kinds`. */
	readonly kindOf: Uint8Array;
	private readonly noPegs: Patterns;
	/** For each hole in turn, from `firsts`: each patch that it is in, and its bit there. */
	private readonly places: Int32Array;
	private readonly firsts: Int32Array;

	constructor({board, goal}: Puzzle) {
		const patches = new Adjacency(board).neighbours.map((around, hole) => [hole, ...around]);
		const bits = Math.max(...patches.map(({length}) => length));
		const places = patches.map((holes, hole) =>
			holes.flatMap(patch => [patch, 1 << patches[patch].indexOf(hole)]),
		);
		this.mostNeighbours = bits - 1;
		this.noPegs = patches.map((_, patch) => patch << bits);
		this.places = Int32Array.from(places.flat());
		this.firsts = new Int32Array(places.length + 1);
		places.forEach(({length}, hole) => (this.firsts[hole + 1] = this.firsts[hole] + length));
		this.kindOf = new Uint8Array(patches.length << bits);
		// To hold one hole full from the start would only hinder: the last peg can come to it late.
		const wanted = this.patternsOf('finish' in goal && goal.finish.length > 1 ? goal.finish : []);
		for (const [patch, {length}] of patches.entries()) this.addKinds(wanted[patch], length - 1);
	}

	patternsOf(position: Position): Patterns {
		const patterns = this.noPegs.slice();
		for (const hole of position) this.flip(patterns, hole);
		return patterns;
	}

	/** Fills an empty hole, or empties a full one. */
	flip(patterns: Patterns, hole: Hole): void {
		const {places, firsts} = this;
		for (let at = firsts[hole], end = firsts[hole + 1]; at < end; at += 2) {
			patterns[places[at]] ^= places[at + 1];
		}
	}

	/** What a flip would add to the sum of the patterns' weights. */
	weighFlip(patterns: Patterns, hole: Hole, weights: Int32Array): number {
		const {places, firsts} = this;
		let change = 0;
		for (let at = firsts[hole], end = firsts[hole + 1]; at < end; at += 2) {
			const pattern = patterns[places[at]];
			change += weights[pattern ^ places[at + 1]] - weights[pattern];
		}
		return change;
	}

	/** Sorts the patterns of one patch into kinds, by how they differ from the goal's. */
	private addKinds(wanted: number, neighbours: number): void {
		const {kinds, kindOf} = this;
		if (!kinds.some(kind => kind.neighbours === neighbours)) {
			for (let settledNeighbours = 0; settledNeighbours <= neighbours; settledNeighbours++) {
				for (const isSettled of [true, false])
					kinds.push({isSettled, neighbours, settledNeighbours});
			}
		}
		const first = kinds.findIndex(kind => kind.neighbours === neighbours);
		for (let unsettled = 0; unsettled < 2 << neighbours; unsettled++) {
			const settledNeighbours = neighbours - bitCount(unsettled >> 1);
			kindOf[wanted ^ unsettled] = first + 2 * settledNeighbours + (unsettled & 1);
		}
	}
}

/** The beam counts in whole numbers, which are quicker, and this is one move to it. */
export const wholeMove = 1024;
/** A shared weight learns more slowly than a pattern's own, since many patches teach it at once. */
const sharedRate = 0.1;
// In the first guess, an unsettled hole costs this, and more for each side that is exposed.
const unsettledCost = 1.6;
/** For a side at the edge of the board. One beside a settled hole costs 1. */
const edgeCost = 0.7;

/**
 * Learns how many moves a position still needs, as a weight for each pattern: an n-tuple network.
 * A weight is the sum of a first guess, what was learned of that very pattern, and what was
 * learned of all patterns of its kind.
 */
export class Estimate {
	private readonly own: Float64Array;
	private readonly shared: Float64Array;
	private guesses: Float64Array;
	/** How many patches of each kind the example in hand has. */
	private readonly counts: Int32Array;

	constructor(private readonly patches: Patches) {
		this.own = new Float64Array(patches.kindOf.length);
		this.shared = new Float64Array(patches.kinds.length);
		this.guesses = new Float64Array(patches.kinds.length);
		this.counts = new Int32Array(patches.kinds.length);
	}

	/** The greater the caution, the dearer an exposed side. */
	guess(caution: number): void {
		const {kinds, mostNeighbours} = this.patches;
		const costOf = ({neighbours, settledNeighbours}: PatternKind): number =>
			(unsettledCost + caution * (settledNeighbours + edgeCost * (mostNeighbours - neighbours))) /
			mostNeighbours;
		this.guesses = Float64Array.from(kinds, kind => (kind.isSettled ? 0 : costOf(kind)));
	}

	/** For each pattern, in parts of a `wholeMove`. */
	weights(): Int32Array {
		const {own, shared, guesses} = this;
		const {kindOf} = this.patches;
		const weights = new Int32Array(own.length);
		for (let pattern = 0; pattern < own.length; pattern++) {
			const kind = kindOf[pattern];
			weights[pattern] = Math.round(wholeMove * (guesses[kind] + own[pattern] + shared[kind]));
		}
		return weights;
	}

	/** Corrects the weights of a position until they sum to so many moves: normalised least mean squares. */
	learn(patterns: Patterns, moves: number): void {
		const {own, shared, guesses, counts} = this;
		const {kindOf} = this.patches;
		counts.fill(0);
		let error = moves;
		for (const pattern of patterns) {
			error -= own[pattern];
			counts[kindOf[pattern]]++;
		}
		let norm = patterns.length;
		for (let kind = 0; kind < counts.length; kind++) {
			error -= counts[kind] * (shared[kind] + guesses[kind]);
			norm += sharedRate * counts[kind] * counts[kind];
		}
		const step = error / norm;
		for (const pattern of patterns) own[pattern] += step;
		for (let kind = 0; kind < counts.length; kind++)
			shared[kind] += sharedRate * counts[kind] * step;
	}

	/** Keeps only what holds all over the board. */
	forgetPlaces(): void {
		this.own.fill(0);
	}
}
