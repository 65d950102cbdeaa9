import {holesOf, type Jump} from '../../rules/board.js';
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import type {Arena} from '../arena.js';
import type {FullRegions} from './pruner.js';
import {bitOf, HoleTable, lowestBit, movesMask, stateOf, wordsWith} from './states.js';

/** Takes so many vectors out of the batch, each with its count of pegs. */
export type Receiver = {receive(count: number, pegCounts: Uint8Array): void};

/** The rules, on states. It makes whole moves, and puts their results into a batch as vectors. */
export class MoveGenerator {
	private readonly jumps: readonly Jump[];
	/** The jumps that a position rules out, and the bits after the last jump. */
	private readonly blocked: HoleTable;
	/** For each jump and each word of a vector, the bits that it flips and those that it leaves. */
	private readonly flips: Int32Array;
	private readonly masks: Int32Array;
	/** For each jump: the bits of its `over` and `into`, and the range of jumps that could follow. */
	private readonly links: Int32Array;
	/** For each peg count, the vector that the move in hand has passed through. */
	private readonly trail: Int32Array;
	private readonly pegCounts: Uint8Array;
	private count = 0;
	private readonly goalPegs: number;
	private readonly finish: Int32Array | undefined;

	constructor(
		arena: Arena,
		{board, start, goal}: Puzzle,
		private readonly regions: FullRegions,
		private readonly batch: Int32Array,
	) {
		const {jumps} = board;
		const {vectorWords} = regions;
		const jumpWords = Math.ceil(jumps.length / 32);
		const jumpBits = [...Array.from({length: 32 * jumpWords}).keys()];
		const forEachJump = (numbersOf: (jump: Jump) => Iterable<number>): Int32Array =>
			Int32Array.from(jumps.flatMap(jump => [...numbersOf(jump)]));
		// The board lists its jumps hole by hole.
		const firstJumps = [...holesOf(board), Infinity].map(
			hole => jumps.filter(({from}) => from < hole).length,
		);
		this.jumps = jumps;
		this.blocked = new HoleTable(arena, board, jumpWords, (hole, hasPeg) =>
			jumpBits.filter(bit => {
				if (bit >= jumps.length) return true;
				const {from, over, into} = jumps[bit];
				return hasPeg ? into === hole : from === hole || over === hole;
			}),
		);
		this.flips = forEachJump(({from, over, into}) =>
			wordsWith([from, over, into].map(bitOf), vectorWords),
		);
		this.masks = forEachJump(({from}) =>
			wordsWith(regions.bitsAround(from), vectorWords).map(bits => ~bits),
		);
		this.links = forEachJump(({over, into}) => [
			bitOf(over),
			bitOf(into),
			firstJumps[into],
			firstJumps[into + 1],
		]);
		this.trail = new Int32Array((start.length + 1) * vectorWords);
		this.pegCounts = new Uint8Array(batch.length / vectorWords);
		this.goalPegs = pegsAllowed(goal);
		this.finish = 'finish' in goal ? stateOf(board, goal.finish, 0) : undefined;
	}

	/** Makes every move from these states that the regions allow in a line of `bound` moves. */
	expand(states: Int32Array, pegs: number, bound: number, receiver: Receiver): void {
		const {regions, trail, blocked, jumps} = this;
		const {stateWords, vectorWords} = regions;
		const parent = pegs * vectorWords;
		this.count = 0;
		for (let at = 0; at < states.length; at += stateWords) {
			for (let word = 0; word < stateWords; word++) trail[parent + word] = states[at + word];
			const mustPay = (states[at] & movesMask) + regions.mark(trail, parent) >= bound;
			trail[parent]++;
			for (let word = 0; word < blocked.words; word++) {
				for (let legal = ~blocked.word(word, states, at); legal !== 0; legal &= legal - 1) {
					const jump = 32 * word + lowestBit(legal);
					if (!mustPay || regions.paysFrom(jumps[jump].from))
						this.makeMoves(jump, pegs - 1, receiver);
				}
			}
		}
		this.handOver(receiver);
	}

	meetsGoal(state: Int32Array, pegs: number): boolean {
		return (
			pegs <= this.goalPegs && (this.finish ? isAt(state, this.finish) : this.isFinished(state))
		);
	}

	/** Makes a jump that leaves so many pegs, and then each with which the same peg can go on. */
	private makeMoves(jump: number, pegs: number, receiver: Receiver): void {
		const {trail, batch, flips, masks, links, pegCounts} = this;
		const words = this.regions.vectorWords;
		const here = pegs * words;
		const out = this.count * words;
		for (let word = 0, change = jump * words; word < words; word++, change++) {
			batch[out + word] = trail[here + word] =
				(trail[here + words + word] ^ flips[change]) & masks[change];
		}
		pegCounts[this.count++] = pegs;
		if (this.count === pegCounts.length) this.handOver(receiver);
		for (let next = links[4 * jump + 2], end = links[4 * jump + 3]; next < end; next++) {
			const over = links[4 * next];
			const into = links[4 * next + 1];
			const isLegal =
				(trail[here + (over >> 5)] >> over) & ~(trail[here + (into >> 5)] >> into) & 1;
			if (isLegal) this.makeMoves(next, pegs - 1, receiver);
		}
	}

	private handOver(receiver: Receiver): void {
		receiver.receive(this.count, this.pegCounts);
		this.count = 0;
	}

	private isFinished(state: Int32Array): boolean {
		for (let word = 0; word < this.blocked.words; word++) {
			if (this.blocked.word(word, state, 0) !== -1) return false;
		}
		return true;
	}
}

const isAt = (state: Int32Array, finish: Int32Array): boolean =>
	finish.every((bits, word) => bits === (word === 0 ? state[0] & ~movesMask : state[word]));
