import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../rules/position.js';
import {atlasOf, locator, type Atlas} from '../sweep/atlas.js';
import type {Winning} from '../sweep/winning.js';

/** Every solution, in the order of the watched search, without entering a single dead end. */
export function* winningLines(atlas: Atlas): Generator<Jump[], void, void> {
	const {board, start} = atlas.puzzle;
	const locate = locator(atlas);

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
	const [line] = winningLines(atlasOf(winning));
	return line;
}
