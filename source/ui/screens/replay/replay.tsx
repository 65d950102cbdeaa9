// The replay of a solution. That of a solution in packs is its lesson.
import {Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import {dual} from '../../../rules/solution.js';
import {isLesson, stepStarts, type Lesson} from '../../../rules/steps.js';
import {finishPhrase, jumpPhrase, plural} from '../../../text/phrases.js';
import {
	movePhrase,
	packsIntroduction,
	stepSentences,
	stepTitles,
} from '../../../text/steps-in-words.js';
import {BoardPane} from '../../components/board/board.js';
import {viewOf, withMove, withMoveAhead, withPack} from '../../components/board/view.js';
import type {BoardView} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {moveNotes, MoveStack} from '../../components/move-stack.js';
import {Foot, Lines, Pane, Room, Scrolled} from '../../components/pane.js';
import {keyed, Paragraphs, tones} from '../../components/text.js';
import {useClock, useLocal, useNames, useSolutionBookmark} from '../../hooks/screen.js';
import type {ScreenProps} from '../../model/store.js';
import {lessonKeys, replayKeys, type Replay} from './keys.js';
import {msToNextTick, shareFlown, stopIndex, stopsOf, ticked, type Playback} from './playback.js';

type Props = {
	readonly screen: Replay<Lesson>;
	readonly view: BoardView;
	/** The jump on show, and what the replay says of it. Nothing while a pack is shown whole. */
	readonly current: number;
	readonly following?: ReactNode;
};

/** What the list of steps leaves for the words or the jumps of one. */
const leastDetailHeight = 6;

/** The replay of a solution in packs: its steps, and the one at hand lit on the board. */
function LessonLayout({screen, view, current, following}: Props): ReactElement {
	const {puzzle, solution} = screen;
	const {steps} = solution;
	const {names} = view;
	const titles = stepTitles(puzzle.board, steps);
	const starts = stepStarts(steps);
	const index = starts.findLastIndex(made => made <= current);
	const step = steps.at(index);
	const heading = step
		? `Step ${index + 1} of ${steps.length}`
		: `All ${plural(steps.length, 'step')}`;
	const invitation = step
		? `${heading}: ${titles[index]}. \`space\` shows it.`
		: `Solved: ${finishPhrase(names, solution)}. Now say the steps, and play from memory with \`p\`.`;
	return (
		<Layout
			about={`A solution to remember. ${packsIntroduction} It borrows two or three helper holes on the way. Learn each pack, and then the order of the steps.`}
			keys={lessonKeys}
			screen={screen}
			status={following ?? keyed(invitation)}
		>
			<BoardPane view={withPack(view, step)} />
			<Pane title={heading}>
				<Room>
					{({height}) => (
						<Lines height={height} gap={1}>
							<Lines>
								<Scrolled
									items={titles}
									height={Math.max(1, height - leastDetailHeight - 1)}
									focus={index}
								>
									{(title, at) => (
										<Text {...tones[at === index ? 'focus' : 'plain']} wrap="truncate">
											{`${at === index ? '>' : ' '}${String(at + 1).padStart(2)} ${title}`}
										</Text>
									)}
								</Scrolled>
							</Lines>
							{step && following ? (
								<MoveStack
									names={names}
									jumps={step.jumps}
									current={current - starts[index]}
									dimsLater
								/>
							) : (
								<Paragraphs>
									{step && stepSentences(names, steps, index).join(' ')}
									{index === 0 && packsIntroduction}
								</Paragraphs>
							)}
						</Lines>
					)}
				</Room>
			</Pane>
		</Layout>
	);
}

export function ReplayScreen(props: ScreenProps['replay']): ReactElement {
	const {answer, isDual = false, row} = props;
	const solution = isDual ? dual(answer.puzzle.board, answer.solution) : answer.solution;
	const {start, jumps, finish} = solution;
	// A dual solves another puzzle than the original.
	const puzzle = isDual ? {...answer.puzzle, start, goal: {finish}} : answer.puzzle;
	const local = useLocal<Playback>({
		made: Math.min(row ?? 0, jumps.length),
		showsPack: true,
		airborne: 0,
		until: row === undefined ? jumps.length : undefined,
		jumpsPerSecond: 1,
	});
	const {state} = local;
	const isPlaying = state.until !== undefined;
	useClock(isPlaying ? msToNextTick(state) : undefined, () => local.set(ticked));
	const isByMoves = answer.finder === 'fewest moves';
	const stops = stopsOf(solution, isByMoves);
	const stop = stopIndex(stops, state);
	const {made, ahead} = isPlaying ? {made: state.made, ahead: []} : stops[stop];
	const subject = isDual ? puzzle : answer.run.puzzle;
	useSolutionBookmark(isPlaying ? undefined : subject, {puzzle, jumps, at: made});

	const names = useNames(puzzle);
	const position = positionsAlong(start, jumps)[made];
	const plain = viewOf(puzzle, names, position);
	const view =
		isPlaying && !state.showsPack
			? withMove(plain, jumps.slice(0, made), shareFlown(state))
			: withMoveAhead(plain, ahead);
	const current = isPlaying && !state.showsPack ? made - 1 : made;
	function status(): ReactElement | string {
		if (isPlaying) return `Replaying, ${plural(state.jumpsPerSecond, 'jump')} a second.`;
		if (ahead.length === 0) return `The replay is finished: ${finishPhrase(names, solution)}.`;
		const stepStart = isLesson(solution) && stepStarts(solution.steps).findLast(at => at <= made);
		const title = isByMoves
			? `Move ${stop + 1} of ${stops.length - 1}`
			: `Jump ${made + 1 - (stepStart || 0)}`;
		const peg = ahead[0].from === jumps[made - 1]?.into ? 'the same peg' : 'the peg';
		return keyed(`${title}: move ${peg} ${movePhrase(names, puzzle.board, ahead)}. \`→\` goes on.`);
	}
	const screen = {...local, ...props, puzzle, solution, stops};
	if (isLesson(solution)) {
		const following = ahead.length > 0 || isPlaying ? status() : undefined;
		return <LessonLayout screen={{...screen, solution}} {...{view, current, following}} />;
	}
	return (
		<Layout
			about="The solution, without the dead ends. To follow it on a board of your own, pause it and step with the arrows: the board shows what to do next."
			keys={replayKeys(isDual)}
			screen={screen}
			status={status()}
		>
			<BoardPane view={view} />
			<Pane title={isDual ? 'Replay of the dual' : 'Replay'}>
				<MoveStack
					names={names}
					jumps={jumps}
					notes={isByMoves ? moveNotes(solution) : undefined}
					current={current}
					dimsLater
				/>
				<Foot>
					<Text>{jumps[current] ? jumpPhrase(names, jumps[current]) : 'the end'}</Text>
					<Text>{`jump ${Math.min(current + 1, jumps.length)} of ${jumps.length}  pegs ${position.length}`}</Text>
				</Foot>
			</Pane>
		</Layout>
	);
}
