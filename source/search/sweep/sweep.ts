import type {Board} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Symmetry} from '../../rules/symmetry.js';
import type {Budget} from '../budget.js';
import {Arena} from '../arena.js';
import {HashedCollector, hashedIndex} from './hashed.js';
import {KernelStepper} from './kernel-stepper.js';
import type {Level} from './level.js';
import {RankedBits} from './ranked-bits.js';
import {popCount} from './ranking.js';
import {Packing} from './packing.js';
import {stepTables, type Bound} from './step-tables.js';
import {GeneralStepper, parentsPerBatch, type Batch, type Stepper} from './stepper.js';
import {allShortcuts, type Shortcuts} from './shortcuts.js';
import {pegsAfter, stepsOf, type Direction} from './steps.js';

/** A batch of the jumps that lead from one level to the next. Its arrays are used again. */
export type Links = {
	readonly count: number;
	/** For each link, the index of the position before the jump, and of the one after it. */
	readonly parents: Int32Array;
	readonly children: Int32Array;
	/** 16 × the jump's index + the index of the symmetry that maps its result to the child. */
	readonly routes: Uint16Array;
};

/** Closes the gaps that children not found leave in a batch, and notes the parent of each of the rest. */
function keepFound(
	{ends, routes}: Batch,
	all: number,
	first: number,
	parents: Int32Array,
	children: Int32Array,
): number {
	let count = 0;
	for (let parent = 0, link = 0; link < all; parent++) {
		for (const end = ends[parent]; link < end; link++) {
			const child = children[link];
			parents[count] = first + parent;
			children[count] = child;
			routes[count] = routes[link];
			count += ~child >>> 31;
		}
	}
	return count;
}

/**
 * Moves whole levels of positions. This is the one interface to the tuned code: keys, tables,
 * steppers and sets all stay behind it.
 */
export class Sweep {
	readonly arena: Arena;
	readonly packing: Packing;
	/** How many positions it has produced. */
	positions = 0;
	private task = 'Sweeping the positions';
	private readonly steppers = new Map<Direction, Stepper>();
	private readonly bounds = new Map<Direction, readonly Bound[]>();
	private bits: RankedBits | undefined;

	/** `symmetries` must form a group, with the identity first. */
	constructor(
		readonly board: Board,
		start: Position,
		symmetries: readonly Symmetry[],
		budget: Budget,
		readonly shortcuts: Shortcuts = allShortcuts,
	) {
		this.arena = new Arena(budget);
		this.packing = new Packing(
			board,
			start,
			shortcuts.symmetry ? symmetries : symmetries.slice(0, 1),
		);
	}

	/** Whether keys are one word, which makes a position several times cheaper. */
	get isNarrow(): boolean {
		return this.packing.words === 1;
	}

	/** Does some work on the sweep, under this name in the progress reports. */
	during<Result>(task: string, work: () => Result): Result {
		const outer = this.task;
		this.task = task;
		try {
			return work();
		} finally {
			this.task = outer;
		}
	}

	levelOf(pegs: number, positions: readonly Position[]): Level {
		const collector = new HashedCollector(this.arena, this.packing.words);
		for (const position of positions) collector.add(this.packing.keyOf(position), 1);
		return this.level(pegs, collector.all());
	}

	positionAt({keys}: Level, index: number): Position {
		return this.packing.unpack(keys, index);
	}

	/** From now on, drops the positions in that direction that break one of the bounds. */
	prune(direction: Direction, bounds: readonly Bound[]): void {
		this.bounds.set(direction, bounds);
		this.steppers.delete(direction);
	}

	/** Every position one step from the level; or only those that are also `within`. */
	next(level: Level, direction: Direction, within?: Level): Level {
		const pegs = pegsAfter(this.board, level.pegs, direction);
		const collector =
			this.bitsFor(level)?.collecting(pegs) ?? new HashedCollector(this.arena, this.packing.words);
		this.stepThrough(level, direction, false, ({keys}, children) => collector.add(keys, children));
		if (within) return this.level(pegs, collector.among(within.keys));
		const next = this.level(pegs, collector.all());
		this.positions += next.size;
		return next;
	}

	/** Visits every step that leads from the level into `next`, a batch at a time. */
	forEachLink(
		level: Level,
		next: Level,
		visit: (links: Links) => void,
		direction: Direction = 'forward',
	): void {
		const index =
			this.bitsFor(level)?.indexing(next.pegs, next.keys) ??
			hashedIndex(this.arena, this.packing.words, next.keys);
		const parents = new Int32Array(Math.min(level.size, parentsPerBatch) * this.board.jumps.length);
		const children = new Int32Array(parents.length);
		this.stepThrough(level, direction, true, (batch, all, first) => {
			index.find(batch.keys, all, children);
			const count = keepFound(batch, all, first, parents, children);
			visit({count, parents, children, routes: batch.routes});
		});
		index.free();
	}

	/** A position of the level in which no jump is left, if it has one. */
	finishedIn(level: Level): Position | undefined {
		let found = -1;
		this.stepThrough(level, 'forward', false, ({ends}, _, first) => {
			const parents = ends.subarray(0, Math.min(parentsPerBatch, level.size - first));
			const childless = parents.findIndex(
				(end, parent) => end === (parent > 0 ? ends[parent - 1] : 0),
			);
			if (childless >= 0) found = first + childless;
		});
		return found < 0 ? undefined : this.positionAt(level, found);
	}

	/** For each position of the level, how many equivalent ones it stands for. Free the array after use. */
	multiplicities(level: Level): Uint8Array {
		const group = this.packing.symmetries.length;
		const counts = this.arena.allocate(Uint8Array, level.size);
		this.stepThrough(level, 'complement', true, ({stabilisers}, count, first) => {
			for (let index = 0; index < count; index++)
				counts[first + index] = group / popCount(stabilisers[index]);
		});
		return counts;
	}

	free(...levels: readonly Level[]): void {
		this.arena.free(...levels.map(level => level.keys));
	}

	/** Gives all its memory back to the budget. */
	close(): void {
		this.arena.freeAll();
	}

	private level(pegs: number, keys: Int32Array): Level {
		return {pegs, keys, size: keys.length / this.packing.words};
	}

	private stepThrough(
		{keys, size}: Level,
		direction: Direction,
		detailed: boolean,
		visit: (batch: Batch, children: number, first: number) => void,
	): void {
		const stepper = this.stepperFor(direction);
		const {words} = this.packing;
		for (let first = 0; first < size; first += parentsPerBatch) {
			if (first % (16 * parentsPerBatch) === 0) {
				this.arena.budget.check({task: this.task, positions: this.positions});
			}
			const parents = keys.subarray(first * words, (first + parentsPerBatch) * words);
			visit(stepper.batch, stepper.step(parents, detailed), first);
		}
	}

	private stepperFor(direction: Direction): Stepper {
		const known = this.steppers.get(direction);
		if (known) return known;
		const tables = stepTables(
			this.packing,
			stepsOf(this.board, direction),
			this.bounds.get(direction) ?? [],
		);
		const fitsKernel = this.shortcuts.kernel && KernelStepper.accepts(tables);
		const stepper = fitsKernel ? new KernelStepper(tables) : new GeneralStepper(tables);
		this.steppers.set(direction, stepper);
		return stepper;
	}

	/** The bit set, if the level has enough children to pay for it and there is room. */
	private bitsFor(parents: Level): RankedBits | undefined {
		const keys = 2 ** this.packing.keptHoles.length;
		// On a tiny board, setting it up would cost more than the whole sweep.
		const pays = parents.size >= Math.max(keys, 2 ** 27) * this.shortcuts.bitSetFrom;
		if (!this.isNarrow || !pays) return undefined;
		// A level holds under a quarter of the keys, and an index takes two bits for each.
		if (keys / 16 <= this.arena.budget.freeBytes)
			this.bits ??= new RankedBits(this.arena, this.packing);
		return this.bits;
	}
}
