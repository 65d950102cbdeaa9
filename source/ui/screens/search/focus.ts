// Which call the screen is about, and its board.
import {makeJump} from '../../../rules/position.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {callersOf, jumpOf, jumpsUnder} from '../../../search/watched/calls.js';
import type {Call, Moment} from '../../../search/watched/calls.js';
import type {Names} from '../../../text/phrases.js';
import {viewOf, withMove, withUndo, type BoardView} from '../../components/board/view.js';

/** All that the panes need to know, wherever the moment came from. */
export type Focus = {
	readonly names: Names;
	readonly puzzle: Puzzle;
	readonly now: Moment;
	/** The row of the stack whose call is looked at, when that is not the active one. */
	readonly frame?: number;
};

/** The call that did the last thing. The one that a jump opens has done nothing yet. */
export const activeCall = ({event, call}: Moment): Call =>
	event.kind === 'make' ? (call.caller ?? call) : call;

export const shownCall = ({now, frame}: Focus): Call =>
	frame === undefined ? activeCall(now) : callersOf(now.call)[frame];

/** Whether a call is waiting for one of its options. */
export const isTrying = (call: Call, now: Moment): boolean => call.depth < now.call.depth;

export const pegsAt = ({puzzle, now}: Focus): number => puzzle.start.length - now.call.depth;

/** The board of the call on show, with the jump that it is trying or has just undone. */
export function boardOf(focus: Focus): BoardView {
	const {names, puzzle, now, frame} = focus;
	const call = shownCall(focus);
	const jumps = [...jumpsUnder(call), ...(call === now.call ? [] : [jumpOf(call)])];
	const view = viewOf(puzzle, names, jumps.reduce(makeJump, puzzle.start));
	if (frame === undefined && now.event.kind === 'undo') return withUndo(view, now.event.jump);
	return withMove(view, call === now.call ? [] : jumps.slice(-1));
}
