import {figure} from '../../text/phrases.js';
import {paint} from './text.js';

/** A count in at most six characters: `16,128`, `4.1e16`. */
export const shortFigure = (count: bigint): string =>
	count < 100_000n ? figure(count) : Number(count).toExponential(1).replace('+', '');

/** A row for each entry: its key, a bar in proportion, and its count. No count gets an empty bar. */
export function drawBarChart(counts: ReadonlyMap<number, bigint>, width: number): string[] {
	const most = [...counts.values()].reduce((a, b) => (a > b ? a : b), 1n);
	const format = figure(most).length <= width / 2 ? figure : shortFigure;
	const countWidth = Math.max(...[...counts.values()].map(count => format(count).length));
	const room = Math.max(1, width - countWidth - 5);
	return [...counts].map(([key, count]) => {
		const bar = '#'.repeat(Math.max(1, Number((count * BigInt(room)) / most)));
		return `${String(key).padStart(3)} ${paint.focus(bar.padEnd(room))} ${format(count).padStart(countWidth)}`;
	});
}
