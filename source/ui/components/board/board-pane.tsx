import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Puzzle} from '../../../rules/puzzle.js';
import {holeNames} from '../../../text/notation.js';
import {useAppState} from '../../hooks/use-store.js';
import {clamp} from '../../model/clamp.js';
import {useTerminalSize, type Size} from '../../terminal/geometry.js';
import {keyBarHeight} from '../key-bar.js';
import {Pane, paneFrame, useIsStacked} from '../pane.js';
import {Board, type BoardProps} from './board.js';
import {pictureOf, type Picture} from './picture.js';
import {bestPlacing, fitsIn, namesEveryHole, placingsOf} from './scale.js';

/** What the header, the status line and the key bar leave. */
const panesHeight = ({width, height}: Size): number => height - 2 - keyBarHeight(width);

const leastSide: Size = {width: 27, height: 4};
/** Enough for every column of a solution. */
const usualSide = 29;
/** Enough for a legend, and the same from one small board to the next. */
const usualWidth = 39;

/** What the board can use: up to half the terminal, or more if its names need that. The rest is for the other panes. */
function widthFor(picture: Picture, terminal: Size): number {
	const height = panesHeight(terminal) - paneFrame.height;
	const [half, widest] = [(terminal.width - 1) >> 1, terminal.width - leastSide.width];
	const within = (width: number): Size => ({width: width - paneFrame.width, height});
	const modest = bestPlacing(picture, within(half));
	const placing =
		namesEveryHole(modest) && fitsIn(modest, within(half))
			? modest
			: (placingsOf(picture).findLast(
					each => namesEveryHole(each) && fitsIn(each, within(widest)),
				) ?? bestPlacing(picture, within(widest)));
	const margin = placing.scale.art ? 4 : 0;
	const wanted = placing.width + paneFrame.width + margin;
	return clamp(wanted, Math.min(usualWidth, terminal.width - usualSide), widest);
}

function heightFor(picture: Picture, terminal: Size): number {
	const room = {
		width: terminal.width - paneFrame.width,
		height: Math.max(2, panesHeight(terminal) - leastSide.height - 2 * paneFrame.height),
	};
	return clamp(bestPlacing(picture, room).height, 1, room.height) + paneFrame.height;
}

type Props = BoardProps & {
	readonly title?: string;
	/** Keeps the pane at one size while its picture changes, so that its neighbours stay still. */
	readonly isSteady?: boolean;
	/** A `LowerPane` to go beneath. */
	readonly children?: ReactNode;
};

/** The first pane of nearly every screen. */
export function BoardPane({title = 'Board', isSteady, children, ...board}: Props): ReactElement {
	const terminal = useTerminalSize();
	const isStacked = useIsStacked();
	const steady = isStacked ? panesHeight(terminal) >> 1 : (terminal.width - 1) >> 1;
	const extent = isSteady ? steady : (isStacked ? heightFor : widthFor)(board.picture, terminal);
	return (
		<Box flexDirection="column" flexBasis={extent} minHeight={3}>
			{/* Ink 6.8 lays a border out only when it is new. */}
			<Pane key={String(!children)} title={title} borderBottom={!children}>
				<Board {...board} />
			</Pane>
			{children}
		</Box>
	);
}

/** A puzzle's start. */
export function Preview({
	puzzle,
	...pane
}: Omit<Props, 'picture'> & {puzzle: Puzzle}): ReactElement {
	const names = holeNames(puzzle.board, useAppState().notation);
	return <BoardPane {...pane} picture={pictureOf(puzzle, names, puzzle.start)} />;
}
