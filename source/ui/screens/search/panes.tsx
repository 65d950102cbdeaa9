// The move stack and the search tree, and how they share the screen with the board and the code.
import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {callersOf, jumpOf, type Call, type Fate} from '../../../search/watched/calls.js';
import type {Strategy} from '../../../search/watched/strategy.js';
import {plural, triplePhrase} from '../../../text/phrases.js';
import {BoardPane, isSqueezedBy} from '../../components/board/board.js';
import type {BoardView} from '../../components/board/view.js';
import {MoveStack} from '../../components/move-stack.js';
import {Pane, useIsStacked, useSize} from '../../components/pane.js';
import type {Tone} from '../../components/text.js';
import {Tree, type TreeNode} from '../../components/tree.js';
import {useTerminalSize} from '../../terminal/geometry.js';
import {
	boardOf,
	CallSummary,
	codeHeight,
	CodePane,
	endings,
	shownCall,
	untriedBy,
	type Focus,
} from './call.js';

const fateTones: Record<Fate, Tone> = {failed: 'bad', seen: 'notable', solved: 'good'};

/** The options of a call: those tried, the one that leads to the next call, and one row for the rest. */
function optionsOf([call, ...deeper]: readonly Call[], focus: Focus): TreeNode[] {
	const {names, now} = focus;
	const isShown = call === shownCall(focus);
	const rows = call.tried.map(({fate, calls}, option): TreeNode => {
		const cost = plural(calls, 'call');
		const remarks =
			fate === 'seen' ? ['seen before'] : [`${fate} after ${cost}`, `${fate}, ${cost}`];
		const label = triplePhrase(names, call.options[option]);
		return {label, remarks: [...remarks, fate], tone: fateTones[fate], isFocus: isShown};
	});
	if (deeper.length > 0) {
		const word = (deeper.length === 1 && endings[now.event.kind]) || (isShown && 'trying');
		rows.push({
			label: triplePhrase(names, jumpOf(call)),
			remarks: word ? [`<- ${word}`, '<-'] : [],
			tone: 'focus',
			isFocus: call.depth <= shownCall(focus).depth,
			children: optionsOf(deeper, focus),
		});
	}
	const untried = untriedBy(call, now).map(jump => triplePhrase(names, jump));
	if (untried.length > 0)
		rows.push({label: `${untried.length} to try`, remarks: [untried.join(' ')], tone: 'faint'});
	return rows;
}

/** The path from the root, with the siblings at each level and the calls that each has cost. */
function SearchTree({focus}: {focus: Focus}): ReactElement {
	const {call} = focus.now;
	const children = optionsOf([...callersOf(call), call], focus);
	return <Tree roots={[{label: 'start', remarks: [], tone: 'plain', children}]} isDeep />;
}

function Stack({focus: {names, now, frame}}: {focus: Focus}): ReactElement {
	const callers = callersOf(now.call);
	const cells = callers.map(({tried, options}) => `${tried.length + 1} of ${options.length}`);
	if (now.event.kind === 'seen') cells[cells.length - 1] += ' seen';
	return (
		<MoveStack
			names={names}
			jumps={callers.map(jumpOf)}
			notes={{heading: 'option', cells}}
			current={frame ?? callers.length - 1}
		/>
	);
}

/** The terminal's rows for the code to be shown; the room beside the board for the tree, and for the code. */
const roomFor = {code: 24, treeBeside: 68, treeBelow: 30, codeWidth: 38};
const stackPane = {width: 34, height: 20, frame: 4};

type Props = {
	readonly focus: Focus;
	/** Of our own recursion. Another program's code is not ours to show. */
	readonly strategy?: Strategy;
	readonly showsTree?: boolean;
};

function StackAndTree(props: Props & {code: ReactNode}): ReactElement {
	const {focus, strategy = 'plain', showsTree} = props;
	const isStacked = useIsStacked();
	const [box, {width, height} = {width: 0, height: 0}] = useSize();
	const title = showsTree ? 'Search tree' : 'Move stack';
	const isBeside = width >= roomFor.treeBeside;
	// Where both are in view, tab gives the tree all the room.
	const showsBoth = !showsTree && (isBeside || height >= roomFor.treeBelow);
	const code = !isBeside && !showsBoth && width >= roomFor.codeWidth && props.code;
	const textWidth = (isBeside ? stackPane.width : width) - stackPane.frame;
	return (
		<Box
			ref={box}
			flexGrow={1}
			flexBasis={0}
			minHeight={3}
			flexDirection={isBeside ? 'row' : 'column'}
		>
			<Pane
				key={String(!code)}
				borderBottom={!code}
				title={strategy === 'plain' ? title : `${title} · ${strategy}`}
				{...(showsBoth && {flexGrow: 0, flexBasis: isBeside ? stackPane.width : stackPane.height})}
			>
				{showsTree ? <SearchTree focus={focus} /> : <Stack focus={focus} />}
				<CallSummary focus={focus} width={showsTree || isStacked ? undefined : textWidth} />
			</Pane>
			{code}
			{showsBoth && (
				<Pane title="Search tree">
					<SearchTree focus={focus} />
				</Pane>
			)}
		</Box>
	);
}

export function SearchPanes(props: Props & {readonly view?: BoardView}): ReactElement {
	const {focus, strategy, view = boardOf(focus)} = props;
	const terminal = useTerminalSize();
	const hasRoom = !useIsStacked() && terminal.height >= roomFor.code;
	const code =
		hasRoom && strategy
			? {pane: <CodePane focus={focus} strategy={strategy} />, height: codeHeight(strategy)}
			: undefined;
	// The code goes under the stack, if anywhere, rather than squeeze the board.
	const isUnderStack = code && isSqueezedBy(code.height, view, terminal);
	return (
		<>
			<BoardPane view={view} lower={isUnderStack ? undefined : code} />
			<StackAndTree {...props} code={isUnderStack && code.pane} />
		</>
	);
}
