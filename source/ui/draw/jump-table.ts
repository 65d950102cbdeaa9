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

/** A numbered table of from, over and into, which scrolls under its heading. */
export function drawJumpTable(table: JumpTable, {width, height}: Size): string[] {
	const {names, jumps, notes, current = -1, dimsLater} = table;
	const isRoomy = width >= 32;
	const numberWidth = isRoomy ? 4 : Math.max(2, String(jumps.length).length);
	const holeWidth = isRoomy ? 5 : 4;
	const row = (pointer: string, number: string, holes: string[], note = ''): string =>
		pointer +
		number.padStart(numberWidth) +
		holes.map(hole => hole.padStart(holeWidth)).join('') +
		(note && (isRoomy ? '   ' : ' ') + note);

	const rows = jumps.map(({from, over, into}, index) => {
		const holes = [names[from], names[over], names[into]];
		const text = row(index === current ? '>' : ' ', String(index + 1), holes, notes?.cells[index]);
		if (index === current) return paint.focus(text);
		return dimsLater && index > current ? paint.faint(text) : text;
	});
	const heading = isRoomy
		? row(' ', '', ['from', 'over', 'into'], notes?.heading)
		: ` from over into ${notes?.heading ?? ''}`.trimEnd();
	return [paint.faint(heading), ...scrolled(rows, height - 1, current)];
}
