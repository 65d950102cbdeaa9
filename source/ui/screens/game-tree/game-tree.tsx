import {Box, Text} from 'ink';
import {useMemo, type ReactElement} from 'react';
import {meetsGoal} from '../../../rules/puzzle.js';
import {figure, plural, shortFigure, triplePhrase, type Names} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {viewOf, withMove} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {Pane} from '../../components/pane.js';
import {Tree, type TreeNode} from '../../components/tree.js';
import {memoryShares, useCoach} from '../../hooks/use-coach.js';
import {useJob} from '../../hooks/use-job.js';
import {useLocal} from '../../hooks/use-screen.js';
import {useNames} from '../../hooks/use-store.js';
import {yetToJudge} from '../../model/coach.js';
import type {ScreenProps} from '../../model/routes.js';
import {stoppedPhrase} from '../../model/run.js';
import {folded, nodesOf, treeAlong, type GameNode} from './branches.js';
import {deadPhrase, gameTreeKeys, replayWith, type Exploration} from './keys.js';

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
