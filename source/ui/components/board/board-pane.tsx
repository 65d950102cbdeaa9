import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {rowStep} from '../../../rules/lattice.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {useNames} from '../../hooks/use-store.js';
import {clamp} from '../../model/clamp.js';
import {useTerminalSize, type Size} from '../../terminal/geometry.js';
import {keyBarHeight} from '../key-bar.js';
import {Pane, useIsStacked} from '../pane.js';
import {Board, type BoardProps} from './board.js';
import {bestPlacing, fitsIn, placingsOf, type Placing} from './scale.js';
import {viewOf, type BoardView} from './view.js';

/** What the header, the status line and the key bar leave. */
export const panesHeight = ({width, height}: Size): number => height - 2 - keyBarHeight(width);

/** What a pane's border takes, across and down. */
const border = 2;
const leastSide: Size = {width: 27, height: 4};
/** Enough for every column of a solution. */
const usualSide = 29;
/** Enough for a legend, and the same from one small board to the next. */
const usualWidth = 39;

/** What the board can use: up to half the terminal, or more if its names need that. */
function widthFor(view: BoardView, terminal: Size, lowerHeight: number): number {
	const height = panesHeight(terminal) - border - lowerHeight;
	const half = (terminal.width - 1) >> 1;
	const widest = terminal.width - leastSide.width;
	const within = (width: number): Size => ({width: width - border, height});
	const modest = bestPlacing(view, within(half));
	const isSnug = ({cell, gap}: Placing): boolean =>
		cell.height === 1 && gap.x <= rowStep(view.board.lattice);
	const {width, cell} =
		modest.labels && modest.gap.x > 0 && fitsIn(modest, within(half))
			? modest
			: (placingsOf(view).find(each => isSnug(each) && fitsIn(each, within(widest))) ??
				bestPlacing(view, within(widest)));
	const wanted = width + border + (cell.height > 1 ? 2 : 0);
	return clamp(wanted, Math.min(usualWidth, terminal.width - usualSide), widest);
}

/** Whether a pane of this height beneath the board would take the gaps between its rows, or rows themselves. */
export function isSqueezedBy(lowerHeight: number, view: BoardView, terminal: Size): boolean {
	const height = panesHeight(terminal) - border;
	const {gap, height: rows} = bestPlacing(view, {...terminal, height});
	const smaller = bestPlacing(view, {...terminal, height: height - lowerHeight});
	return (
		(smaller.gap.y === 0 && gap.y > 0) || (rows <= height && smaller.height > height - lowerHeight)
	);
}

function heightFor(view: BoardView, terminal: Size): number {
	const room = {
		width: terminal.width - border,
		height: Math.max(2, panesHeight(terminal) - leastSide.height - 2 * border),
	};
	return clamp(bestPlacing(view, room).height, 1, room.height) + border;
}

type Props = BoardProps & {
	readonly title?: string;
	/** Keeps the pane at one size while its board changes, so that its neighbours stay still. */
	readonly isSteady?: boolean;
	/** A `LowerPane` to go beneath, and the rows that it takes. */
	readonly lower?: {readonly pane: ReactNode; readonly height: number};
};

/** The first pane of nearly every screen. */
export function BoardPane({title = 'Board', isSteady, lower, ...board}: Props): ReactElement {
	const terminal = useTerminalSize();
	const isStacked = useIsStacked();
	const steady = isStacked ? panesHeight(terminal) >> 1 : (terminal.width - 1) >> 1;
	const extentFor = isStacked ? heightFor : widthFor;
	const extent = isSteady ? steady : extentFor(board.view, terminal, lower?.height ?? 0);
	return (
		<Box flexDirection="column" flexBasis={extent} minHeight={3}>
			{/* Ink 6.8 lays a border out only when it is new. */}
			<Pane key={String(!lower)} title={title} borderBottom={!lower}>
				<Board {...board} />
			</Pane>
			{lower?.pane}
		</Box>
	);
}

/** A puzzle's start. */
export const Preview = ({
	puzzle,
	...pane
}: Omit<Props, 'view'> & {puzzle: Puzzle}): ReactElement => (
	<BoardPane {...pane} view={viewOf(puzzle, useNames(puzzle), puzzle.start)} />
);
