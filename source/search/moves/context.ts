// What the searches for the fewest moves share.
import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import {Arena} from '../arena.js';
import type {Budget} from '../budget.js';
import {CanonicalForms, symmetriesFor} from './states.js';
import {Learner} from './learner.js';
import {MoveGenerator} from './move-generator.js';
import {MovePruner} from './pruner.js';

/** The shortcuts that an iteration may take. No answer depends on them, and the tests hold that. */
export type MoveShortcuts = {
	readonly symmetry: boolean;
	/** The arithmetic that may go into learning potentials, for each position met. */
	readonly effort: number;
	/** The conceivable moves that the linear programme may list. */
	readonly movesListed: number;
	/** Weigh in WebAssembly where it can be had. */
	readonly kernel: boolean;
};

export const allMoveShortcuts: MoveShortcuts = {
	symmetry: true,
	effort: 350,
	movesListed: 150_000,
	kernel: true,
};

/** The fewest moves, as far as known: a line has `most`, and none can have under `least`. */
export class MoveRange {
	least: number;
	most: number;

	/** `onChange` hears each time that either end moves. */
	constructor(
		public line: readonly Jump[],
		private readonly onChange: () => void = () => {},
	) {
		this.most = movesOf(line).length;
		this.least = Math.min(1, this.most);
	}

	get isClosed(): boolean {
		return this.least >= this.most;
	}

	offer(line: readonly Jump[]): void {
		const moves = movesOf(line).length;
		if (moves < this.least) throw new Error(`A line of ${moves} moves was proved not to exist.`);
		if (moves >= this.most) return;
		this.line = line;
		this.most = moves;
		this.onChange();
	}

	/** Takes note that no solution has so few moves, or fewer. */
	ruleOut(moves: number): void {
		if (moves >= this.most)
			throw new Error(`A line of ${this.most} moves was proved not to exist.`);
		if (moves < this.least) return;
		this.least = moves + 1;
		this.onChange();
	}
}

/**
 * What the iterations over one puzzle share: their tables, and all that they have learned and proved.
 * The tables are charged to the budget, so make it within `budget.scoped`.
 */
export class IterationContext {
	readonly canonical: CanonicalForms;
	readonly pruner: MovePruner;
	readonly learner: Learner;
	readonly generator: MoveGenerator;
	/** Made by all iterations so far. */
	positions = 0;

	constructor(
		readonly puzzle: Puzzle,
		readonly range: MoveRange,
		readonly budget: Budget,
		shortcuts: MoveShortcuts = allMoveShortcuts,
	) {
		const arena = new Arena(budget);
		const symmetries = symmetriesFor(puzzle).slice(0, shortcuts.symmetry ? Infinity : 1);
		this.canonical = new CanonicalForms(arena, puzzle, symmetries);
		this.pruner = new MovePruner(arena, puzzle, shortcuts.kernel);
		this.learner = new Learner(arena, puzzle, this.pruner, shortcuts);
		this.generator = new MoveGenerator(
			arena,
			puzzle,
			this.pruner.regions,
			this.pruner.table.vectors,
		);
	}

	/** Counts positions as they are made. It throws when the search must stop. */
	meter(positions: number): void {
		this.positions += positions;
		this.budget.check({task: 'Proving the fewest moves', positions: this.positions});
	}
}
