import {Box, Text, type TextProps} from 'ink';
import {useState, type ReactElement} from 'react';
import {listed} from '../../../text/phrases.js';
import {useMouse} from '../../hooks/use-mouse.js';
import {clamp, windowStart} from '../../model/clamp.js';
import type {Size} from '../../terminal/geometry.js';
import type {Mouse} from '../../terminal/input.js';
import {Lines} from '../pane.js';
import {Room} from '../room.js';
import {tones} from '../tones.js';
import {Canvas, spansOf, type Span} from './canvas.js';
import {bracketed, empty, peg} from './glyphs.js';
import type {LegendItem, Picture} from './picture.js';
import {bestPlacing, type Placing} from './scale.js';

export type BoardProps = {
	readonly picture: Picture;
	/** Hears what the mouse's buttons do over a cell. */
	readonly onPoint?: (cell: number, action: Mouse['action']) => void;
};

/** In colour a disc is solid; without, its `#`s show. */
function styleOf({tone, part}: Span): TextProps {
	const {color}: TextProps = tones[tone];
	if (!part || !color) return tones[tone];
	return {backgroundColor: color, color: part === 'fill' ? color : 'black'};
}

function cellAt({spots, scale}: Placing, x: number, y: number): number {
	const shift = {
		x: scale.names === 'beside' ? 1 : 0,
		y: scale.down === 2 || scale.down === 3 ? 0.5 : 0,
	};
	return spots.findIndex(
		spot =>
			Math.abs(spot.x + shift.x - x) <= scale.across / 2 &&
			Math.abs(spot.y + shift.y - y) < scale.down / 2,
	);
}

/** For a screen reader: the holes that show each symbol. */
function inWords({glyphs, names = glyphs.map((_, cell) => String(cell))}: Picture): string {
	const words = glyphs.map(({symbol, brackets}) => {
		const word = {[peg.symbol]: 'peg', [empty.symbol]: 'empty'}[symbol] ?? symbol;
		return brackets === '[]' ? `cursor, ${word}` : bracketed(word, brackets);
	});
	return [...new Set(words)]
		.map(word => `${word}: ${listed(names.filter((_, cell) => words[cell] === word))}.`)
		.join(' ');
}

const Legend = ({items}: {items: readonly LegendItem[]}): ReactElement => (
	<Text wrap="truncate">
		{items.map(({glyph, meaning}, index) => (
			<Text key={meaning}>
				{index > 0 && '  '}
				{glyph && <Text {...tones[glyph.tone]}>{bracketed(glyph.symbol, glyph.brackets)} </Text>}
				<Text dimColor>{meaning}</Text>
			</Text>
		))}
	</Text>
);

/** As much of the picture as fits, around its focus. Arrows mark each edge beyond which there is more. */
function Window({picture, onPoint, room}: BoardProps & {room: Size}): ReactElement {
	const placing = bestPlacing(picture, room);
	const {focus = 0} = picture;
	const [wheeled, setWheeled] = useState<{focus: number; top: number}>();
	const hidden = Math.max(0, placing.height - room.height);
	const left = windowStart(placing.width, room.width, placing.spots[focus].x);
	const top =
		wheeled?.focus === focus
			? clamp(wheeled.top, 0, hidden)
			: windowStart(placing.height, room.height, placing.spots[focus].y);
	const box = useMouse(({action, x, y}) => {
		const cell = cellAt(placing, left + x, top + y);
		if (action.startsWith('wheel'))
			setWheeled({focus, top: top + (action === 'wheel-up' ? -1 : 1)});
		else if (cell >= 0) onPoint?.(cell, action);
	});

	const rows = new Canvas(picture, placing).rows.slice(top, top + room.height).map(whole => {
		const row = whole.slice(left, left + room.width);
		if (left > 0) row[0] = {text: '←', tone: 'faint'};
		if (left + room.width < placing.width) row[row.length - 1] = {text: '→', tone: 'faint'};
		return spansOf(row);
	});
	// In a lower window these two rows would leave next to nothing of the board.
	const saysMore = rows.length > 3;
	if (top > 0 && saysMore) rows[0] = [{text: '↑ more', tone: 'faint'}];
	if (top < hidden && saysMore) rows[rows.length - 1] = [{text: '↓ more', tone: 'faint'}];
	const spare = room.height - rows.length;

	return (
		<Box height={room.height} flexDirection="column" aria-label={inWords(picture)}>
			<Lines
				ref={box}
				width={Math.min(placing.width, room.width)}
				marginLeft={Math.max(0, room.width - placing.width) >> 1}
				marginTop={Math.max(0, spare - picture.legend.length) >> 1}
			>
				{rows.map((spans, y) => (
					<Text key={y} wrap="truncate">
						{spans.map((span, index) => (
							<Text key={index} {...styleOf(span)}>
								{span.text}
							</Text>
						))}
					</Text>
				))}
			</Lines>
			<Lines flexGrow={1} justifyContent="flex-end" alignItems="center">
				{picture.legend.slice(Math.max(0, picture.legend.length - spare)).map((items, y) => (
					<Legend key={y} items={items} />
				))}
			</Lines>
		</Box>
	);
}

/** The board, as large as its room allows. */
export const Board = (props: BoardProps): ReactElement => (
	<Room>{room => <Window {...props} room={room} />}</Room>
);
