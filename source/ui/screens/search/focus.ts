// Which call the screen is about, and how it stands.
import {makeJump} from '../../../rules/position.js';
import {callersOf, jumpOf, jumpsUnder} from '../../../search/watched/calls.js';
import type {Call, Fate, Moment} from '../../../search/watched/calls.js';
import type {Names} from '../../../text/phrases.js';
import {pictureOf, withJump, withUndo, type Picture} from '../../components/board/picture.js';
import type {Search} from '../../model/state.js';

/** The call that did the last thing. The one that a jump opens has done nothing yet. */
export const activeCall = ({event, call}: Moment): Call =>
	event.kind === 'make' ? (call.caller ?? call) : call;

export const shownCall = ({now, frame}: Search): Call =>
	frame === undefined ? activeCall(now) : callersOf(now.call)[frame];

export type Standing = Fate | 'trying' | 'untried';

export function standingOf(call: Call, option: number, now: Moment): Standing {
	if (option < call.tried.length) return call.tried[option].fate;
	return option === call.tried.length && call.depth < now.call.depth ? 'trying' : 'untried';
}

/** The board of the call on show, with the jump that it is trying or has just undone. */
export function boardOf(names: Names, search: Search): Picture {
	const {run, now, frame} = search;
	const call = shownCall(search);
	const jumps = [...jumpsUnder(call), ...(call === now.call ? [] : [jumpOf(call)])];
	const picture = pictureOf(run.puzzle, names, jumps.reduce(makeJump, run.puzzle.start));
	return frame === undefined && now.event.kind === 'undo'
		? withUndo(picture, now.event.jump)
		: withJump(picture, jumps.at(-1));
}
