// The first screen, and its twin for the finishing hole.
import {Text} from 'ink';
import type {ReactElement} from 'react';
import {complement} from '../../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../../rules/puzzle.js';
import {withStart} from '../../rules/variations.js';
import type {Names} from '../../text/phrases.js';
import {BoardPane} from '../components/board/board.js';
import {cursor, keyTo, viewOf, withCursor} from '../components/board/view.js';
import {Layout} from '../components/layout.js';
import {keyed, ProsePane} from '../components/text.js';
import {useBookmark, useClock, useLocal, useNames, useStore} from '../hooks/screen.js';
import {arrowKeys, backKey, key, type Keys, type Local} from '../keys/binding.js';
import {answerKeys, lessonKey, openKey, playKey, puzzleKeys, solveKey} from '../keys/puzzle.js';
import type {WithAnswer, WithPuzzle} from '../keys/puzzle.js';
import {latestWork} from '../model/board-menu.js';
import {cursorAt, moveCursor, type Cursor} from '../model/cursor.js';
import {firstHole, isDefault, setGoal} from '../model/opening.js';
import {newRun} from '../model/run.js';
import {useTerminalSize} from '../terminal/geometry.js';
import {Prose} from '../terminal/text.js';
import {aimOf} from './play/panes.js';

/** `typed` is the start of a hole's name, while more of it may follow. */
type Setup = Local<Cursor & {readonly typed?: string}> &
	WithPuzzle &
	WithAnswer & {readonly names: Names};

const hasOneEmptyHole = ({board, start}: Puzzle): boolean => complement(board, start).length === 1;

/** A single empty hole follows the cursor. */
function pointAt({app, puzzle, state, set}: Setup, to: Cursor): void {
	set({...to, typed: undefined});
	if (to.hole === state.hole || !hasOneEmptyHole(puzzle)) return;
	const start = complement(puzzle.board, [to.hole]);
	const {goal} = app.state.builtIn ? withStart(app.state.builtIn, start) : puzzle;
	app.set({puzzle: {...puzzle, start, goal}, run: undefined, notice: undefined});
}

/** After this long, 1 and then 2 are two holes. */
const typingMs = 1200;

/** The letters are keys, so a name that starts with one is typed after a colon. */
const asTyped = (name: string): string => name.replaceAll(/[()]/g, '').replace(/^\D/, ':$&');

function type(screen: Setup, character: string): void {
	const {app, puzzle, names, state, set} = screen;
	const typed = (state.typed ?? '') + character;
	const spellings = names.map(asTyped);
	const hole = spellings.indexOf(typed);
	const mayGoOn = spellings.some(name => name !== typed && name.startsWith(typed));
	if (hole >= 0) pointAt(screen, cursorAt(puzzle.board.cells, hole));
	else if (mayGoOn) app.notify(`Type the rest of the name: ${typed}_`);
	else app.notify(`There is no hole ${typed}. Type ${spellings[0]} to ${spellings.at(-1)}.`);
	set({typed: mayGoOn ? typed : undefined});
}

const setupKeys: Keys<Setup> = [
	// First, since it takes the letters from the rows below.
	{
		keys: character => /^[a-z]$/.test(character),
		label: 'a-z',
		help: "Type the rest of the hole's name",
		press: type,
		when: ({state}) => /^:\D*$/.test(state.typed ?? ''),
	},
	arrowKeys('Move the cursor; a single empty hole follows it', (screen, direction) =>
		pointAt(screen, moveCursor(screen.puzzle.board.cells, screen.state, direction)),
	),
	solveKey,
	key('space', undefined, 'Start the search paused, to step through it', ({app, puzzle}) =>
		app.push({kind: 'search', run: newRun(app, puzzle), isPaused: true}),
	),
	{
		keys: character => /^[\d,:]$/.test(character),
		label: '0-9',
		help: 'Choose a hole by its name. For a name such as d4, type :d4',
		press: type,
	},
	{...playKey, name: 'play'},
	{...lessonKey, name: 'teach me'},
	{...openKey, name: 'open'},
	...puzzleKeys,
	...answerKeys,
];

/** In a lower terminal there is room only for the aim and the first step. */
const roomForAll = 22;

export function SetupScreen(): ReactElement {
	const app = useStore();
	const {puzzle, run} = app.state;
	const {cells} = puzzle.board;
	const local = useLocal<Setup['state']>(() => cursorAt(cells, firstHole(puzzle)));
	const names = useNames(puzzle);
	const {hole, typed} = local.state;
	// Half a name that is no hole yet waits for its rest.
	useClock(typed === asTyped(names[hole]) ? typingMs : undefined, () =>
		local.set({typed: undefined}),
	);
	const isRoomy = useTerminalSize().height >= roomForAll;
	const screen = {...local, puzzle, names, answer: run?.answers.at(-1)};
	// The app opens on the default puzzle anyway.
	useBookmark(isDefault(puzzle) ? undefined : puzzle.board, {kind: 'puzzle', puzzle});
	const view = withCursor(viewOf(puzzle, names, puzzle.start), hole);
	const isChoosing = hasOneEmptyHole(puzzle);
	const legend = [`( ) peg   ${keyTo(cursor, isChoosing ? 'the empty hole' : undefined)}`];
	const invitation = isChoosing
		? 'Choose the empty hole with the arrows or by its name, and'
		: 'To solve it,';
	const [work] = latestWork(app);
	return (
		<Layout
			about="Set the puzzle here: the board, the empty hole and the goal. A board can also be pasted."
			keys={setupKeys}
			screen={screen}
			status={
				<Prose dimColor>
					{work && `You have a saved ${work.kind}: o goes back to it. `}
					Paste a board, or draw one with e.
				</Prose>
			}
		>
			<BoardPane
				view={{...view, legend}}
				onPoint={(hole, action) => action === 'press' && pointAt(screen, cursorAt(cells, hole))}
			/>
			<ProsePane title="Move stack" isCentred>
				<Prose>
					<Text bold>The aim: leave {aimOf(names, puzzle.goal)}.</Text> A peg jumps over its
					neighbour into an empty hole, and takes it.
				</Prose>
				<Prose bold>{keyed(`${invitation} press \`enter\`.`)}</Prose>
				{isRoomy &&
					'Each jump that the search tries is pushed here, and popped when it leads nowhere.'}
				{isRoomy && keyed('`m` and `f` change the aim.')}
			</ProsePane>
		</Layout>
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
