import type {Puzzle} from '../../rules/puzzle.js';
import {Arena} from '../arena.js';
import type {Budget} from '../budget.js';
import {Images, symmetriesFor} from './images.js';
import {Learner} from './learner.js';
import {Mover} from './mover.js';
import {Pruner} from './pruner.js';
import type {MoveRange} from './range.js';
import {allMoveShortcuts, type MoveShortcuts} from './shortcuts.js';

/**
 * What the passes over one puzzle share: their tables, and all that they have learned and proved.
 * The tables are charged to the budget, so make it within `budget.scoped`.
 */
export class PassContext {
	readonly images: Images;
	readonly pruner: Pruner;
	readonly learner: Learner;
	readonly mover: Mover;
	/** Made by all passes so far. */
	positions = 0;

	constructor(
		readonly puzzle: Puzzle,
		readonly range: MoveRange,
		readonly budget: Budget,
		shortcuts: MoveShortcuts = allMoveShortcuts,
	) {
		const arena = new Arena(budget);
		const symmetries = symmetriesFor(puzzle).slice(0, shortcuts.symmetry ? Infinity : 1);
		this.images = new Images(arena, puzzle, symmetries);
		this.pruner = new Pruner(arena, puzzle, shortcuts.kernel);
		this.learner = new Learner(arena, puzzle, this.pruner, shortcuts);
		this.mover = new Mover(arena, puzzle, this.pruner.regions, this.pruner.table.probes);
	}

	/** Counts positions as they are made. It throws when the search must stop. */
	meter(positions: number): void {
		this.positions += positions;
		this.budget.check({task: 'Proving the fewest moves', positions: this.positions});
	}
}
