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
			return ['seen before', 'notable', ': it failed'];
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

const roomFor = {code: {height: 24}, treeBeside: {width: 140}, treeBelow: {height: 36}};
const stackPane = {width: 38, height: 20};

export function SearchPanes(props: Props): ReactElement {
	const {width, height} = useTerminalSize();
	const isStacked = useIsStacked();
	const {names, search} = props;
	const {strategy} = search.run.search.options;
	const titled = (title: string): string =>
		strategy === 'plain' || width < 80 ? title : `${title} · ${strategy}`;
	// Where both are in view, tab gives the tree all the room.
	const isBeside = width >= roomFor.treeBeside.width;
	const showsBoth =
		!search.showsTree && !isStacked && (isBeside || height >= roomFor.treeBelow.height);
	return (
		<>
			<BoardPane picture={boardOf(names, search)}>
				{height >= roomFor.code.height && !isStacked && <Pseudocode search={search} />}
			</BoardPane>
			<Box flexGrow={1} flexBasis={0} minHeight={3} flexDirection={isBeside ? 'row' : 'column'}>
				<Pane
					title={titled(search.showsTree ? 'Search tree' : 'Move stack')}
					{...(showsBoth && {
						flexGrow: 0,
						flexBasis: isBeside ? stackPane.width : stackPane.height,
					})}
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
			</Box>
		</>
	);
}
