import type {Jump} from '../../rules/board.js';
import type {Game} from './game.js';
import type {Recursion} from './recursion.js';

/** One entry of the move stack. The stack is a linked list, so every step can keep its own. */
export type Frame = {
	readonly jump: Jump;
	/** Which of the legal jumps this is, from 1, and how many there were. */
	readonly option: number;
	readonly options: number;
	readonly below: Frame | undefined;
};

/** Something that the search did, and the top of the move stack afterwards. */
export type SearchEvent =
	| {readonly kind: 'make' | 'undo'; readonly jump: Jump; readonly top: Frame | undefined}
	| {readonly kind: 'start' | 'dead-end' | 'solution'; readonly top: Frame | undefined};

/** The textbook recursion. Yielding a `backtrack(…)` calls it: see `unwind`. */
export function* backtrack(game: Game, top?: Frame): Recursion<SearchEvent> {
	const jumps = game.legalJumps();
	if (game.isGoal(jumps)) yield {kind: 'solution', top};
	else if (jumps.length === 0) yield {kind: 'dead-end', top};

	for (let index = 0; index < jumps.length; index++) {
		const jump = jumps[index];
		const pushed = {jump, option: index + 1, options: jumps.length, below: top};
		game.make(jump);
		yield {kind: 'make', jump, top: pushed};
		yield backtrack(game, pushed);
		game.undo(jump);
		yield {kind: 'undo', jump, top};
	}
}

/** The move stack from the bottom up. */
export function framesOf(top: Frame | undefined): Frame[] {
	const frames: Frame[] = [];
	for (let frame = top; frame; frame = frame.below) frames.push(frame);
	return frames.reverse();
}

export const jumpsOf = (top: Frame | undefined): Jump[] => framesOf(top).map(frame => frame.jump);
