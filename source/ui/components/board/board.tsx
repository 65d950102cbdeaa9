// The board as a component, and its pane.
import {Box, Text, type TextProps} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import {rowStep} from '../../../rules/lattice.js';
import type {Puzzle} from '../../../rules/puzzle.js';
import {listed} from '../../../text/phrases.js';
import {useMouse} from '../../hooks/input.js';
import {useNames} from '../../hooks/screen.js';
import {clamp, windowStart} from '../../model/clamp.js';
import {useTerminalSize, type Size} from '../../terminal/geometry.js';
import type {Mouse} from '../../terminal/input.js';
import {keyBarHeight} from '../key-bar.js';
import {Lines, Pane, Room, useIsStacked} from '../pane.js';
import {tones, type Tone} from '../text.js';
import {Canvas, spansOf, type Span} from './canvas.js';
import {bestPlacing, fitsIn, placingsOf, type Placing} from './scale.js';
import {viewOf, type BoardView} from './view.js';

export type BoardProps = {
	readonly view: BoardView;
	/** Hears what the mouse's buttons do over a cell. */
	readonly onPoint?: (cell: number, action: Mouse['action']) => void;
};

/** A light terminal's own are too dark to write on. */
const fills: Partial<Record<Tone, string>> = {
	peg: '#ff6600',
	good: '#66cc66',
	bad: '#ff6666',
	notable: '#dd88ff',
	focus: '#33ffff',
};

const styleOf = ({tone, isSolid}: Span): TextProps =>
	isSolid ? {backgroundColor: fills[tone], color: '#000000', bold: tone === 'focus'} : tones[tone];

export const Drawn = ({rows}: {rows: readonly Span[][]}): ReactElement[] =>
	rows.map((row, y) => (
		<Text key={y} wrap="truncate">
			{spansOf(row).map((span, index) => (
				<Text key={index} {...styleOf(span)}>
					{span.text}
				</Text>
			))}
		</Text>
	));

/** The cell at a place. Each has half of the gap round it. */
function cellAt({board}: BoardView, {cornerOf, cell, gap}: Placing, x: number, y: number): number {
	return board.cells.findIndex((_, index) => {
		const corner = cornerOf(index);
		const across = Math.abs(2 * (x - corner.x) + 1 - cell.width);
		const down = Math.abs(2 * (y - corner.y) + 1 - cell.height);
		return across <= cell.width + gap.x && down <= cell.height + gap.y;
	});
}

/** For a screen reader: the holes that look alike, and the arrows. */
function inWords({spots, names, arrows = []}: BoardView): string {
	const words = spots.map(({marks, holds, label}) =>
		[...marks.map(mark => `${mark.meaning},`), holds, label ?? []].flat().join(' '),
	);
	return [
		...[...new Set(words)].map(
			word => `${word}: ${listed(names.filter((_, cell) => words[cell] === word))}.`,
		),
		...arrows.map(({path}) => `arrow: ${path.map(hole => names[hole]).join(' to ')}.`),
	].join(' ');
}

/** As much of the board as fits, around its focus. Arrows mark each edge beyond which there is more. */
function Window({view, onPoint, room}: BoardProps & {room: Size}): ReactElement {
	const placing = bestPlacing(view, room);
	const {focus = 0, legend = []} = view;
	const [wheeled, setWheeled] = useState<{focus: number; top: number}>();
	const hidden = Math.max(0, placing.height - room.height);
	const left = windowStart(placing.width, room.width, placing.cornerOf(focus).x + 1);
	const top =
		wheeled?.focus === focus
			? clamp(wheeled.top, 0, hidden)
			: windowStart(placing.height, room.height, placing.cornerOf(focus).y);
	const box = useMouse(({action, notches, x, y}) => {
		const cell = cellAt(view, placing, left + x, top + y);
		if (action === 'wheel') setWheeled({focus, top: top + notches});
		else if (cell >= 0) onPoint?.(cell, action);
	});

	const width = Math.min(placing.width, room.width);
	const height = Math.min(placing.height, room.height);
	const {rows} = new Canvas(view, placing, {x: left, y: top, width, height});
	for (const row of rows) {
		if (left > 0) row[0] = {text: '←', tone: 'faint'};
		if (left + room.width < placing.width) row[row.length - 1] = {text: '→', tone: 'faint'};
	}
	// In a lower window these two rows would leave next to nothing of the board.
	const saysMore = rows.length > 3;
	if (top > 0 && saysMore) rows[0] = [{text: ' ↑ more', tone: 'faint'}];
	if (top < hidden && saysMore) rows[rows.length - 1] = [{text: ' ↓ more', tone: 'faint'}];
	const spare = room.height - rows.length;

	return (
		<Box height={room.height} flexDirection="column" aria-label={inWords(view)}>
			<Lines
				ref={box}
				width={width}
				marginLeft={Math.max(0, room.width - placing.width) >> 1}
				marginTop={Math.max(0, spare - legend.length) >> 1}
			>
				<Drawn rows={rows} />
			</Lines>
			<Lines flexGrow={1} justifyContent="flex-end" alignItems="center">
				{legend.slice(Math.max(0, legend.length - spare)).map((row, y) => (
					<Text key={y} dimColor wrap="truncate">
						{row}
					</Text>
				))}
			</Lines>
		</Box>
	);
}

/** The board, as large as its room allows. Its spare columns lie in the pane's padding. */
export const Board = (props: BoardProps): ReactElement => (
	<Room marginX={-1}>{room => <Window {...props} room={room} />}</Room>
);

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

type PaneProps = BoardProps & {
	readonly title?: string;
	/** Keeps the pane at one size while its board changes, so that its neighbours stay still. */
	readonly isSteady?: boolean;
	/** A `LowerPane` to go beneath, and the rows that it takes. */
	readonly lower?: {readonly pane: ReactNode; readonly height: number};
};

/** The first pane of nearly every screen. */
export function BoardPane({title, isSteady, lower, ...board}: PaneProps): ReactElement {
	const {caption} = board.view;
	const terminal = useTerminalSize();
	const isStacked = useIsStacked();
	const steady = isStacked ? panesHeight(terminal) >> 1 : (terminal.width - 1) >> 1;
	const extentFor = isStacked ? heightFor : widthFor;
	const extent = isSteady ? steady : extentFor(board.view, terminal, lower?.height ?? 0);
	return (
		<Box flexDirection="column" flexBasis={extent} minHeight={3}>
			{/* Ink 6.8 lays a border out only when it is new. */}
			<Pane
				key={String(!lower)}
				title={title ?? (caption ? `Board, ${caption}` : 'Board')}
				borderBottom={!lower}
			>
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
}: Omit<PaneProps, 'view'> & {puzzle: Puzzle}): ReactElement => (
	<BoardPane {...pane} view={viewOf(puzzle, useNames(puzzle), puzzle.start)} />
);
