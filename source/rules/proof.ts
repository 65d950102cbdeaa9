import type {Hole} from './board.js';

/** Why a puzzle has no solution. */
export type Proof =
	| {
			/** Every jump takes one peg and leaves one, so the goal's number of pegs is out of reach. */
			readonly reason: 'peg-count';
	  }
	| {
			/** No set of jumps, in any order, flips exactly the holes where start and goal differ. */
			readonly reason: 'position-class';
			/** The holes where the class allows a last peg from this start. */
			readonly finishes: readonly Hole[];
			/** For a start with one empty hole: the empty holes from which the class allows the goal. */
			readonly starts: readonly Hole[];
			/** 0, 1 or 2 for each hole, where such a colouring is enough to show it. */
			readonly colours?: readonly number[];
	  }
	| {
			/** No jump raises the total weight of the pegs, and the goal weighs more than the start. */
			readonly reason: 'pagoda';
			/** A whole number for each hole. */
			readonly weights: readonly number[];
			readonly startWeight: number;
			/** The least weight of any goal position that the position class allows. */
			readonly goalWeight: number;
	  }
	| {
			/** Every position that could matter was visited. */
			readonly reason: 'exhausted';
			readonly positions: number;
	  };

/** How many of the pegs stand on each of the three colours. */
export const colourCounts = (colours: readonly number[], pegs: readonly Hole[]): number[] =>
	[0, 1, 2].map(colour => pegs.filter(hole => colours[hole] === colour).length);
