import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import {framesOf} from './backtrack.js';
import {WatchedSearch} from './watched-search.js';

/** One step of the recursion. `depth` is the height of the move stack after it. */
export type WatchStep = {readonly depth: number; readonly calls: number; readonly undos: number} & (
	| {readonly kind: 'make' | 'undo'; readonly jump: Jump}
	| {readonly kind: 'dead-end'}
	| {readonly kind: 'solution'; readonly solution: Solution}
);

/** Steps through the textbook recursion. Going on after a solution looks for a better one. */
export function* watch(puzzle: Puzzle): Generator<WatchStep, void, void> {
	const search = new WatchedSearch(puzzle);
	for (let step = search.advance(); step; step = search.advance()) {
		const {event, calls, undos} = step;
		const counts = {depth: framesOf(event.top).length, calls, undos};
		if (search.outcome?.status === 'solved') {
			const {start, jumps, finish} = search.outcome;
			yield {kind: 'solution', solution: {start, jumps, finish}, ...counts};
			search.askForBetter(search.outcome);
		} else if ('jump' in event) yield {kind: event.kind, jump: event.jump, ...counts};
		else yield {kind: 'dead-end', ...counts};
	}
}
