import type {ReactElement} from 'react';
import {complement} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {BoardPane} from '../components/board/board-pane.js';
import {cursor, keyTo, viewOf, withCursor} from '../components/board/view.js';
import {Layout} from '../components/layout.js';
import {keyed, ProsePane} from '../components/paragraphs.js';
import {useBookmark} from '../hooks/use-bookmark.js';
import {useLocal} from '../hooks/use-screen.js';
import {useNames, useStore} from '../hooks/use-store.js';
import {answerKeys, type WithAnswer} from '../keys/answer.js';
import type {Keys, Local} from '../keys/binding.js';
import {arrowKeys, key} from '../keys/common.js';
import {puzzleKeys, type WithPuzzle} from '../keys/puzzle.js';
import {latestWork} from '../model/board-menu.js';
import {cursorAt, moveCursor, type Cursor} from '../model/cursor.js';
import {firstHole, isDefault} from '../model/opening.js';
import {newRun} from '../model/run.js';
import {Prose} from '../terminal/prose.js';

type Setup = Local<Cursor> & WithPuzzle & WithAnswer;

const hasOneEmptyHole = ({board, start}: Puzzle): boolean => complement(board, start).length === 1;

/** A single empty hole follows the cursor. */
function pointAt({app, puzzle, state, set}: Setup, to: Cursor): void {
	set(to);
	if (to.hole === state.hole || !hasOneEmptyHole(puzzle)) return;
	const moved = withEmptyHoles(puzzle, [to.hole]);
	const {goal} = app.state.hasCatalogueGoal ? moved : puzzle;
	app.set({puzzle: {...moved, goal}, run: undefined, notice: undefined});
}

const solve = ({app, puzzle}: Setup, isPaused = false): void =>
	app.push({kind: 'search', run: newRun(app, puzzle), isPaused});

const setupKeys: Keys<Setup> = [
	arrowKeys('Move the cursor; a single empty hole follows it', (screen, direction) =>
		pointAt(screen, moveCursor(screen.puzzle.board.cells, screen.state, direction)),
	),
	key('enter', 'solve', 'Watch the recursive search solve the puzzle', screen => solve(screen)),
	key('space', undefined, 'Start the search paused, to step through it', screen =>
		solve(screen, true),
	),
	...puzzleKeys,
	...answerKeys,
];

const introduction = [
	'A peg jumps over its neighbour into an empty hole, and the neighbour is taken.',
	'Each jump that the search tries is pushed here, and popped when it leads nowhere.',
];

export function SetupScreen(): ReactElement {
	const app = useStore();
	const {puzzle, run} = app.state;
	const {cells} = puzzle.board;
	const local = useLocal(() => cursorAt(cells, firstHole(puzzle)));
	const screen = {...local, puzzle, answer: run?.answers.at(-1)};
	// The app opens on the default puzzle anyway.
	useBookmark(isDefault(puzzle) ? undefined : puzzle.board, {kind: 'puzzle', puzzle});
	const view = withCursor(viewOf(puzzle, useNames(puzzle), puzzle.start), local.state.hole);
	const isChoosing = hasOneEmptyHole(puzzle);
	const legend = [`( ) peg   ${keyTo(cursor, isChoosing ? 'the empty hole' : undefined)}`];
	const invitation = isChoosing ? 'Choose the empty hole with the arrows, and' : 'To solve it,';
	const [work] = latestWork(app);
	return (
		<Layout
			about="Set the puzzle here: the board, the empty hole and the goal. A board can also be pasted."
			keys={setupKeys}
			screen={screen}
			status={work && <Prose dimColor>You have a saved {work.kind}: o goes back to it.</Prose>}
		>
			<BoardPane
				view={{...view, legend}}
				onPoint={(hole, action) => action === 'press' && pointAt(screen, cursorAt(cells, hole))}
			/>
			<ProsePane title="Move stack" isCentred>
				<Prose bold>{keyed(`${invitation} press \`enter\`.`)}</Prose>
				{introduction}
			</ProsePane>
		</Layout>
	);
}
