// The functions of the library that answer at once, on checked input.
import type {Board} from '../rules/board.js';
import {lattices} from '../rules/lattice.js';
import type {Puzzle} from '../rules/puzzle.js';
import * as rules from '../rules/solution.js';
import {watch as watchSearch, type WatchStep} from '../search/watched/watch.js';
import {formatPuzzle as format} from '../text/boards/format-puzzle.js';
import {parsePuzzle as parse, type Reading, type ReadOptions} from '../text/boards/parse-puzzle.js';
import {InputError} from '../text/input-error.js';
import {parseJumps} from '../text/moves/parse-jumps.js';
import {notations, type Notation} from '../text/notation.js';
import {checkChoice, checked, checkedJumps, type GivenJump} from './checked.js';

/** Reads a puzzle in any notation. The notes say what had to be inferred. */
export function parsePuzzle(text: string | Uint8Array, options: ReadOptions = {}): Reading {
	if (typeof text !== 'string' && !(text instanceof Uint8Array))
		throw new InputError('a puzzle is read from text or bytes');
	checkChoice('lattice', options.lattice, lattices);
	return parse(text, options);
}

/** The text of a board file. */
export const formatPuzzle = (puzzle: Puzzle): string => format(checked(puzzle));

/** Replays jumps, which may be text such as `3-0 5-3`, and says what they amount to. */
export function verify(
	puzzle: Puzzle,
	jumps: readonly GivenJump[] | string,
	notation: Notation = 'index0',
): rules.Verdict {
	const valid = checked(puzzle);
	checkChoice('notation', notation, notations);
	return rules.verify(
		valid,
		typeof jumps === 'string' ? parseJumps(valid.board, jumps, notation) : checkedJumps(jumps),
	);
}

/** The same jumps in reverse order, from the complement of the finish to the complement of the start. */
export function dual(board: Board, solution: rules.Solution): rules.Solution {
	if (!board?.cells || !solution?.jumps)
		throw new InputError('dual takes a board and a solution; only a solved outcome is one');
	return rules.dual(board, solution);
}

/** Steps through the textbook recursion. Going on after a solution looks for a better one. */
export const watch = (puzzle: Puzzle): Generator<WatchStep, void, void> =>
	watchSearch(checked(puzzle));
