// The replay of a solution. That of a solution in packs is its lesson.
import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import {dual} from '../../../rules/solution.js';
import {isLesson, stepAt, type Lesson} from '../../../rules/steps.js';
import {finishPhrase, jumpPhrase, plural} from '../../../text/phrases.js';
import {
	movePhrase,
	packsIntroduction,
	stepHeading,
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
import {Prose} from '../../terminal/text.js';
import {lessonKeys, replayKeys, type Replay} from './keys.js';
import {msToNextTick, shareFlown, stopIndex, stopsOf, ticked, type Playback} from './playback.js';

type Props = {
	readonly screen: Replay<Lesson>;
	readonly view: BoardView;
	/** The jump on show, and what the replay says of it. Nothing while a pack is shown whole. */
	readonly current: number;
	readonly following?: ReactNode;
};

/** The steps, in the room that the words of the one at hand leave. At the end they are to be read whole. */
function StepList({titles, index}: {titles: readonly string[]; index: number}): ReactElement {
	const isEnd = index === titles.length;
	return (
		<Lines flexBasis={titles.length} flexGrow={Number(isEnd)} flexShrink={1}>
			<Room least={1}>
				{({height}) => (
					<Scrolled items={titles} height={height} focus={index}>
						{(title, at) => {
							const style = tones[at === index ? 'focus' : 'plain'];
							return (
								<Box>
									<Lines>
										<Text
											{...style}
										>{`${at === index ? '>' : ' '}${String(at + 1).padStart(2)} `}</Text>
									</Lines>
									{isEnd && 2 * index <= height ? (
										<Prose>{title}</Prose>
									) : (
										<Text {...style} wrap="truncate">
											{title}
										</Text>
									)}
								</Box>
							);
						}}
					</Scrolled>
				)}
			</Room>
		</Lines>
	);
}

/** The replay of a solution in packs: its steps, and the one at hand lit on the board. */
function LessonLayout({screen, view, current, following}: Props): ReactElement {
	const {puzzle, solution} = screen;
	const {steps} = solution;
	const {names} = view;
	const {index, start, step} = stepAt(solution, current);
	const invitation = step
		? `${stepHeading(puzzle.board, steps, index)}. \`space\` shows it.`
		: `Solved: ${finishPhrase(names, solution)}. Now say the steps, and play from memory with \`p\`.`;
	return (
		<Layout
			about={`A solution to remember. ${packsIntroduction} It borrows two or three helper holes on the way. Learn each pack, and then the order of the steps.`}
			keys={lessonKeys}
			screen={screen}
			status={following ?? keyed(invitation)}
		>
			<BoardPane view={withPack(view, step)} />
			<Pane title={step ? `Step ${index + 1} of ${steps.length}` : `All ${plural(index, 'step')}`}>
				<Room>
					{({height}) => (
						<Lines height={height} gap={1}>
							<StepList titles={stepTitles(puzzle.board, steps)} index={index} />
							{step && following && (
								<Lines height={Math.min(step.jumps.length + 1, height - 2)}>
									<MoveStack names={names} jumps={step.jumps} current={current - start} dimsLater />
								</Lines>
							)}
							{step && !following && (
								<Paragraphs>
									{stepSentences(names, steps, index).join(' ')}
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
	const showsLast = isPlaying && !state.showsPack;
	const view = showsLast
		? withMove(plain, jumps.slice(0, made), shareFlown(state))
		: withMoveAhead(plain, ahead);
	const current = showsLast ? made - 1 : made;
	function status(): ReactElement | string {
		if (isPlaying) return `Replaying, ${plural(state.jumpsPerSecond, 'jump')} a second.`;
		if (ahead.length === 0) return `The replay is finished: ${finishPhrase(names, solution)}.`;
		const before = isLesson(solution) ? stepAt(solution, made).start : 0;
		const title = isByMoves
			? `Move ${stop + 1} of ${stops.length - 1}`
			: `Jump ${made + 1 - before}`;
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
