// The call that the screen is about: its board, its place in the code, and its options.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../../rules/board.js';
import {makeJump} from '../../../rules/position.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {callersOf, jumpOf, jumpsUnder} from '../../../search/watched/calls.js';
import type {Call, Fate, Moment} from '../../../search/watched/calls.js';
import type {Strategy} from '../../../search/watched/strategy.js';
import {figure, jumpPhrase, plural, triplePhrase, type Names} from '../../../text/phrases.js';
import {viewOf, withMove, withUndo, type BoardView} from '../../components/board/view.js';
import {Foot, LowerPane} from '../../components/pane.js';
import {tones, type Tone} from '../../components/text.js';
import {Counter} from '../../terminal/text.js';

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
const isTrying = (call: Call, now: Moment): boolean => call.depth < now.call.depth;

export const untriedBy = (call: Call, now: Moment): Jump[] =>
	call.options.slice(call.tried.length + Number(isTrying(call, now)));

export const pegsAt = ({puzzle, now}: Focus): number => puzzle.start.length - now.call.depth;

/** What a call has come to, in the moments that change nothing on the board. */
export const endings: Partial<Record<string, string>> = {
	seen: 'seen before',
	'dead-end': 'dead end',
	solution: 'a goal',
	return: 'it returns',
};

/** The board of the call on show, with the jump that it is trying or has just undone. */
export function boardOf(focus: Focus): BoardView {
	const {names, puzzle, now, frame} = focus;
	const call = shownCall(focus);
	const trying = isTrying(call, now) ? [jumpOf(call)] : [];
	const position = [...jumpsUnder(call), ...trying].reduce(makeJump, puzzle.start);
	const view = {...viewOf(puzzle, names, position), caption: endings[now.event.kind]};
	return frame === undefined && now.event.kind === 'undo'
		? withUndo(view, now.event.jump)
		: withMove(view, trying);
}

type CodeLine = 'seen' | 'goal' | 'stop' | 'loop' | 'make' | 'call' | 'undo' | 'return';
type ByLine = Partial<Record<CodeLine, string>>;

/** The lines of backtrack.ts, in their order. */
const plain: ByLine = {
	goal: 'if this is a goal:',
	stop: '  stop; b goes on from here',
	loop: 'for each legal jump:',
	make: '  make it, push it',
	call: '  search()',
	undo: '  pop it, undo it',
	return: 'return',
};
const remembering: ByLine = {...plain, return: 'remember it if it failed; return'};

const listings: Record<Strategy, ByLine> = {
	plain,
	remember: {seen: 'if seen before: return', ...remembering},
	symmetry: {seen: 'if an image was seen: return', ...remembering},
};

const returns: Record<Fate, string> = {failed: 'failed', seen: 'seen before', solved: 'met a goal'};

/**
 * The line that a call has come to, and what the lines on the way came to. The tests of a position
 * are given only while that position is on the board.
 */
function placeInCode(focus: Focus): {current?: CodeLine; findings: ByLine} {
	const {names, now} = focus;
	const call = shownCall(focus);
	const {options, tried} = call;
	if (isTrying(call, now)) {
		const callee = callersOf(now.call).at(call.depth + 1) ?? now.call;
		const findings = {
			loop: `${tried.length + 1} of ${options.length}`,
			make: triplePhrase(names, jumpOf(call)),
			call: `opens call ${figure(callee.number)}`,
		};
		return {current: 'call', findings};
	}
	switch (now.event.kind) {
		case 'seen':
			return {current: 'seen', findings: {seen: 'yes'}};
		case 'solution':
			return {current: 'stop', findings: {seen: 'no', goal: 'yes'}};
		case 'dead-end':
			return {current: 'return', findings: {seen: 'no', goal: 'no', loop: 'none'}};
		case 'return':
			return {current: 'return', findings: {loop: 'no more'}};
		case 'undo': {
			const findings = {
				loop: `${tried.length} of ${options.length}`,
				call: returns[tried[tried.length - 1].fate],
				undo: triplePhrase(names, now.event.jump),
			};
			return {current: 'undo', findings};
		}
		default:
			return {findings: {}};
	}
}

/** With its title. */
export const codeHeight = (strategy: Strategy): number =>
	Object.keys(listings[strategy]).length + 1;

export function CodePane({focus, strategy}: {focus: Focus; strategy: Strategy}): ReactElement {
	const {current, findings} = placeInCode(focus);
	const listing = listings[strategy];
	return (
		<LowerPane title="The recursion: search()">
			{(Object.keys(listing) as CodeLine[]).map(line => (
				<Box key={line} columnGap={2} height={1} overflowY="hidden">
					<Box flexShrink={0}>
						<Text {...tones[line === current ? 'focus' : 'plain']}>
							{`${line === current ? '>' : ' '} ${listing[line]}`}
						</Text>
					</Box>
					{findings[line] && <Counter {...tones.strong}>{findings[line]}</Counter>}
				</Box>
			))}
		</LowerPane>
	);
}

/** What has just happened: a word, its tone, and the rest. */
function newsOf({names, now: {event, call}}: Focus): [string, Tone, string] {
	switch (event.kind) {
		case 'start':
			return ['search()', 'strong', ' is called'];
		case 'make':
			return ['make', 'good', ` ${jumpPhrase(names, event.jump)}`];
		case 'undo':
			return ['undo', 'notable', `: ${triplePhrase(names, event.jump)} is popped`];
		case 'dead-end':
			return ['dead end', 'bad', ': no jump left'];
		case 'seen':
			return ['seen before', 'notable', ': it failed'];
		case 'return':
			if (call.tried.length < call.options.length)
				return ['return', 'notable', ', with options left'];
			return [
				'return',
				'notable',
				call.fate === 'solved' ? ': no option is left' : ': all options failed',
			];
		case 'solution':
			return ['a goal', 'good', ': the stack is a solution'];
		case 'fault':
			return ['fault', 'bad', ` in call ${figure(call.number)}`];
	}
}

function EventLine({focus}: {focus: Focus}): ReactElement {
	const [word, tone, rest] = newsOf(focus);
	return focus.frame === undefined ? (
		<Text wrap="truncate">
			<Text {...tones[tone]}>{word}</Text>
			{rest}
		</Text>
	) : (
		<Counter {...tones.focus}>{`call ${figure(shownCall(focus).number)} is waiting`}</Counter>
	);
}

/** As many of the jumps as fit, and a count of the rest. */
function within(width: number, jumps: readonly string[]): string {
	for (let kept = jumps.length; kept > 0; kept--) {
		const rest = kept < jumps.length ? ` +${jumps.length - kept} more` : '';
		const text = jumps.slice(0, kept).join(' ') + rest;
		if (text.length <= width) return text;
	}
	return jumps.length > 0 ? plural(jumps.length, 'jump') : 'none';
}

/** The other options of the call on show: those that are behind it, and those that are ahead. */
function OtherOptions({focus, width}: {focus: Focus; width: number}): ReactElement {
	const {names, now} = focus;
	const call = shownCall(focus);
	const {options, tried} = call;
	// A call lists its options only once it has made its tests.
	const isListed = call !== now.call || !['start', 'seen', 'solution'].includes(now.event.kind);
	const written = (jump: Jump): string => triplePhrase(names, jump);
	const row = (label: string, jumps: readonly Jump[]): ReactElement => (
		<Text wrap="truncate">
			<Text dimColor>{isListed ? label : ' '}</Text>
			{isListed && within(width - label.length, jumps.map(written))}
		</Text>
	);
	return (
		<>
			{row('already tried: ', options.slice(0, tried.length))}
			{row('still to try:  ', untriedBy(call, now))}
		</>
	);
}

/** The foot of the stack or the tree. Given a `width` for them, it lists the call's other options. */
export const CallSummary = ({focus, width}: {focus: Focus; width?: number}): ReactElement => (
	<Foot>
		<EventLine focus={focus} />
		{width !== undefined && <OtherOptions focus={focus} width={width} />}
		<Box columnGap={2} flexWrap="wrap">
			<Counter>{`calls ${figure(focus.now.calls)}`}</Counter>
			<Counter>{`undos ${figure(focus.now.undos)}`}</Counter>
			<Text>pegs {pegsAt(focus)}</Text>
		</Box>
	</Foot>
);
