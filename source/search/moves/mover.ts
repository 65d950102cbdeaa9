import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import {HoleTable} from './hole-table.js';
import {bitOf, hasBit, lowestBit, movesMask, rowOf} from './rows.js';

/** Is lent the row that each move leads to. */
export type Receiver = {receive(row: Int32Array, pegs: number): void};

/** The rules, on rows. */
export class Mover {
	/** What `listJumps` found, as indices into the board's jumps. */
	readonly legal: Int32Array;
	/** The jumps that a position rules out, and the bits after the last jump. */
	private readonly blocked: HoleTable;
	/** For each jump, the bits of its three holes. */
	private readonly jumpBits: Int32Array;
	/** For each hole's bit, where its jumps begin: the board lists them hole by hole. */
	private readonly firstJumps: Int32Array;
	private readonly goalPegs: number;
	private readonly finish: Int32Array | undefined;

	constructor(arena: Arena, {board, goal}: Puzzle) {
		const {cells, jumps} = board;
		const words = Math.ceil(jumps.length / 32);
		const bits = [...Array.from({length: 32 * words}).keys()];
		this.legal = new Int32Array(jumps.length);
		this.blocked = new HoleTable(arena, board, words, (hole, hasPeg) =>
			bits.filter(bit => {
				if (bit >= jumps.length) return true;
				const {from, over, into} = jumps[bit];
				return hasPeg ? into === hole : from === hole || over === hole;
			}),
		);
		this.jumpBits = Int32Array.from(
			jumps.flatMap(({from, over, into}) => [from, over, into]),
			bitOf,
		);
		this.firstJumps = Int32Array.from(
			{length: bitOf(cells.length) + 1},
			(_, bit) => jumps.filter(({from}) => bitOf(from) < bit).length,
		);
		this.goalPegs = pegsAllowed(goal);
		this.finish = 'finish' in goal ? rowOf(board, goal.finish, 0) : undefined;
	}

	/** Fills `legal`, and says how far. */
	listJumps(row: Int32Array): number {
		const {blocked, legal} = this;
		let count = 0;
		for (let word = 0; word < blocked.words; word++) {
			for (let open = ~blocked.word(word, row, 0); open !== 0; open &= open - 1) {
				legal[count++] = 32 * word + lowestBit(open);
			}
		}
		return count;
	}

	/** Makes each move that begins with this jump, and takes it back. */
	makeMoves(row: Int32Array, pegs: number, jump: number, receiver: Receiver): void {
		const {jumpBits, firstJumps} = this;
		const into = jumpBits[3 * jump + 2];
		this.flip(row, jump);
		receiver.receive(row, pegs - 1);
		for (let next = firstJumps[into]; next < firstJumps[into + 1]; next++) {
			if (hasBit(row, 0, jumpBits[3 * next + 1]) && !hasBit(row, 0, jumpBits[3 * next + 2])) {
				this.makeMoves(row, pegs - 1, next, receiver);
			}
		}
		this.flip(row, jump);
	}

	meetsGoal(row: Int32Array, pegs: number): boolean {
		return pegs <= this.goalPegs && (this.finish ? isAt(row, this.finish) : this.isFinished(row));
	}

	private isFinished(row: Int32Array): boolean {
		for (let word = 0; word < this.blocked.words; word++) {
			if (this.blocked.word(word, row, 0) !== -1) return false;
		}
		return true;
	}

	private flip(row: Int32Array, jump: number): void {
		const from = this.jumpBits[3 * jump];
		const over = this.jumpBits[3 * jump + 1];
		const into = this.jumpBits[3 * jump + 2];
		row[from >>> 5] ^= 1 << from;
		row[over >>> 5] ^= 1 << over;
		row[into >>> 5] ^= 1 << into;
	}
}

const isAt = (row: Int32Array, finish: Int32Array): boolean =>
	finish.every((bits, word) => bits === (word === 0 ? row[0] & ~movesMask : row[word]));
