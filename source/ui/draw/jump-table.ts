import type {Jump} from '../../rules/board.js';
import type {Names} from '../../text/phrases.js';
import {paint, scrolled, type Size} from './text.js';

export type JumpTable = {
	readonly names: Names;
	readonly jumps: readonly Jump[];
	/** The heading and the cells of a last column. */
	readonly notes?: {readonly heading: string; readonly cells: readonly string[]};
	/** The row that has the pointer and stays in view. */
	readonly current?: number;
	/** Whether the rows after the current one are still to come. */
	readonly dimsLater?: boolean;
};

const roomyWidth = 33;

const numberWidthOf = (jumps: readonly Jump[]): number => Math.max(2, String(jumps.length).length);

/** The least width of a table without notes. */
export const leastTableWidth = (jumps: readonly Jump[]): number => 1 + numberWidthOf(jumps) + 3 * 4;

/** A numbered table of from, over and into, which scrolls under its heading. Notes go if they do not fit. */
export function drawJumpTable(table: JumpTable, {width, height}: Size): string[] {
	const {names, jumps, current = -1, dimsLater} = table;
	const isRoomy = width >= roomyWidth;
	const noteWidth = Math.max(0, ...(table.notes?.cells ?? []).map(cell => cell.length));
	const notes = leastTableWidth(jumps) + noteWidth < width ? table.notes : undefined;
	const row = (pointer: string, number: string, holes: string[], note = ''): string =>
		pointer +
		number.padStart(isRoomy ? 4 : numberWidthOf(jumps)) +
		holes.map(hole => hole.padStart(isRoomy ? 5 : 4)).join('') +
		(note && (isRoomy ? '   ' : ' ') + note);

	const rows = jumps.map(({from, over, into}, index) => {
		const holes = [names[from], names[over], names[into]];
		const text = row(index === current ? '>' : ' ', String(index + 1), holes, notes?.cells[index]);
		if (index === current) return paint.focus(text);
		return dimsLater && index > current ? paint.faint(text) : text;
	});
	const heading = isRoomy
		? row(' ', '', ['from', 'over', 'into'], notes?.heading)
		: `${'from over into'.padStart(leastTableWidth(jumps))} ${notes?.heading ?? ''}`.trimEnd();
	return [paint.faint(heading), ...scrolled(rows, height - 1, current)];
}
