// The two ways to set the goal: a number of pegs, or a hole.
import type {ReactElement} from 'react';
import {onePegAnywhere, pegsAllowed} from '../../rules/puzzle.js';
import {BoardPane, Preview} from '../components/board/board.js';
import {viewOf, withCursor} from '../components/board/view.js';
import {Layout} from '../components/layout.js';
import {MenuScreen} from '../components/menu.js';
import {ProsePane} from '../components/text.js';
import {useLocal, useNames, useStore} from '../hooks/screen.js';
import {arrowKeys, backKey, key, type Keys, type Local} from '../keys/binding.js';
import {clamp} from '../model/clamp.js';
import {cursorAt, moveCursor, type Cursor} from '../model/cursor.js';
import {firstHole, setGoal} from '../model/opening.js';

const mostOffered = 10;

export function MaxPegsScreen(): ReactElement {
	const app = useStore();
	const {puzzle} = app.state;
	const length = clamp(Math.max(mostOffered, pegsAllowed(puzzle.goal)), 1, puzzle.start.length);
	return (
		<MenuScreen
			title="Most pegs left"
			items={Array.from({length}, (_, index) => ({
				label: index === 0 ? '1 peg' : `at most ${index + 1} pegs`,
				choose: () => setGoal(app, {maxPegs: index + 1}),
			}))}
			first={clamp(pegsAllowed(puzzle.goal), 1, length) - 1}
			around={() => ({
				about:
					'A solution is a finished game: one in which no jump is left. Choose how many pegs it may leave. This replaces a finishing hole.',
				status: 'How many pegs may be left when no jump remains?',
				board: <Preview puzzle={puzzle} />,
			})}
		/>
	);
}

const finishKeys: Keys<Local<Cursor>> = [
	arrowKeys('Move the finishing hole', ({app, state, set}, direction) =>
		set(moveCursor(app.state.puzzle.board.cells, state, direction)),
	),
	key('enter', 'finish here', 'Make this hole the goal', ({app, state}) =>
		setGoal(app, {finish: [state.hole]}),
	),
	key('f', 'finish anywhere', 'Goal: one peg in any hole', ({app}) => setGoal(app, onePegAnywhere)),
	backKey,
];

export function FinishScreen(): ReactElement {
	const app = useStore();
	const {puzzle} = app.state;
	const {board, start, goal} = puzzle;
	const first = 'finish' in goal ? goal.finish.at(0) : undefined;
	const screen = useLocal(() => cursorAt(board.cells, first ?? firstHole(puzzle)));
	const {hole} = screen.state;
	const names = useNames(puzzle);
	return (
		<Layout
			about="Choose the hole in which the one last peg must stand. This replaces a number of pegs."
			keys={finishKeys}
			screen={screen}
			status="Choose the hole for the last peg, then press enter."
		>
			<BoardPane
				view={withCursor(viewOf({...puzzle, goal: {finish: [hole]}}, names, start), hole)}
				onPoint={(chosen, action) => action === 'press' && setGoal(app, {finish: [chosen]})}
			/>
			<ProsePane title="Finishing hole">
				{`The last peg must stand in hole ${names[hole]}.`}
				Most holes cannot be reached from a given start. If this is one of them, pegwise proves it.
			</ProsePane>
		</Layout>
	);
}
