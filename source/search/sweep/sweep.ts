// What a sweep can do with levels of positions. blocks/ does it fast, and plain-sweep.ts anywhere.
import {holesOf, type Board, type Hole} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';
import type {Symmetry} from '../../rules/symmetry.js';
import {Arena} from '../arena.js';
import type {Budget} from '../budget.js';
import type {Unknown} from '../outcome.js';

/** Positions with the same number of pegs. Each stands for its images, and has an index from 0. */
export type Level = {
	readonly pegs: number;
	readonly size: number;
	/** The size, less the positions that are images of others in the level. */
	readonly classes: number;
};

/** Keeps only the positions whose pegs weigh at least `least`. No step may add weight. */
export type Bound = {readonly weights: readonly number[]; readonly least: number};

export type Bounds = readonly Bound[];

/** The kernel weighs a position against all bounds at once, in a byte for each. */
export const mostBounds = 16;
export const fitsInAByte = (weights: readonly number[]): boolean =>
	weights.reduce((sum, weight) => sum + Math.abs(weight), 0) < 128;

/** A batch of the steps from one level to another, in the order of their parents. Its arrays are used again. */
export type Edges = {
	readonly count: number;
	/** For each edge, the index of the position before the step, and of the one after it. */
	readonly parents: Int32Array;
	readonly children: Int32Array;
	/** 16 × the step's index + the index of the symmetry that maps its result to the child. */
	readonly labels: Uint16Array;
};

export type OnEdges = (edges: Edges) => void;

/** How many steps are open in a position with this description. */
export const optionsIn = (description: number): number => description >> 4;
/** How many positions it stands for. Where a level holds several images, one stands for them all. */
export const imagesIn = (description: number): number => description & 15;

/** A way from one position to another, by what it needs and what it changes. */
export type Step = {
	readonly needsPegs: readonly Hole[];
	readonly needsEmpty: readonly Hole[];
	readonly flips: readonly Hole[];
};

/** Making jumps, undoing them, taking the complement, or (`across`) a jump and then the complement. */
export type Direction = 'forward' | 'backward' | 'complement' | 'across';

export function undoing({needsPegs, needsEmpty, flips}: Step): Step {
	const holes = [...needsPegs, ...needsEmpty];
	const pegged = holes.filter(hole => needsPegs.includes(hole) !== flips.includes(hole));
	return {needsPegs: pegged, needsEmpty: holes.filter(hole => !pegged.includes(hole)), flips};
}

/** Except for the complement, one step for each of the board's jumps, in their order. */
export function stepsOf(board: Board, direction: Direction): Step[] {
	const holes = holesOf(board);
	if (direction === 'complement') return [{needsPegs: [], needsEmpty: [], flips: holes}];
	return board.jumps.map(({from, over, into}) => {
		const line = [from, over, into];
		if (direction === 'backward') return {needsPegs: [into], needsEmpty: [from, over], flips: line};
		const flips = direction === 'across' ? holes.filter(hole => !line.includes(hole)) : line;
		return {needsPegs: [from, over], needsEmpty: [into], flips};
	});
}

/** The shortcuts that a sweep may take. No answer depends on them, and the tests hold that. */
type Shortcuts = {
	readonly symmetry: boolean;
	/** Also sweep backwards from the goal, which is to sweep the dual, and meet in the middle. */
	readonly dual: boolean;
	/** The size of a level from which pagoda functions are sought to prune the later ones. */
	readonly pagodasFrom: number;
	/** Hold levels as blocks, where the board and the host allow it. */
	readonly blocks: boolean;
	/** How many holes a block may span, up to 16. */
	readonly innerHoles: number;
	/** The most threads that share the work. 0 is one for each core. */
	readonly threads: number;
	/** The size from which a level gets one worker. It gets two from 4 times that, three from 9… */
	readonly threadsFrom: number;
};

export const allShortcuts: Shortcuts = {
	symmetry: true,
	dual: true,
	pagodasFrom: 50_000,
	blocks: true,
	innerHoles: 16,
	threads: 0,
	threadsFrom: 80_000,
};

/** Hears after each level what the sweep would now say, if a limit stopped it. */
export type OnLevel = (news: Pick<Unknown, 'reachedPegs' | 'outgrowsMemory'>) => void;

export type SweepOptions = {readonly shortcuts?: Shortcuts; readonly onLevel?: OnLevel};

/** A number for each position of a level, in each of several lists. */
export type Lists = readonly Float64Array[];

/**
 * Moves whole levels of positions, which must all be of one position class. `Kept` is a level as it
 * holds it. It holds memory and threads until it is closed, and pays for all that it returns.
 */
export abstract class Sweep<Kept extends Level = Level, LookUp = unknown> {
	readonly arena: Arena;
	readonly shortcuts: Shortcuts;
	/** How many positions it has produced, with images counted once. */
	positions = 0;
	/** What it is doing, for the progress reports. */
	task = 'Sweeping the positions';

	/** `symmetries` must form a group, with the identity first. */
	constructor(
		readonly board: Board,
		readonly symmetries: readonly Symmetry[],
		budget: Budget,
		private readonly options: SweepOptions = {},
	) {
		this.arena = new Arena(budget);
		this.shortcuts = options.shortcuts ?? allShortcuts;
	}

	/** The least that a position takes. */
	protected abstract readonly bytesEach: number;
	abstract levelOf(pegs: number, positions: readonly Position[]): Kept;
	abstract positionAt(level: Kept, index: number): Position;
	/** What a step from the level will cost, in positions that the finder generates meanwhile. */
	abstract costOf(level: Kept): number;
	/** For each position of the level, adds up the numbers of those in `next` that are one step away. */
	abstract sumOver(level: Kept, direction: Direction, next: Kept, lists: Lists): Float64Array[];
	abstract forEachEdge(level: Kept, direction: Direction, next: Kept, visit: OnEdges): void;
	/** A description of each position, for `optionsIn` and `imagesIn`. */
	abstract describe(level: Kept): Uint16Array;
	/** The levels as plain data, in which any thread can look a position up. */
	abstract lookUpIn(levels: readonly Kept[]): LookUp;
	abstract free(level: Kept): void;
	protected abstract after(source: Kept, direction: Direction, pegs: number, bounds: Bounds): Kept;
	protected abstract among(level: Kept, source: Kept, direction: Direction): Kept;

	/** Every position that is one step from the source, and breaks no bound. */
	next(source: Kept, direction: 'forward' | 'backward' | 'complement', bounds: Bounds = []): Kept {
		const {pegs} = source;
		const pegsAfter = {
			forward: pegs - 1,
			backward: pegs + 1,
			complement: this.board.cells.length - pegs,
		};
		const next = this.after(source, direction, pegsAfter[direction], bounds);
		this.positions += next.classes;
		return this.reached(next, direction);
	}

	/** Trades the level for those of its positions that are one step from the source. */
	narrow(level: Kept, source: Kept, direction: Direction): Kept {
		const kept = this.among(level, source, direction);
		this.free(level);
		return this.reached(kept, direction);
	}

	/** Takes note that it will have to hold at least so many more positions. */
	expect(positions: number): void {
		const fits = positions * this.bytesEach <= this.arena.budget.freeBytes;
		this.options.onLevel?.({outgrowsMemory: fits ? undefined : true});
	}

	/** Throws when the sweep must stop, and reports its progress. */
	check(): void {
		this.arena.budget.check({task: this.task, positions: this.positions});
	}

	/** Does some work on the sweep, and closes it however that ends. */
	closeAfter<Result>(work: () => Result): Result {
		try {
			return work();
		} finally {
			this.close();
		}
	}

	/** Gives all its memory back to the budget. Plain data from it stays good. */
	close(): void {
		this.arena.freeAll();
	}

	private reached(level: Kept, direction: Direction): Kept {
		if (direction === 'forward' && level.size > 0)
			this.options.onLevel?.({reachedPegs: level.pegs});
		return level;
	}
}
