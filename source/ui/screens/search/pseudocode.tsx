import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Strategy} from '../../../search/watched/strategy.js';
import {LowerPane} from '../../components/pane.js';
import {tones} from '../../components/tones.js';
import type {Search} from '../../model/state.js';
import {shownCall} from './focus.js';

type Line = 'seen' | 'solution' | 'loop' | 'make' | 'call' | 'undo' | 'return';

/** The lines of backtrack.ts, in their order. */
const plain = {
	solution: 'if this is a goal: report it',
	loop: 'for each legal jump:',
	make: '  make the jump, push it',
	call: '  search()',
	undo: '  pop it, undo the jump',
	return: 'return',
};
const remembering = {...plain, return: 'remember it if it failed; return'};

const listings: Record<Strategy, Partial<Record<Line, string>>> = {
	plain,
	remember: {seen: 'if seen before: return', ...remembering},
	symmetry: {seen: 'if an image was seen: return', ...remembering},
};

function currentLine({now: {event}, frame}: Search): Line | undefined {
	if (frame !== undefined) return 'call';
	if (event.kind === 'start') return undefined;
	return event.kind === 'dead-end' ? 'return' : event.kind;
}

/** What the tests on the way to the current line came to. A call makes them in its first step. */
function findings(search: Search): Partial<Record<Line, string>> {
	const {kind} = search.now.event;
	const {options, tried, fate} = shownCall(search);
	const option = `${tried.length + 1} of ${options.length}`;
	if (search.frame !== undefined) return {loop: option};
	const passed = fate === 'failed' && tried.length === 0 ? {seen: 'no', solution: 'no'} : {};
	return {
		start: {},
		seen: {seen: 'yes'},
		solution: {seen: 'no', solution: 'yes'},
		make: {...passed, loop: option},
		undo: {loop: `${tried.length} of ${options.length}`},
		'dead-end': {...passed, loop: 'none'},
		return: {loop: 'no more'},
	}[kind];
}

export function Pseudocode({search}: {search: Search}): ReactElement {
	const current = currentLine(search);
	const found = findings(search);
	const listing = listings[search.run.search.options.strategy];
	return (
		<LowerPane title="The recursion: search()">
			{(Object.keys(listing) as Line[]).map(line => (
				<Text key={line} wrap="truncate">
					<Text {...tones[line === current ? 'focus' : 'plain']}>
						{line === current ? '>' : ' '} {listing[line]}
					</Text>
					{found[line] && <Text {...tones.notable}>{`  ${found[line]}`}</Text>}
				</Text>
			))}
		</LowerPane>
	);
}
