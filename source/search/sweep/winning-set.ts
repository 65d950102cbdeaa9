import type {Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Symmetry} from '../../rules/symmetry.js';
import {slotOf, slotsOver} from './hashed.js';
import {Packing} from './packing.js';
import type {Winning} from './winning.js';

/** The winning positions as plain data, in which any thread can look a position up. */
export type WinningSet = {
	readonly puzzle: Puzzle;
	readonly symmetries: readonly Symmetry[];
	/** One for each level. One-word keys are in order, and need no hash slots. */
	readonly levels: ReadonlyArray<{readonly keys: Int32Array; readonly slots?: Int32Array}>;
};

export type Location = {readonly depth: number; readonly index: number};

export const winningSetOf = ({puzzle, sweep, levels}: Winning): WinningSet => ({
	puzzle,
	symmetries: sweep.packing.symmetries,
	levels: levels.map(({keys, size}) =>
		sweep.isNarrow
			? {keys}
			: {keys, slots: slotsOver(sweep.arena, keys, sweep.packing.words, size)},
	),
});

function bisect(keys: Int32Array, key: number): number {
	let low = 0;
	for (let high = keys.length; low < high;) {
		const middle = (low + high) >>> 1;
		if (keys[middle] >>> 0 < key >>> 0) low = middle + 1;
		else high = middle;
	}
	return keys[low] === key ? low : -1;
}

/** Makes a look-up for positions that the start can reach. One that cannot win has no location. */
export function locator({
	puzzle,
	symmetries,
	levels,
}: WinningSet): (position: Position) => Location | undefined {
	const packing = new Packing(puzzle.board, puzzle.start, symmetries);
	return position => {
		const depth = puzzle.start.length - position.length;
		if (depth >= levels.length) return undefined;
		const {keys, slots} = levels[depth];
		const key = packing.keyOf(position);
		const index = slots
			? slots[slotOf(slots, keys, packing.words, key, 0)] - 1
			: bisect(keys, key[0]);
		return index < 0 ? undefined : {depth, index};
	};
}
