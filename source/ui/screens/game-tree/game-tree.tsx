import {Box, Text} from 'ink';
import {useMemo, type ReactElement} from 'react';
import type {Jump} from '../../../rules/board.js';
import {meetsGoal, type Puzzle} from '../../../rules/puzzle.js';
import {solvedBy} from '../../../search/index.js';
import {figure, plural, shortFigure, triplePhrase, type Names} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board.js';
import {viewOf, withMove} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {Pane} from '../../components/pane.js';
import {Tree, type TreeNode} from '../../components/tree.js';
import {memoryShares, useCoach, useJob} from '../../hooks/jobs.js';
import {useLocal, useNames} from '../../hooks/screen.js';
import {backKey, key, pageKeys, type Keys, type Local} from '../../keys/binding.js';
import {betterKey, dualKey, namesKey} from '../../keys/puzzle.js';
import {clamp} from '../../model/clamp.js';
import {yetToJudge, type Knowledge} from '../../model/coach.js';
import {gameOnBorrowed} from '../../model/game.js';
import {addOutcome, newRun, stoppedPhrase} from '../../model/run.js';
import type {Route, ScreenProps} from '../../model/store.js';
import {bestLine, bestOption, folded, nodesOf, treeAlong, type GameNode} from './branches.js';

type Exploration = Knowledge & {
	/** The lines to the deepest open node, and to the one under the pointer. */
	readonly open: readonly Jump[];
	readonly selected: readonly Jump[];
	/** `r` is waiting for the fast solver to find a solution through the selected node. */
	readonly wantsReplay?: boolean;
};

type Exploring = Local<Exploration> & {
	readonly puzzle: Puzzle;
	readonly nodes: readonly GameNode[];
	readonly node: GameNode;
};

const deadPhrase = 'No solution goes through here.';

const needsSolution = 'That needs a solution: r replays one that goes through here.';

const select = ({set}: Exploring, selected: readonly Jump[], open: readonly Jump[]): void =>
	set({selected, open, wantsReplay: false});

function move(screen: Exploring, by: number): void {
	const {nodes, node, state} = screen;
	select(screen, nodes[clamp(nodes.indexOf(node) + by, 0, nodes.length - 1)].line, state.open);
}

function openBranch(screen: Exploring): void {
	const {node, state} = screen;
	const first = bestOption(state, node);
	if (first) select(screen, [...node.line, first.jump], node.children ? state.open : node.line);
}

/** Closes the selected branch if it is open, and else the one that it is in. The start stays open. */
function closeBranch(screen: Exploring): void {
	const {line, children} = screen.node;
	const closed = children ? line : line.slice(0, -1);
	select(screen, closed, closed.slice(0, -1));
}

/** Esc comes back from there to the same node. */
function visit({app, set}: Exploring, route: Route): void {
	set({wantsReplay: false});
	app.popAll('help');
	app.push(route);
}

/** Replays the way to the selected node, and then these jumps. */
function replayWith(screen: Exploring, rest: readonly Jump[]): void {
	const {app, puzzle, node} = screen;
	const run = newRun(app, puzzle);
	addOutcome(app, run, solvedBy(puzzle, [...node.line, ...rest]), 'game tree');
	visit(screen, {kind: 'replay', answer: run.answers[0]});
}

function replay(screen: Exploring): void {
	const {state, set, node} = screen;
	if (state.behind) replayWith(screen, bestLine(state, node));
	else set({wantsReplay: true});
}

function playOn(screen: Exploring): void {
	const {puzzle, behind, judgements} = screen.state;
	const {line} = screen.node;
	visit(screen, {
		kind: 'play',
		game: {...gameOnBorrowed(puzzle, line, line.length), behind, judgements},
	});
}

function searchOn(screen: Exploring): void {
	const {app, puzzle, node} = screen;
	visit(screen, {kind: 'search', run: newRun(app, {...puzzle, start: node.position})});
}

const gameTreeKeys: Keys<Exploring> = [
	{...pageKeys(move), name: 'move', help: 'Go through the rows; the board follows'},
	{
		...key('→', 'open', 'Open the branch, and go into it (also enter)', openBranch),
		keys: ['right', 'l', 'enter'],
		obstacle: ({state, node}) => (bestOption(state, node) ? undefined : 'The game ends here.'),
	},
	{...key('←', 'close', 'Close the branch', closeBranch), keys: ['left', 'h']},
	key('p', 'play', 'Play on from this position yourself', playOn),
	key('g', undefined, 'Watch the search go on from this position', searchOn),
	backKey,
	namesKey,
	{...betterKey, obstacle: () => needsSolution},
	{
		...key('r', 'replay', 'Replay a solution that goes through this position', replay),
		obstacle: ({node}) => (node.canWin === false ? deadPhrase : undefined),
		isStanding: true,
	},
	{...dualKey, obstacle: () => needsSolution},
];

const about =
	'Each row is a jump, with the number of solutions that go on from it. A dead branch has none. ' +
	'The numbered rows are the jumps that lead to the open branch. ' +
	'Jumps that are turned or mirrored images of each other share a row, and the number is for ' +
	'each of them. In a game too large to count, the coach marks the jumps: + can still win, ' +
	'- cannot, ? is not known yet.';

const labelOf = (names: Names, {line}: GameNode): string =>
	line.length === 0 ? 'start' : triplePhrase(names, line[line.length - 1]);

const imagesPhrase = (images: number): string =>
	images > 1 ? `its ${images} images` : 'its image';

function valuesOf({solutions, canWin}: GameNode): [string, string] {
	if (solutions) return [figure(solutions), shortFigure(solutions)];
	if (canWin === undefined) return ['? unknown', '?'];
	return canWin ? ['+ wins', '+'] : ['- dead', '- dead'];
}

function rowOf(names: Names, node: GameNode, selected: GameNode): TreeNode {
	const {images, canWin, children} = node;
	const tone = canWin === false ? 'faint' : 'plain';
	return {
		label: labelOf(names, node),
		remarks: images > 0 ? [`and ${imagesPhrase(images)}`, `×${images + 1}`] : [],
		values: valuesOf(node),
		tone: node === selected ? 'focus' : tone,
		isFocus: node === selected,
		children: children?.map(child => rowOf(names, child, selected)),
	};
}

const numbered = (row: TreeNode, {line}: GameNode): TreeNode =>
	line.length > 0 ? {...row, label: `${line.length}. ${row.label}`} : row;

/** Its count is exact, even where the rows have to round theirs. */
function statusOf(names: Names, state: Exploration, node: GameNode): string {
	const {puzzle, behind, wantsReplay} = state;
	const {line, position, images, canWin, solutions} = node;
	if (wantsReplay) return 'Looking for a solution through here…';
	if (meetsGoal(puzzle, position)) return `Solved, in ${plural(line.length, 'jump')}.`;
	const where = line.length === 0 ? 'from the start' : `after ${labelOf(names, node)}`;
	const each = images > 1 ? 'each of ' : '';
	const also = solutions ? 'as many after' : 'after';
	const others = images > 0 ? `, and ${also} ${each}${imagesPhrase(images)}` : '';
	if (solutions) return `${plural(solutions, 'solution')} ${where}${others}.`;
	if (canWin !== undefined)
		return `The game ${canWin ? 'can be won' : 'is lost'} ${where}${others}.`;
	return behind === null && yetToJudge(state, [node]).length === 0
		? 'The coach has run out of memory; --max-memory gives it more.'
		: `Finding out if the game can be won ${where}…`;
}

export function GameTreeScreen({puzzle, isCountable}: ScreenProps['game-tree']): ReactElement {
	const local = useLocal<Exploration>({puzzle, judgements: new Map(), open: [], selected: []});
	const {app, state, set} = local;
	const {open, selected, behind, judgements, wantsReplay = false} = state;
	const roots = useMemo(
		() => folded(treeAlong({puzzle, behind, judgements}, open), open),
		[puzzle, behind, judgements, open],
	);
	const nodes = roots.flatMap(nodesOf);
	const [node] = nodes.filter(
		({line}) => line.length === selected.length && line.at(-1) === selected.at(-1),
	);
	const screen = {...local, puzzle, nodes, node};

	const unknown = nodes.filter(({canWin}) => canWin === undefined);
	const deepestFirst = unknown.sort((a, b) => b.line.length - a.line.length);
	useCoach(state, {
		isCountable,
		positions: yetToJudge(state, deepestFirst),
		about: open,
		onNews: set,
	});
	useJob({
		name: 'solve',
		isWanted: wantsReplay,
		input: {puzzle: {...puzzle, start: node.position}, shown: []},
		limits: {maxMemory: memoryShares[behind === null ? 'sweep' : 'spare'] * app.state.maxMemory},
		onAnswer(outcome) {
			set({wantsReplay: false});
			if (outcome.status === 'solved') replayWith(screen, outcome.jumps);
			else app.notify(outcome.status === 'unknown' ? stoppedPhrase(app) : deadPhrase);
		},
	});

	const names = useNames(puzzle);
	const uncounted = behind === null ? 'too large to count' : 'counting…';
	return (
		<Layout about={about} keys={gameTreeKeys} screen={screen} status={statusOf(names, state, node)}>
			<BoardPane
				title={`Board, ${plural(node.position.length, 'peg')}`}
				view={withMove(viewOf(puzzle, names, node.position), node.line.slice(-1))}
			/>
			<Pane title="Game tree">
				<Box flexShrink={0} justifyContent="flex-end">
					<Text bold wrap="truncate">
						{behind ? 'solutions' : uncounted}
					</Text>
				</Box>
				<Tree roots={roots.map(root => numbered(rowOf(names, root, node), root))} hasPointer />
			</Pane>
		</Layout>
	);
}
