// What the two ways to hold a level have in common: blocks/, which is fast, and plain.ts.
import type {Position} from '../../rules/position.js';
import type {Step} from './steps.js';

/** Positions with the same number of pegs. Each stands for its images, and has an index from 0. */
export type Level = {
	readonly pegs: number;
	readonly size: number;
	/** The size, less the positions that are images of others in the level. */
	readonly classes: number;
};

/** Keeps only the positions whose pegs weigh at least `least`. No step may add weight. */
export type Bound = {readonly weights: readonly number[]; readonly least: number};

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

/** How many steps are open in a position with this description. */
export const optionsIn = (description: number): number => description >> 4;
/** How many positions it stands for. Where a level holds several images, one stands for them all. */
export const imagesIn = (description: number): number => description & 15;

/** What it returns is paid for from its arena. `Kept` is a level as it holds it. */
export type Engine<Kept extends Level = Level, LookUp = unknown> = {
	levelOf(pegs: number, positions: readonly Position[]): Kept;
	positionAt(level: Kept, index: number): Position;
	/** What a step from the level will cost, in positions that the finder generates meanwhile. */
	costOf(level: Kept): number;
	/** Every position that is one step from the source and breaks no bound. They have so many pegs. */
	next(source: Kept, steps: readonly Step[], pegs: number, bounds: readonly Bound[]): Kept;
	/** Those of the level's positions that are one step from the source. */
	among(level: Kept, source: Kept, steps: readonly Step[]): Kept;
	/** Each list has a number for each position of `next`. Adds up those one step from each of `level`. */
	sumOver(
		level: Kept,
		steps: readonly Step[],
		next: Kept,
		lists: readonly Float64Array[],
	): Float64Array[];
	forEachEdge(level: Kept, steps: readonly Step[], next: Kept, visit: (edges: Edges) => void): void;
	/** A description of each position, for `optionsIn` and `imagesIn`. */
	describe(level: Kept, steps: readonly Step[]): Uint16Array;
	/** The levels as plain data, in which any thread can look a position up. */
	lookUpIn(levels: readonly Kept[]): LookUp;
	free(level: Kept): void;
};
