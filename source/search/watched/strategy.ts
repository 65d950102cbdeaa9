import {holesOf} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {symmetriesKeeping, type Symmetry} from '../../rules/symmetry.js';
import type {Game} from './game.js';

/** What the recursion does about a position that it has met before. */
export type Strategy = 'plain' | 'remember' | 'symmetry';

export const strategies: readonly Strategy[] = ['plain', 'remember', 'symmetry'];

export type WatchOptions = {
	readonly strategy: Strategy;
	/** Megabytes for what is remembered. */
	readonly maxMemory: number;
};

/** A key, its place in the set, and the set's room to grow. */
const bytesPerPosition = 128;
/** Beyond this, growing the set would hold up the keys for seconds. */
const mostPositions = 2 ** 22;

/**
 * Positions with no solution beneath them. A goal is only ever tightened, so they stay dead. Once
 * the memory is full no more are added, which costs calls and loses no solution.
 */
export class DeadPositions {
	private readonly keys = new Set<string>();
	private readonly symmetries: readonly Symmetry[];
	private readonly capacity: number;

	constructor({board, goal}: Puzzle, {strategy, maxMemory}: WatchOptions) {
		this.symmetries = strategy === 'symmetry' ? symmetriesKeeping(board, goal) : [holesOf(board)];
		// Half, since going back to an early call runs a second search.
		this.capacity = Math.min(mostPositions, (maxMemory * 2 ** 20) / 2 / bytesPerPosition);
	}

	has(game: Game): boolean {
		return this.keys.has(this.keyOf(game));
	}

	add(game: Game): void {
		if (this.keys.size < this.capacity) this.keys.add(this.keyOf(game));
	}

	/** The same for all images of a position: the least of them, at sixteen holes a character. */
	private keyOf({pegged}: Game): string {
		const images = this.symmetries.map(symmetry => {
			const words = Array.from({length: (pegged.length + 15) >> 4}, () => 0);
			for (let hole = 0; hole < pegged.length; hole++)
				words[hole >> 4] |= pegged[symmetry[hole]] << (hole & 15);
			return String.fromCharCode(...words);
		});
		return images.reduce((least, image) => (image < least ? image : least));
	}
}
