import type {Board, Hole} from '../../rules/board.js';
import type {Beam, Guide} from './beam.js';
import {pegAt} from './packing.js';

/** Scores a position by the border between its pegs and empty holes, plus a weight for each peg. */
export class Compactness implements Guide {
	private readonly base: Int32Array;
	private readonly firstTerm: Int32Array;
	private readonly terms: Int32Array;

	constructor(
		{jumps}: Board,
		neighbours: readonly Hole[][],
		border: number,
		weights: readonly number[],
	) {
		this.base = new Int32Array(jumps.length);
		this.firstTerm = new Int32Array(jumps.length + 1);
		const terms: number[] = [];
		jumps.forEach(({from, over, into}, jump) => {
			this.base[jump] = weights[into] - weights[from] - weights[over];
			for (const hole of [from, over, into]) {
				const sign = hole === into ? -1 : 1;
				for (const next of neighbours[hole]) {
					if (next === from || next === over || next === into) continue;
					this.base[jump] -= sign * border;
					terms.push(next, 2 * sign * border);
				}
			}
			this.firstTerm[jump + 1] = terms.length;
		});
		this.terms = Int32Array.from(terms);
	}

	/** What a legal jump adds to the score of a row. */
	change(rows: Int32Array, row: number, jump: number): number {
		const {terms} = this;
		let change = this.base[jump];
		for (let at = this.firstTerm[jump], end = this.firstTerm[jump + 1]; at < end; at += 2) {
			change += pegAt(rows, row, terms[at]) * terms[at + 1];
		}
		return change;
	}

	offerChildren(beam: Beam, parent: number, jumpCount: number): void {
		const {rows, legal, shortlist} = beam;
		const row = parent * beam.packing.stride;
		const score = beam.scores[parent];
		for (let index = 0; index < jumpCount; index++) {
			shortlist.offer(score + this.change(rows, row, legal[index]), parent, legal[index], 0);
		}
	}
}
