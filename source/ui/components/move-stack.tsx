import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Jump} from '../../rules/board.js';
import {movesOf, type Solution} from '../../rules/solution.js';
import type {Names} from '../../text/phrases.js';
import {clamp} from '../model/clamp.js';
import {Lines, Room, Scrolled} from './pane.js';
import {tones, type Tone} from './text.js';

/** The heading and the cells of a last column, which goes if it does not fit. */
type Notes = {readonly heading: string; readonly cells: readonly string[]};

type Props = {
	readonly names: Names;
	readonly jumps: readonly Jump[];
	readonly notes?: Notes;
	/** The row that has the pointer and stays in view. Without one, the first note does. */
	readonly current?: number;
	/** Whether the rows after the current one are still to come. */
	readonly dimsLater?: boolean;
	/** In a wide and low pane, the table is cut into this many parts, side by side. */
	readonly parts?: number;
};

const longest = (texts: readonly string[]): number =>
	Math.max(0, ...texts.map(text => text.length));

/** A numbered table of from, over and into, which scrolls under its heading. */
export function MoveStack(stack: Props): ReactElement {
	const {names, jumps, current = -1, dimsLater, parts = 1} = stack;
	const tightColumns = [Math.max(2, String(jumps.length).length), Math.max(4, longest(names) + 1)];
	const least = 1 + tightColumns[0] + 3 * tightColumns[1];
	const inView = stack.current ?? stack.notes?.cells.findIndex(Boolean) ?? 0;
	function toneOf(index: number): Tone {
		if (index === current) return 'focus';
		return dimsLater && index > current ? 'faint' : 'plain';
	}
	return (
		<Room least={2}>
			{({width: wholeWidth, height}) => {
				const width = Math.floor(wholeWidth / parts);
				const length = Math.ceil(jumps.length / parts);
				const isRoomy = width >= least + (stack.notes?.cells.some(Boolean) ? 15 : 6);
				const [numberWidth, holeWidth] = tightColumns.map(tight => tight + Number(isRoomy));
				const notes = least + (stack.notes?.heading.length ?? 0) < width ? stack.notes : undefined;
				const noteWidth = notes ? longest([notes.heading, ...notes.cells]) : 0;
				const gap = isRoomy ? 3 : clamp(width - least - noteWidth, 1, 3);
				const noted = (columns: string, note?: string): string =>
					note ? columns + ' '.repeat(gap) + note : columns;
				const holes = (texts: string[]): string =>
					texts.map(text => text.padStart(holeWidth)).join('');
				const heading = holeWidth > 4 ? holes(['from', 'over', 'into']) : 'from over into';
				const part = (first: number): ReactElement => (
					<Lines key={first} flexGrow={1} flexShrink={1}>
						<Text dimColor wrap="truncate">
							{noted(heading.padStart(1 + numberWidth + 3 * holeWidth), notes?.heading)}
						</Text>
						<Scrolled
							items={[...jumps.entries()].slice(first, first + length)}
							height={height - 1}
							focus={inView - first}
						>
							{([index, {from, over, into}]) => (
								<Text {...tones[toneOf(index)]} wrap="truncate">
									{index === current ? '>' : ' '}
									<Text dimColor={index !== current}>
										{String(index + 1).padStart(numberWidth)}
									</Text>
									{noted(holes([names[from], names[over], names[into]]), notes?.cells[index])}
								</Text>
							)}
						</Scrolled>
					</Lines>
				);
				return <Box>{Array.from({length: parts}, (_, index) => part(index * length))}</Box>;
			}}
		</Room>
	);
}

/** The move that each jump is part of. */
export const moveNotes = ({jumps}: Solution): Notes => ({
	heading: 'move',
	cells: movesOf(jumps).flatMap((move, index) =>
		move.map((_, part) => (part === 0 ? String(index + 1).padStart(3) : 'same peg')),
	),
});
