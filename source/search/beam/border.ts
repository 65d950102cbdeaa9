import type {Hole} from '../../rules/board.js';
import {pegAt} from './row-packing.js';
import type {Adjacency} from './adjacency.js';

/**
 * The border of a position: the pairs of neighbours with a peg in one and none in the other. A
 * short border means few stray pegs and few stray gaps.
 */
export class Border {
	/** What each jump adds when no hole around it has a peg. */
	private readonly bare: Int32Array;
	/** For each jump in turn, the holes around it, each followed by what a peg there adds. */
	private readonly terms: Int16Array;
	private readonly firstTerm: Int32Array;

	constructor({board: {jumps}, neighbours}: Adjacency, costOf: (a: Hole, b: Hole) => number) {
		this.bare = new Int32Array(jumps.length);
		this.firstTerm = new Int32Array(jumps.length + 1);
		const terms: number[] = [];
		jumps.forEach(({from, over, into}, jump) => {
			// Within the line nothing changes: only `over` and `into` differ, before and after.
			for (const hole of [from, over, into]) {
				for (const next of neighbours[hole]) {
					if (next === from || next === over || next === into) continue;
					const cost = hole === into ? costOf(hole, next) : -costOf(hole, next);
					this.bare[jump] += cost;
					terms.push(next, -2 * cost);
				}
			}
			this.firstTerm[jump + 1] = terms.length;
		});
		this.terms = Int16Array.from(terms);
	}

	/** What a legal jump adds to the cost of a row's border. */
	change(rows: Int32Array, row: number, jump: number): number {
		const {terms} = this;
		let change = this.bare[jump];
		for (let at = this.firstTerm[jump], end = this.firstTerm[jump + 1]; at < end; at += 2) {
			change += pegAt(rows, row, terms[at]) * terms[at + 1];
		}
		return change;
	}
}
