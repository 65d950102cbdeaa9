import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import type {Images} from './images.js';
import type {Mover} from './mover.js';
import type {MoveRange} from './range.js';
import type {Sieve} from './sieve.js';

/** What all the passes over one puzzle share. */
export type Ground = {
	readonly puzzle: Puzzle;
	readonly range: MoveRange;
	readonly budget: Budget;
	readonly mover: Mover;
	readonly images: Images;
	readonly sieve: Sieve;
	/** Made by all passes so far. */
	readonly positions: number;
	/** Is told of each batch of positions made. It may throw, to stop the search. */
	readonly meter: (positions: number) => void;
};
