// How a solution fills the screen: its start, its end, its list, and a small board for each jump.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import {finishPhrase} from '../../../text/phrases.js';
import {Board, BoardPane, Drawn, panesHeight} from '../../components/board/board.js';
import {miniature, miniatureSize} from '../../components/board/canvas.js';
import {placingsOf} from '../../components/board/scale.js';
import {viewOf, withMove, type BoardView} from '../../components/board/view.js';
import {startInWords} from '../../components/layout.js';
import {Lines, Pane} from '../../components/pane.js';
import {tones} from '../../components/text.js';
import {useNames} from '../../hooks/screen.js';
import type {RunAnswer} from '../../model/store.js';
import {useTerminalSize} from '../../terminal/geometry.js';

/** The list's pane beside the boards, and one part of its table beneath them. */
const listWidth = {beside: 33, part: 25};
/** Its border, its summary and its heading. */
const listFrame = 4;

type Props = {
	readonly answer: RunAnswer;
	/** The jump under the pointer. */
	readonly row?: number;
	/** The pane of the list, with its table cut into so many parts. */
	readonly list: (parts: number) => ReactElement;
};

export function SolutionPanes({answer: {puzzle, solution}, row, list}: Props): ReactElement {
	const {start, jumps} = solution;
	const names = useNames(puzzle);
	const terminal = useTerminalSize();
	const height = panesHeight(terminal);
	const positions = positionsAlong(start, jumps);
	const after = (count: number): BoardView => viewOf(puzzle, names, positions[count]);
	const [title, view] =
		row === undefined
			? [`End: ${finishPhrase(names, solution)}`, after(jumps.length)]
			: [`After jump ${row + 1}`, withMove(after(row + 1), jumps.slice(0, row + 1))];

	// Two boards are shown only if both can have their names and their lines.
	const least = placingsOf(view).findLast(({labels, gap}) => labels && gap.x > 0 && gap.y > 0)!;
	const pairWidth = 2 * (least.width + 2);
	const spare = height - (least.height + 2);
	const pair = (width: number): ReactElement => (
		<Box flexGrow={1}>
			<Pane title={`Start: ${startInWords(names, puzzle)}`} flexGrow={0} flexBasis={width >> 1}>
				<Board view={after(0)} />
			</Pane>
			<Pane title={title}>
				<Board view={view} />
			</Pane>
		</Box>
	);

	const width = terminal.width - listWidth.beside;
	if (spare >= 0 && pairWidth <= width) {
		const small = miniatureSize(puzzle.board);
		const across = Math.floor((width - 2) / (small.width + 2));
		const stripHeight = Math.ceil(jumps.length / across) * (small.height + 2) + 1;
		return (
			<>
				<Lines width={width}>
					{pair(width)}
					{jumps.length > 0 && stripHeight <= spare && (
						<Pane title="Jump by jump" flexGrow={0} flexShrink={0} flexBasis={stripHeight}>
							<Box flexWrap="wrap" columnGap={2} rowGap={1}>
								{jumps.map((jump, index) => (
									<Lines key={index} width={small.width}>
										<Drawn rows={miniature(withMove(after(index + 1), [jump]))} />
										<Box justifyContent="center">
											<Text {...tones[index === row ? 'focus' : 'plain']}>{index + 1}</Text>
										</Box>
									</Lines>
								))}
							</Box>
						</Pane>
					)}
				</Lines>
				{list(1)}
			</>
		);
	}

	const parts = Math.floor((terminal.width - 4) / listWidth.part);
	const listHeight = Math.ceil(jumps.length / parts) + listFrame;
	return pairWidth <= terminal.width && listHeight <= spare ? (
		<Lines flexGrow={1}>
			{pair(terminal.width)}
			<Lines height={Math.min(listHeight + 1, spare)} width={terminal.width}>
				{list(parts)}
			</Lines>
		</Lines>
	) : (
		<>
			<BoardPane title={title} view={view} />
			{list(1)}
		</>
	);
}
