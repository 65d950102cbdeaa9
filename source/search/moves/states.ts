// A state is a position and the moves that led to it, in 32-bit words: first a byte that counts the
// moves, then a bit for each hole. States lie end to end in one array, and `at` is where one begins.
import {holesOf, type Board, type Hole} from '../../rules/board.js';
import {classOf} from '../../rules/position-class.js';
import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {imageOf, symmetriesKeeping, type Symmetry} from '../../rules/symmetry.js';
import type {Arena} from '../arena.js';

export const movesMask = 0xff;

export const bitOf = (hole: Hole): number => hole + 8;

export const stateWordsFor = ({cells}: Board): number => Math.ceil(bitOf(cells.length) / 32);

export const hasBit = (words: Int32Array, at: number, bit: number): boolean =>
	(words[at + (bit >>> 5)] & (1 << bit)) !== 0;

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export function wordsWith(bits: readonly number[], length: number): Int32Array {
	const words = new Int32Array(length);
	for (const bit of bits) words[bit >>> 5] |= 1 << bit;
	return words;
}

export function stateOf(board: Board, position: Position, moves: number): Int32Array {
	const state = wordsWith(position.map(bitOf), stateWordsFor(board));
	state[0] |= moves;
	return state;
}

export const positionIn = (board: Board, states: Int32Array, at: number): Position =>
	holesOf(board).filter(hole => hasBit(states, at, bitOf(hole)));

/** Each hole sets some bits, by whether it has a peg. This gathers them, eight holes at a time. */
export class HoleTable {
	private readonly table: Int32Array;
	private readonly bytes: number;

	constructor(
		arena: Arena,
		board: Board,
		readonly words: number,
		bitsFor: (hole: Hole, hasPeg: boolean) => readonly number[],
	) {
		this.bytes = Math.ceil(board.cells.length / 8);
		this.table = arena.allocate(Int32Array, words * this.bytes * 256);
		for (const hole of holesOf(board)) {
			const sets = [false, true].map(hasPeg => wordsWith(bitsFor(hole, hasPeg), words));
			for (let word = 0; word < words; word++) {
				const first = 256 * (word * this.bytes + (hole >> 3));
				for (let value = 0; value < 256; value++) {
					this.table[first + value] |= sets[(value >> (hole % 8)) & 1][word];
				}
			}
		}
	}

	/** One word of the bits that a state's holes set. */
	word(word: number, states: Int32Array, at: number): number {
		const {table, bytes} = this;
		let bits = 0;
		for (let byte = 1, first = 256 * word * bytes; byte <= bytes; byte++, first += 256) {
			bits |= table[first + ((states[at + (byte >> 2)] >>> (8 * byte)) & 0xff)];
		}
		return bits;
	}
}

/** The symmetries under which a position of the puzzle turns into another that is just as good. */
export function symmetriesFor({board, start, goal}: Puzzle): Symmetry[] {
	const keepsClass = (image: Position): boolean => classOf(board, image) === classOf(board, start);
	return symmetriesKeeping(board, goal).filter(symmetry => keepsClass(imageOf(symmetry, start)));
}

/** Finds the least of a state's images, which stands for them all. */
export class CanonicalForms {
	private readonly tables: HoleTable[];
	private readonly least: Int32Array;

	/** The identity comes first. */
	constructor(
		arena: Arena,
		{board}: Puzzle,
		readonly symmetries: readonly Symmetry[],
	) {
		const words = stateWordsFor(board);
		const tableOf = (symmetry: Symmetry): HoleTable =>
			new HoleTable(arena, board, words, (hole, hasPeg) => (hasPeg ? [bitOf(symmetry[hole])] : []));
		this.tables = symmetries.slice(1).map(tableOf);
		this.least = new Int32Array(words);
	}

	/** The next call overwrites the answer. */
	of(states: Int32Array, at: number): Int32Array {
		const {tables, least} = this;
		for (let word = 0; word < least.length; word++) least[word] = states[at + word];
		least[0] &= ~movesMask;
		for (let index = 0; index < tables.length; index++) {
			let isLess = false;
			for (let word = 0; word < least.length; word++) {
				const bits = tables[index].word(word, states, at);
				if (!isLess && bits > least[word]) break;
				isLess ||= bits < least[word];
				least[word] = bits;
			}
		}
		least[0] |= states[at] & movesMask;
		return least;
	}
}
