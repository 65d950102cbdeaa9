import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {Arena} from '../arena.js';
import type {Resumable} from '../turns.js';
import {Images, symmetriesFor} from './images.js';
import {Mover} from './mover.js';
import {Pass} from './pass.js';
import type {MoveRange} from './range.js';
import {allMoveShortcuts, type MoveShortcuts} from './shortcuts.js';
import {Sieve} from './sieve.js';

const firstWidth = 64;
const widening = 3;
/** A narrow pass aims at most this far above the least. With more to spare, it strays into dead ends. */
const mostToSpare = 2;
/** Roughly how many times as long a full pass is than the one before. */
const growth = 12;

/**
 * Closes a range from both ends, by passes that share their tables and what they have learned.
 * The tables are charged to the budget, so make it within `budget.scoped`.
 */
export class MoveSearch {
	readonly mover: Mover;
	readonly images: Images;
	readonly sieve: Sieve;
	/** Made by all passes so far. */
	positions = 0;

	constructor(
		readonly puzzle: Puzzle,
		readonly range: MoveRange,
		readonly budget: Budget,
		shortcuts: MoveShortcuts = allMoveShortcuts,
	) {
		const arena = new Arena(budget);
		this.images = new Images(
			arena,
			puzzle,
			symmetriesFor(puzzle).slice(0, shortcuts.symmetry ? Infinity : 1),
		);
		this.sieve = new Sieve(arena, puzzle, shortcuts);
		this.mover = new Mover(arena, puzzle, this.sieve.regions, this.sieve.scales.probes);
	}

	/** Rules out one count of moves after another, until a count has a line. */
	*raiseLeast(): Resumable<void> {
		while (!this.range.isClosed) {
			let made = 0;
			for (const positions of new Pass(this, this.range.least, Infinity).run()) {
				made += positions;
				yield positions;
			}
			// The next pass is paid for in advance: it is needless if the others find its line first.
			yield made * growth;
		}
	}

	/** Looks for a shorter line, with ever wider passes. */
	*lowerMost(): Resumable<void> {
		for (let width = firstWidth; !this.range.isClosed;) {
			const {least, most} = this.range;
			yield* new Pass(this, Math.min(most - 1, least + mostToSpare), width).run();
			if (this.range.most === most) width *= widening;
		}
	}

	/** Counts positions as they are made. It throws when the search must stop. */
	meter(positions: number): void {
		this.positions += positions;
		this.budget.check({task: 'Proving the fewest moves', positions: this.positions});
	}
}
