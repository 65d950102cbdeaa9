import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {callersOf, jumpOf} from '../../../search/watched/calls.js';
import {figure, jumpPhrase, type Names} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {MoveStack} from '../../components/move-stack.js';
import {Foot, Pane, useIsStacked} from '../../components/pane.js';
import {tones, type Tone} from '../../components/tones.js';
import type {Search} from '../../model/state.js';
import {Counter} from '../../terminal/counter.js';
import {useTerminalSize} from '../../terminal/geometry.js';
import {boardOf, shownCall} from './focus.js';
import {Options} from './options.js';
import {Pseudocode} from './pseudocode.js';
import {SearchTree} from './search-tree.js';

type Props = {readonly names: Names; readonly search: Search};

/** What has just happened: a word, its tone, and the rest. */
function newsOf({names, search: {now, run}}: Props): [string, Tone, string] {
	const {event, call} = now;
	switch (event.kind) {
		case 'start':
			return ['search()', 'strong', ' is called'];
		case 'make':
			return ['make', 'good', ` ${jumpPhrase(names, event.jump)}`];
		case 'undo':
			return ['undo', 'notable', ` ${jumpPhrase(names, event.jump)}`];
		case 'dead-end':
			return ['dead end', 'bad', ': no jump is left'];
		case 'seen':
			return ['seen before', 'notable', ': it failed then'];
		case 'return':
			return [
				'return',
				'notable',
				call.fate === 'solved' ? ': no option is left' : ': all options failed',
			];
		case 'solution':
			return run.search.outcome && now.index === run.search.now.index
				? ['a goal', 'good', ': the stack is a solution']
				: ['go on', 'strong', ' from this solution'];
	}
}

function EventLine(props: Props): ReactElement {
	const [word, tone, rest] = newsOf(props);
	return props.search.frame === undefined ? (
		<Text wrap="truncate">
			<Text {...tones[tone]}>{word}</Text>
			{rest}
		</Text>
	) : (
		<Counter
			{...tones.focus}
		>{`call ${figure(shownCall(props.search).number)} is waiting`}</Counter>
	);
}

function Counters({search: {now, run}}: Props): ReactElement {
	return (
		<Box columnGap={2} flexWrap="wrap">
			<Counter>{`calls ${figure(now.calls)}`}</Counter>
			<Counter>{`undos ${figure(now.undos)}`}</Counter>
			<Text>pegs {run.puzzle.start.length - now.call.depth}</Text>
		</Box>
	);
}

function Stack({names, search: {now, frame}}: Props): ReactElement {
	const callers = callersOf(now.call);
	const cells = callers.map(({tried, options}) => `${tried.length + 1} of ${options.length}`);
	if (now.event.kind === 'seen') cells[cells.length - 1] += ' seen';
	return (
		<MoveStack
			names={names}
			jumps={callers.map(jumpOf)}
			notes={{heading: 'trying', cells}}
			current={frame ?? callers.length - 1}
		/>
	);
}

/** From this size the code is in view, and from this width the tree stands beside the stack. */
const roomFor = {code: 24, both: 140};
const stackPaneWidth = 38;

export function SearchPanes(props: Props): ReactElement {
	const {width, height} = useTerminalSize();
	const isStacked = useIsStacked();
	const {names, search} = props;
	const {strategy} = search.run.search.options;
	const titled = (title: string): string =>
		strategy === 'plain' || width < 80 ? title : `${title} · ${strategy}`;
	// Where both are in view, tab gives the tree all the room.
	const showsBoth = width >= roomFor.both && !search.showsTree;
	return (
		<>
			<BoardPane picture={boardOf(names, search)}>
				{height >= roomFor.code && !isStacked && <Pseudocode search={search} />}
			</BoardPane>
			<Pane
				title={titled(search.showsTree ? 'Search tree' : 'Move stack')}
				{...(showsBoth && {flexGrow: 0, flexBasis: stackPaneWidth})}
			>
				{search.showsTree ? <SearchTree {...props} /> : <Stack {...props} />}
				<Foot>
					{!search.showsTree && !isStacked && <Options {...props} />}
					<EventLine {...props} />
					<Counters {...props} />
				</Foot>
			</Pane>
			{showsBoth && (
				<Pane title="Search tree">
					<SearchTree {...props} />
				</Pane>
			)}
		</>
	);
}
