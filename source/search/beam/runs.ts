import type {Hole} from '../../rules/board.js';
import {pegAt, type RowPacking} from './row-packing.js';

/** Looking further ahead gains little, and on a ragged board the paths multiply. */
export const longestRun = 6;

/**
 * How jumps follow one another within a move. A dual meets the jumps of a move last first, so
 * there a jump is entered at `into` and left at `from`.
 */
export class Runs {
	readonly entries: Uint16Array;
	readonly exits: Uint16Array;
	private readonly overs: Uint16Array;
	/** For each hole in turn, the middle and the exit of each jump that is entered there. */
	private readonly steps: Uint16Array;
	private readonly firstStep: Int32Array;
	/** What a jump's exit must hold. */
	private readonly exitBit: number;
	/** The position being looked into, with the moving peg lifted off. */
	private readonly pegs: Int32Array;

	constructor({board: {cells, jumps}, pegWords}: RowPacking, isDual: boolean) {
		this.entries = Uint16Array.from(jumps, ({from, into}) => (isDual ? into : from));
		this.exits = Uint16Array.from(jumps, ({from, into}) => (isDual ? from : into));
		this.overs = Uint16Array.from(jumps, ({over}) => over);
		const steps = cells.map((): Hole[] => []);
		this.entries.forEach((hole, jump) => steps[hole].push(this.overs[jump], this.exits[jump]));
		this.steps = Uint16Array.from(steps.flat());
		this.firstStep = new Int32Array(cells.length + 1);
		steps.forEach(({length}, hole) => (this.firstStep[hole + 1] = this.firstStep[hole] + length));
		this.exitBit = isDual ? 1 : 0;
		this.pegs = new Int32Array(pegWords);
	}

	/** The most jumps that the same move could go on to make, up to `longestRun`. */
	after(rows: Int32Array, row: number, jump: number): number {
		for (let word = 0; word < this.pegs.length; word++) this.pegs[word] = rows[row + word];
		this.flip(this.entries[jump]);
		this.flip(this.overs[jump]);
		return this.from(this.exits[jump], longestRun);
	}

	private from(hole: Hole, limit: number): number {
		const {steps, pegs} = this;
		let longest = 0;
		const end = this.firstStep[hole + 1];
		for (let at = this.firstStep[hole]; at < end && longest < limit; at += 2) {
			const over = steps[at];
			const exit = steps[at + 1];
			if (pegAt(pegs, 0, over) === 0 || pegAt(pegs, 0, exit) !== this.exitBit) continue;
			this.flip(over);
			longest = Math.max(longest, 1 + this.from(exit, limit - 1));
			this.flip(over);
		}
		return longest;
	}

	private flip(hole: Hole): void {
		this.pegs[hole >>> 5] ^= 1 << hole;
	}
}
