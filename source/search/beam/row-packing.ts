import type {Board, Hole, Jump} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import {scramble} from '../random.js';

const wordsFor = (bits: number): number => (bits + 31) >>> 5;

/** 1 when the row that begins at `row` has a peg in the hole, else 0. */
export const pegAt = (rows: Int32Array, row: number, hole: Hole): number =>
	(rows[row + (hole >>> 5)] >>> hole) & 1;

/**
 * Packs a position into a row of words: its pegs, their hash, and then, with a bit for each line
 * of three holes, the pegs at the line's head, middle and tail. Every part is the XOR of what each
 * peg adds, so a jump is one XOR of rows, and the legal jumps are read off 32 lines at a time.
 */
export class RowPacking {
	/** The words that hold the pegs. The hash comes next. */
	readonly pegWords: number;
	/** The words in a row. */
	readonly stride: number;
	/** For each jump, the row to XOR with. */
	readonly flips: Int32Array;
	private readonly lineWords: number;
	private readonly pegRows: Int32Array;
	/** For each line, its jump from the head and then its jump from the tail. */
	private readonly lineJumps: Uint16Array;

	constructor(readonly board: Board) {
		const {cells, jumps} = board;
		this.pegWords = wordsFor(cells.length);
		this.lineWords = wordsFor(jumps.length / 2);
		this.stride = this.pegWords + 1 + 3 * this.lineWords;
		this.pegRows = new Int32Array(cells.length * this.stride);
		this.lineJumps = new Uint16Array(jumps.length);
		this.flips = new Int32Array(jumps.length * this.stride);
		for (let hole = 0; hole < cells.length; hole++) {
			this.mark(hole, 0, hole);
			this.pegRows[hole * this.stride + this.pegWords] = scramble(hole + 1);
		}
		this.markLines(jumps);
		jumps.forEach(({from, over, into}, jump) => {
			for (const hole of [from, over, into]) this.addPeg(hole, this.flips, jump * this.stride);
		});
	}

	pack(position: Position): Int32Array {
		const row = new Int32Array(this.stride);
		for (const hole of position) this.addPeg(hole, row, 0);
		return row;
	}

	/** Lists a row's legal jumps in `legal`, as indexes into the board's table, and counts them. */
	listJumps(rows: Int32Array, row: number, legal: Uint16Array): number {
		const {lineWords, lineJumps} = this;
		let count = 0;
		for (let word = 0, at = row + this.pegWords + 1; word < lineWords; word++, at += 3) {
			const tails = rows[at + 2];
			for (let open = rows[at + 1] & (rows[at] ^ tails); open !== 0; open &= open - 1) {
				const bit = 31 - Math.clz32(open & -open);
				legal[count++] = lineJumps[2 * (32 * word + bit) + ((tails >>> bit) & 1)];
			}
		}
		return count;
	}

	private addPeg(hole: Hole, rows: Int32Array, row: number): void {
		const {stride, pegRows} = this;
		for (let word = 0; word < stride; word++) rows[row + word] ^= pegRows[hole * stride + word];
	}

	private markLines(jumps: readonly Jump[]): void {
		const lineByEnds = new Map<number, number>();
		jumps.forEach(({from, over, into}, jump) => {
			// The table is in order of `from`, so a line's jump from its head comes first.
			const known = lineByEnds.get((into << 16) | from);
			if (known !== undefined) {
				this.lineJumps[2 * known + 1] = jump;
				return;
			}
			const line = lineByEnds.size;
			lineByEnds.set((from << 16) | into, line);
			this.lineJumps[2 * line] = jump;
			const heads = this.pegWords + 1 + 3 * (line >>> 5);
			this.mark(from, heads, line & 31);
			this.mark(over, heads + 1, line & 31);
			this.mark(into, heads + 2, line & 31);
		});
	}

	private mark(hole: Hole, firstWord: number, bit: number): void {
		this.pegRows[hole * this.stride + firstWord + (bit >>> 5)] |= 1 << bit;
	}
}
