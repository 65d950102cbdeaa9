import type {Board} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Symmetry} from '../../rules/symmetry.js';
import {Arena} from '../arena.js';
import type {Budget} from '../budget.js';
import type {Unknown} from '../outcome.js';
import {BlockEngine} from './blocks/block-engine.js';
import {indexInBlocks, splitOf, type BlockLookUp} from './blocks/blocks.js';
import {Workspace, type Sharing} from './blocks/workspace.js';
import type {Bound, Edges, Engine, Level} from './engine.js';
import {indexInTables, PlainEngine, type PlainLookUp} from './plain.js';
import {pegsAfter, stepsOf, type Direction, type Step} from './steps.js';

/** The shortcuts that a sweep may take. No answer depends on them, and the tests hold that. */
export type Shortcuts = Sharing & {
	readonly symmetry: boolean;
	/** Also sweep backwards from the goal, which is to sweep the dual, and meet in the middle. */
	readonly dual: boolean;
	/** The size of a level from which pagoda functions are sought to prune the later ones. */
	readonly pagodasFrom: number;
	/** Hold levels as blocks, where the board and the host allow it. */
	readonly blocks: boolean;
	/** How many holes a block may span, up to 16. */
	readonly innerHoles: number;
};

export const allShortcuts: Shortcuts = {
	symmetry: true,
	dual: true,
	pagodasFrom: 50_000,
	blocks: true,
	innerHoles: 16,
	threads: 0,
	threadsFrom: 30_000,
};

/** How far a sweep has come, as it would say if a limit stopped it now. */
export type Reach = Pick<Unknown, 'reachedPegs' | 'outgrowsMemory'>;

/** Hears what each level adds to that. */
export type OnLevel = (reach: Reach) => void;

export type SweepOptions = {readonly shortcuts?: Shortcuts; readonly onLevel?: OnLevel};

export type LookUp = BlockLookUp | PlainLookUp;

/** The index of a position in the level at that depth, or -1. */
export const indexIn = (lookUp: LookUp, depth: number, position: Position): number =>
	'split' in lookUp
		? indexInBlocks(lookUp, depth, position)
		: indexInTables(lookUp, depth, position);

/**
 * Moves whole levels of positions, which must all be of one position class. `Engine` says what each
 * method does. A sweep holds memory and threads until it is closed.
 */
export class Sweep {
	readonly arena: Arena;
	readonly shortcuts: Shortcuts;
	readonly symmetries: readonly Symmetry[];
	/** How many positions it has produced, with images counted once. */
	positions = 0;
	private task = 'Sweeping the positions';
	private readonly onLevel: OnLevel | undefined;
	private readonly workspace: Workspace | undefined;
	private readonly engine: Engine<Level, LookUp>;
	private readonly steps: Partial<Record<Direction, Step[]>> = {};

	/** `symmetries` must form a group, with the identity first. */
	constructor(
		readonly board: Board,
		symmetries: readonly Symmetry[],
		budget: Budget,
		{shortcuts = allShortcuts, onLevel}: SweepOptions = {},
	) {
		this.arena = new Arena(budget);
		this.shortcuts = shortcuts;
		this.onLevel = onLevel;
		this.symmetries = shortcuts.symmetry ? symmetries : symmetries.slice(0, 1);
		const check = (): void => this.check();
		const split = shortcuts.blocks
			? splitOf(board, this.symmetries, shortcuts.innerHoles)
			: undefined;
		this.workspace = split && Workspace.open(this.arena, shortcuts, check);
		this.engine =
			split && this.workspace
				? new BlockEngine(split, this.workspace, this.arena)
				: new PlainEngine(board, this.symmetries, this.arena, check);
	}

	/** Does some work on the sweep, and closes it however that ends. */
	closeAfter<Result>(work: () => Result): Result {
		try {
			return work();
		} finally {
			this.close();
		}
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

	/** Throws when the sweep must stop, and reports its progress. */
	check(): void {
		this.arena.budget.check({task: this.task, positions: this.positions});
	}

	/** Takes note that it will have to hold at least so many more positions. */
	expect(positions: number): void {
		const bytesEach = this.workspace ? 2 : this.board.cells.length / 8;
		const fits = positions * bytesEach <= this.arena.budget.freeBytes;
		this.onLevel?.({outgrowsMemory: fits ? undefined : true});
	}

	levelOf(pegs: number, positions: readonly Position[]): Level {
		return this.engine.levelOf(pegs, positions);
	}

	positionAt(level: Level, index: number): Position {
		return this.engine.positionAt(level, index);
	}

	costOf(level: Level): number {
		return this.engine.costOf(level);
	}

	next(source: Level, direction: Direction, bounds: readonly Bound[] = []): Level {
		const pegs = pegsAfter(this.board, source.pegs, direction);
		const next = this.engine.next(source, this.stepsOf(direction), pegs, bounds);
		this.positions += next.classes;
		if (direction === 'forward' && next.size > 0) this.onLevel?.({reachedPegs: pegs});
		return next;
	}

	/** The level is freed, and only what it shares with the source's next is returned. */
	narrow(level: Level, source: Level, direction: Direction): Level {
		const kept = this.engine.among(level, source, this.stepsOf(direction));
		this.free(level);
		if (direction === 'forward' && kept.size > 0) this.onLevel?.({reachedPegs: kept.pegs});
		return kept;
	}

	sumOver(
		level: Level,
		direction: Direction,
		next: Level,
		lists: readonly Float64Array[],
	): Float64Array[] {
		return this.engine.sumOver(level, this.stepsOf(direction), next, lists);
	}

	forEachEdge(
		level: Level,
		direction: Direction,
		next: Level,
		visit: (edges: Edges) => void,
	): void {
		this.engine.forEachEdge(level, this.stepsOf(direction), next, visit);
	}

	describe(level: Level): Uint16Array {
		return this.engine.describe(level, this.stepsOf('forward'));
	}

	lookUpIn(levels: readonly Level[]): LookUp {
		return this.engine.lookUpIn(levels);
	}

	free(level: Level): void {
		this.engine.free(level);
	}

	/** Ends its threads, and gives all its memory back to the budget. Plain data from it stays good. */
	close(): void {
		this.workspace?.close();
		this.arena.freeAll();
	}

	private stepsOf(direction: Direction): Step[] {
		return (this.steps[direction] ??= stepsOf(this.board, direction));
	}
}
