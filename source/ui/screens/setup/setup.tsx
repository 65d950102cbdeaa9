import {Text} from 'ink';
import type {ReactElement} from 'react';
import {complement} from '../../../rules/position.js';
import type {Count} from '../../../search/index.js';
import type {Strategy} from '../../../search/watched/strategy.js';
import {plural, type Names} from '../../../text/phrases.js';
import {finishRows} from '../../../text/reports.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {empty, underCursor} from '../../components/board/glyphs.js';
import {pictureOf, withCursor} from '../../components/board/picture.js';
import {Foot, Pane} from '../../components/pane.js';
import {Key, Paragraphs} from '../../components/paragraphs.js';
import {Room} from '../../components/room.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useJob} from '../../hooks/use-job.js';
import {useUpdate} from '../../hooks/use-store.js';
import {cursorAt} from '../../model/cursor.js';
import {namesOf} from '../../model/navigation.js';
import type {App, Setup} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {hasOneEmptyHole, pointAt, setupKeys} from './keys.js';

/** Up to this many holes, every start is counted in the blink of an eye. */
const mostHolesCounted = 16;
/** The characters that the whole introduction needs. */
const introductionArea = 400;

/** The one-peg solutions from this start, once every start of the board has been counted. */
function useCount(app: App<Setup>): Count | undefined {
	const {puzzle, startCounts} = app;
	const {board} = puzzle;
	const isWanted = board.cells.length <= mostHolesCounted && hasOneEmptyHole(app);
	const isKnown = startCounts?.board === board;
	useJob(app, {
		name: 'countStarts',
		isWanted: isWanted && !isKnown,
		about: board,
		input: puzzle,
		onAnswer: (current, counts) => ({
			...current,
			startCounts: {board, counts: Array.isArray(counts) ? counts : []},
		}),
	});
	return isWanted && isKnown
		? startCounts.counts.at(complement(board, puzzle.start)[0])
		: undefined;
}

function Finishes({
	names,
	count: {solutions, byFinish},
}: {
	names: Names;
	count: Count;
}): ReactElement {
	if (!byFinish?.size) return <Prose>From here, no game leaves one peg.</Prose>;
	return (
		<>
			<Prose bold>
				{plural(solutions, 'solution')} {solutions === 1n ? 'leaves' : 'leave'} one peg:
			</Prose>
			<Text>{finishRows(names, byFinish).join('\n')}</Text>
		</>
	);
}

const Introduction = ({strategy}: {strategy: Strategy}): ReactElement => (
	<Room>
		{({width, height}) => (
			<Paragraphs>
				{width * height >= introductionArea && (
					<Prose>
						A peg jumps over its neighbour into an empty hole, and the neighbour is taken.
					</Prose>
				)}
				<Prose>
					Press <Key>enter</Key> to watch the search. It pushes each jump that it tries onto this
					stack, and pops it again at a dead end.
				</Prose>
				{width * height >= introductionArea && (
					<Prose dimColor>space starts it paused; i chooses its strategy, now {strategy}.</Prose>
				)}
			</Paragraphs>
		)}
	</Room>
);

export function SetupScreen({app}: ScreenProps<Setup>): ReactElement {
	const {puzzle, cursor} = app;
	const update = useUpdate(app);
	const count = useCount(app);
	const names = namesOf(app);
	const picture = withCursor(pictureOf(puzzle, names, puzzle.start), cursor.hole);
	const status = hasOneEmptyHole(app)
		? 'Choose the empty hole with the arrows, then press enter.'
		: 'Press enter to solve this position.';
	return (
		<Screen
			about="Set the puzzle here: the board, the empty hole and the goal. A board can also be pasted."
			keys={setupKeys}
			status={<Prose>{status}</Prose>}
		>
			<BoardPane
				picture={{
					...picture,
					legend: [...picture.legend, [{glyph: underCursor(empty), meaning: 'cursor'}]],
				}}
				onPoint={(hole, action) =>
					action === 'press' &&
					update(current => pointAt(current, cursorAt(puzzle.board.cells, hole)))
				}
			/>
			<Pane title="Move stack">
				<Introduction strategy={app.strategy} />
				<Foot>{count && <Finishes names={names} count={count} />}</Foot>
			</Pane>
		</Screen>
	);
}
