import type {Hole, Jump} from './board.js';
import type {Solution} from './solution.js';

/** A line of three, a block of two by three, an L of six, or a triangle of three or of six. */
export type PackKind = 'three' | 'six' | 'L' | 'small-triangle' | 'large-triangle';

/** A single jump, or a pack: jumps that take the pegs of one shape, and leave all else as it was. */
export type Step = {
	readonly kind: PackKind | 'jump';
	readonly jumps: readonly Jump[];
	/** The holes that it empties. */
	readonly clears: readonly Hole[];
	/** The other holes that a pack uses on the way. */
	readonly helpers: readonly Hole[];
	/** The number, from 1, of an earlier pack with the same jumps, but turned, mirrored or shifted. */
	readonly repeats?: number;
};

/** A solution whose jumps are those of its steps. */
export type Lesson = Solution & {readonly steps: readonly Step[]};

export const isLesson = (solution: Solution): solution is Lesson => 'steps' in solution;

/** How many jumps come before each step, and then how many there are in all. */
export const stepStarts = (steps: readonly Step[]): number[] =>
	steps.reduce((starts, {jumps}, index) => [...starts, starts[index] + jumps.length], [0]);

/** Where a lesson stands after so many jumps. After the last there is no step, and `start` is its end. */
export function stepAt({steps}: Lesson, made: number): {index: number; start: number; step?: Step} {
	const starts = stepStarts(steps);
	const index = starts.findLastIndex(start => start <= made);
	return {index, start: starts[index], step: steps.at(index)};
}
