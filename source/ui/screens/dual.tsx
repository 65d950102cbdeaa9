import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../rules/board.js';
import {positionsAlong} from '../../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../../rules/puzzle.js';
import {dual, type Solution} from '../../rules/solution.js';
import {finishPhrase, triplePhrase} from '../../text/phrases.js';
import {Board} from '../components/board/board.js';
import {fitsIn, placingsOf} from '../components/board/scale.js';
import {viewOf, withMove, withUndo, type BoardView} from '../components/board/view.js';
import {Layout, startInWords} from '../components/layout.js';
import {Lines, Pane, Room, Scrolled, useIsStacked} from '../components/pane.js';
import {keyed, tones} from '../components/text.js';
import {useLocal, useNames} from '../hooks/screen.js';
import {backKey, pageKeys, stepKeys, type Keys, type Local} from '../keys/binding.js';
import {answerKey, betterKey, exportAnswerKey, puzzleKeys} from '../keys/puzzle.js';
import type {WithPuzzle} from '../keys/puzzle.js';
import {clamp} from '../model/clamp.js';
import type {ScreenProps} from '../model/store.js';
import type {Size} from '../terminal/geometry.js';

/** `made` counts the jumps that the dual has made, and so those that the original has undone. */
type Dual = Local<{made: number}> & WithPuzzle & ScreenProps['dual'];

const step = ({answer, state, set}: Dual, by: number): void =>
	set({made: clamp(state.made + by, 0, answer.solution.jumps.length)});

const dualKeys: Keys<Dual> = [
	{...stepKeys(step), help: 'One jump of the dual back or forward'},
	{...pageKeys(step), help: 'The same'},
	backKey,
	{...exportAnswerKey(true), name: 'export'},
	...puzzleKeys,
	betterKey,
	answerKey('r', 'replay', 'Replay the dual', (app, answer) =>
		app.push({kind: 'replay', answer, isDual: true}),
	),
	answerKey('d', 'hide dual', 'Go back', app => app.pop()),
];

type HalfProps = {
	readonly puzzle: Puzzle;
	readonly solution: Solution;
	readonly view: BoardView;
	/** The jump that the board shows. */
	readonly current: number;
};

const leastRows = 2;

/** The board above its jumps. Half a board would mislead, so it is whole or not there. */
function Half({puzzle, solution, view, current, width, height}: HalfProps & Size): ReactElement {
	const {start, jumps} = solution;
	const ends = [startInWords(view.names, {...puzzle, start}), finishPhrase(view.names, solution)];
	const digits = String(jumps.length).length;
	const triples = jumps.map(
		(jump, index) => `${String(index + 1).padStart(digits)}. ${triplePhrase(view.names, jump)}`,
	);
	const longest = Math.max(0, ...triples.map(text => text.length));
	const columns = Math.max(1, Math.floor(width / (longest + 1)));
	const cell = Math.min(longest + 3, Math.floor(width / columns));
	const rows = Array.from({length: Math.ceil(jumps.length / columns)}, (_, row) => row * columns);
	const room = {width: width + 2, height: height - ends.length - Math.min(rows.length, leastRows)};
	const placing = placingsOf(view).find(each => fitsIn(each, room));
	const joined = ends.join(' → ');
	const lacksOneRow = placing?.height === height - rows.length - 1 && joined.length <= width;
	const labels = width > 30 ? ['Start: ', 'End:   '] : ['', ''];
	const captions = lacksOneRow ? [joined] : ends.map((end, index) => labels[index] + end);
	const spare = height - captions.length;
	const boardHeight = placing ? Math.max(placing.height, spare - rows.length) : 0;
	return (
		<>
			<Lines height={boardHeight}>{placing && <Board view={view} />}</Lines>
			{captions.map(caption => (
				<Text key={caption} bold wrap="truncate">
					{caption}
				</Text>
			))}
			<Scrolled items={rows} height={spare - boardHeight} focus={Math.floor(current / columns)}>
				{first => (
					<Text wrap="truncate">
						{triples.slice(first, first + columns).map((text, column) => (
							<Text key={column} {...tones[first + column === current ? 'focus' : 'plain']}>
								{`${first + column === current ? '>' : ' '}${text}`.padEnd(cell)}
							</Text>
						))}
					</Text>
				)}
			</Scrolled>
		</>
	);
}

export function DualScreen({answer}: ScreenProps['dual']): ReactElement {
	const {puzzle, solution: original} = answer;
	const local = useLocal({made: 0});
	const {made} = local.state;
	const names = useNames(puzzle);
	const isStacked = useIsStacked();
	const reversed = dual(puzzle.board, original);
	const left = original.jumps.length - made;
	const jump: Jump | undefined = reversed.jumps[made - 1];
	const after = ({start, jumps}: Solution, count: number): BoardView =>
		viewOf({...puzzle, goal: onePegAnywhere}, names, positionsAlong(start, jumps)[count]);
	const undone = jump ? withUndo(after(original, left), jump) : after(original, left);
	const done = withMove(after(reversed, made), jump ? [jump] : []);
	const half = (
		title: string,
		solution: Solution,
		view: BoardView,
		current: number,
	): ReactElement => (
		<Pane title={title}>
			<Room least={1}>{room => <Half {...{puzzle, solution, view, current}} {...room} />}</Room>
		</Pane>
	);
	const undoing = jump ? `jump ${left + 1} undone` : 'at its end';
	const doing = jump ? `jump ${made} made` : 'at its start';
	const lesson = jump
		? `The dual makes ${triplePhrase(names, jump)} as the original takes it back.\nPegs and holes stay swapped. `
		: "Swap pegs and holes at a solution's end, and its jumps work in reverse order.\nThat is its dual. ";
	const canImprove = 'maxPegs' in puzzle.goal && original.finish.length > 1 && !answer.run.failure;
	const next = left > 0 ? "`→` makes the dual's next jump." : 'The dual is solved too.';
	const outlook =
		canImprove && reversed.finish.length === 1 && (made === 0 || left === 0)
			? '\n`b` leads on towards one peg, where the start and the finish change places.'
			: '';
	return (
		<Layout
			about="Every solution has a dual. A jump turns peg, peg, hole into hole, hole, peg. Swap pegs with holes and run time backwards, and that is the very same jump. So the same jumps work in reverse order, and solve a second puzzle."
			keys={dualKeys}
			screen={{...local, puzzle, answer}}
			status={keyed(lesson + next + outlook)}
		>
			{/* Flexbox would halve an odd size exactly, and then round the text in it onto a border. */}
			<Room>
				{room => (
					<Box {...room} flexDirection={isStacked ? 'column' : 'row'}>
						<Box flexBasis={(isStacked ? room.height : room.width) >> 1}>
							{half(`Original, ${undoing}`, original, undone, jump ? left : -1)}
						</Box>
						{half(`Dual, ${doing}`, reversed, done, made - 1)}
					</Box>
				)}
			</Room>
		</Layout>
	);
}
