import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Solution} from '../../rules/solution.js';
import type {WatchOptions} from './strategy.js';
import {WatchedSearch} from './watched-search.js';

/** One step of the recursion. `depth` is the height of the move stack after it. */
export type WatchStep = {readonly depth: number; readonly calls: number; readonly undos: number} & (
	| {readonly kind: 'make' | 'undo'; readonly jump: Jump}
	| {readonly kind: 'dead-end' | 'seen'}
	| {readonly kind: 'solution'; readonly solution: Solution & {readonly moves: number}}
);

/** Steps through the textbook recursion. Going on after a solution looks for a better one. */
export function* watch(puzzle: Puzzle, options?: WatchOptions): Generator<WatchStep, void, void> {
	const search = new WatchedSearch(puzzle, options);
	for (let moment = search.advance(); moment; moment = search.advance()) {
		const {event, call, calls, undos} = moment;
		const counts = {depth: call.depth, calls, undos};
		if (search.outcome?.status === 'solved') {
			const {start, jumps, finish, moves} = search.outcome;
			yield {kind: 'solution', solution: {start, jumps, finish, moves}, ...counts};
			search.askForBetter(search.outcome);
		} else if ('jump' in event) yield {kind: event.kind, jump: event.jump, ...counts};
		else if (event.kind === 'dead-end' || event.kind === 'seen')
			yield {kind: event.kind, ...counts};
	}
}
