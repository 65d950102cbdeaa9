import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {figure, shortFigure} from '../../text/phrases.js';
import {useSize} from '../hooks/use-size.js';
import {Lines} from './pane.js';
import {tones} from './tones.js';

/** A row for each entry: its key, a bar in proportion, and its count. No count gets an empty bar. */
export function BarChart({counts}: {counts: ReadonlyMap<number, bigint>}): ReactElement {
	const [box, size] = useSize();
	const width = size?.width ?? 0;
	const most = [...counts.values()].reduce((a, b) => (a > b ? a : b), 1n);
	const format = figure(most).length <= width / 2 ? figure : shortFigure;
	const countWidth = Math.max(...[...counts.values()].map(count => format(count).length));
	const room = BigInt(Math.max(1, width - countWidth - 5));
	return (
		<Lines ref={box}>
			{[...counts].map(([key, count]) => (
				<Box key={key} justifyContent="space-between">
					<Text>
						{String(key).padStart(3)}{' '}
						<Text {...tones.focus}>{'#'.repeat(Math.max(1, Number((count * room) / most)))}</Text>
					</Text>
					<Text>{format(count)}</Text>
				</Box>
			))}
		</Lines>
	);
}
