import {Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {stepStarts, type Lesson} from '../../../rules/steps.js';
import {finishPhrase, plural} from '../../../text/phrases.js';
import {packsIntroduction, stepSentence, stepTitles} from '../../../text/steps-in-words.js';
import {BoardPane} from '../../components/board/board.js';
import {withPack, type BoardView} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {MoveStack} from '../../components/move-stack.js';
import {Lines, Pane, Room, Scrolled} from '../../components/pane.js';
import {keyed, Paragraphs, tones} from '../../components/text.js';
import {lessonKeys, type Replay} from './keys.js';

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
export function LessonLayout({screen, view, current, following}: Props): ReactElement {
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
			<BoardPane view={withPack(view, step, following !== undefined)} />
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
									{step && stepSentence(names, step)}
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
