import type {Jump} from '../../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../../rules/position.js';
import {winningSetOf, locator, type WinningSet} from '../winning-set.js';
import type {Winning} from '../winning.js';

/** Every solution, in the order of the watched search, without entering a single dead end. */
export function* winningLines(winningSet: WinningSet): Generator<Jump[], void, void> {
	const {board, start} = winningSet.puzzle;
	const locate = locator(winningSet);

	function* linesFrom(position: Position, line: Jump[]): Generator<Jump[], void, void> {
		let isGoal = true;
		for (const jump of legalJumps(board, position)) {
			const next = makeJump(position, jump);
			if (!locate(next)) continue;
			isGoal = false;
			yield* linesFrom(next, [...line, jump]);
		}
		if (isGoal) yield line;
	}

	if (locate(start)) yield* linesFrom(start, []);
}

export function firstLine(winning: Winning): Jump[] | undefined {
	const [line] = winningLines(winningSetOf(winning));
	return line;
}
