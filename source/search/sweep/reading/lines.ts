// Walking the winning set, one position at a time.
import type {Jump} from '../../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../../rules/position.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {indexInBlocks} from '../blocks/blocks.js';
import {indexInTables} from '../plain-sweep.js';
import {optionsIn} from '../sweep.js';
import {narrowed, type AnySweep, type LookUp, type Winning} from '../winning.js';

/** The winning positions as plain data, in which any thread can look a position up. */
export type WinningSet = LookUp & {readonly puzzle: Puzzle};

export const winningSetOf = ({puzzle, sweep, levels}: Winning): WinningSet => ({
	puzzle,
	...sweep.lookUpIn(levels),
});

/** For a position that the start can reach. One that cannot win has no place. */
export function locate(
	winningSet: WinningSet,
	position: Position,
): {depth: number; index: number} | undefined {
	const depth = winningSet.puzzle.start.length - position.length;
	if (!(depth in winningSet.levels)) return undefined;
	const index =
		'split' in winningSet
			? indexInBlocks(winningSet, depth, position)
			: indexInTables(winningSet, depth, position);
	return index < 0 ? undefined : {depth, index};
}

/** Every solution, in the order of the watched search, without entering a single dead end. */
export function* winningLines(winningSet: WinningSet): Generator<Jump[], void, void> {
	const {board, start} = winningSet.puzzle;

	function* linesFrom(position: Position, line: Jump[]): Generator<Jump[], void, void> {
		let isGoal = true;
		for (const jump of legalJumps(board, position)) {
			const next = makeJump(position, jump);
			if (!locate(winningSet, next)) continue;
			isGoal = false;
			yield* linesFrom(next, [...line, jump]);
		}
		if (isGoal) yield line;
	}

	if (locate(winningSet, start)) yield* linesFrom(start, []);
}

export function firstLine(winning: Winning): Jump[] | undefined {
	const [line] = winningLines(winningSetOf(winning));
	return line;
}

/** A game that is finished in fewer than `jumps` jumps, as few as can be; or none, if there is none. */
export function finishedBefore(jumps: number, puzzle: Puzzle, sweep: AnySweep): Jump[] | undefined {
	sweep.task = 'Looking for the earliest dead end';
	const levels = [sweep.levelOf(puzzle.start.length, [puzzle.start])];
	for (let made = 1; made < jumps; made++) {
		const level = sweep.next(levels[made - 1], 'forward');
		const descriptions = sweep.describe(level);
		const stuck = descriptions.findIndex(description => optionsIn(description) === 0);
		sweep.arena.free(descriptions);
		if (stuck >= 0) {
			const end = sweep.levelOf(level.pegs, [sweep.positionAt(level, stuck)]);
			const leadingThere = narrowed(sweep, end, 'backward', levels.toReversed()).toReversed();
			return firstLine({puzzle, sweep, levels: [...leadingThere, end]});
		}
		levels.push(level);
	}
	return undefined;
}
