import type {Puzzle} from '../puzzle.js';
import {symmetriesKeeping} from '../symmetry.js';
import {bitsOf, pegsIn} from './program.js';

/** What a program knows again: positions that it has explored, or their turns and mirror images too. */
export type Remembering = 'nothing' | 'positions' | 'images';

export type Recalled = {readonly by: Remembering; readonly isSolved: boolean};

const symmetries = new WeakMap<Puzzle, bigint[][]>();

/** Each as the bit of the image of each hole. Kept for the many replays of one puzzle. */
function turnsAndMirrors(puzzle: Puzzle): bigint[][] {
	const found =
		symmetries.get(puzzle) ??
		symmetriesKeeping(puzzle.board, puzzle.goal)
			.slice(1)
			.map(symmetry => symmetry.map(hole => bitsOf([hole])));
	symmetries.set(puzzle, found);
	return found;
}

/** The positions from which a call has returned: all that a program could remember. */
export class Explored {
	private readonly isSolved = new Map<bigint, boolean>();

	constructor(private readonly puzzle: Puzzle) {}

	get size(): number {
		return this.isSolved.size;
	}

	hasFailed(pegs: bigint): boolean {
		return this.isSolved.get(pegs) === false;
	}

	add(pegs: bigint, isSolved: boolean): void {
		if (!this.isSolved.get(pegs)) this.isSolved.set(pegs, isSolved);
	}

	recall(pegs: bigint): Recalled | undefined {
		const itself = this.isSolved.get(pegs);
		if (itself !== undefined) return {by: 'positions', isSolved: itself};
		if (this.isSolved.size === 0) return undefined;
		const position = pegsIn(pegs);
		for (const symmetry of turnsAndMirrors(this.puzzle)) {
			const isSolved = this.isSolved.get(
				position.reduce((image, hole) => image | symmetry[hole], 0n),
			);
			if (isSolved !== undefined) return {by: 'images', isSolved};
		}
		return undefined;
	}
}
