// How large a board is drawn, and where its holes go. Pure geometry.
import {boundsOf, rowStep, type Cell} from '../../../rules/lattice.js';
import type {Size} from '../../terminal/geometry.js';
import type {BoardView} from './view.js';

type Scale = {
	/** The rows of a cell above its name, and so below it. */
	readonly rise: 0 | 1;
	/** The blank columns between two cells. */
	readonly across: number;
	/** The blank rows. With as many as keep the lattice in `shape`, a slanting line is unbroken. */
	readonly down: 0 | 1 | 'shape';
	readonly isNameless?: boolean;
};

/** From the best to the most cramped. */
const scales: readonly Scale[] = [
	{rise: 1, across: 6, down: 'shape'},
	{rise: 1, across: 4, down: 'shape'},
	{rise: 1, across: 2, down: 'shape'},
	{rise: 0, across: 4, down: 'shape'},
	{rise: 0, across: 2, down: 1},
	{rise: 0, across: 1, down: 1},
	{rise: 0, across: 0, down: 1},
	{rise: 0, across: 1, down: 0},
	{rise: 0, across: 0, down: 0},
	{rise: 0, across: 1, down: 1, isNameless: true},
	{rise: 0, across: 1, down: 0, isNameless: true},
	{rise: 0, across: 0, down: 0, isNameless: true},
];

/** A board at one scale. */
export type Placing = Size & {
	readonly cell: Size;
	/** The blank columns and rows between two cells. */
	readonly gap: Cell;
	/** None on a board too cramped for them. */
	readonly labels?: readonly string[];
	/** A cell's top left corner. */
	readonly cornerOf: (index: number) => Cell;
};

/** Every way to draw the board, the best first. */
export function placingsOf({board, spots, names, needsLabels}: BoardView): Placing[] {
	// Without the brackets of a name such as (2,3), which would make a peg of it.
	const labels = spots.map(({label}, index) => label ?? names[index].replaceAll(/[()]/g, ''));
	const longest = Math.max(...labels.map(label => label.length));
	const {min, max} = boundsOf(board.cells);
	const step = rowStep(board.lattice);
	function place({rise, across, down, isNameless}: Scale): Placing {
		// Spaces beside the name keep a peg round as it rises.
		const inside = rise > 0 ? Math.max(2, longest) + 2 : longest;
		const cell = {width: (isNameless ? 0 : inside) + 2, height: 2 * rise + 1};
		const columns = Math.ceil((cell.width + across) / step);
		// A character is twice as high as it is wide.
		const rows = down === 'shape' ? (columns * step) >> 1 : cell.height + down;
		// A column is spare on each side, for the marks round a peg.
		return {
			cell,
			gap: {x: columns * step - cell.width, y: rows - cell.height},
			labels: isNameless ? undefined : labels,
			cornerOf: index => ({
				x: 1 + (board.cells[index].x - min.x) * columns,
				y: (board.cells[index].y - min.y) * rows,
			}),
			width: (max.x - min.x) * columns + cell.width + 2,
			height: (max.y - min.y) * rows + cell.height,
		};
	}
	return scales.filter(({isNameless}) => !(isNameless && needsLabels)).map(place);
}

export const fitsIn = (placing: Size, room: Size): boolean =>
	placing.width <= room.width && placing.height <= room.height;

/** The best that fits. A board that cannot fit will scroll. */
export function bestPlacing(view: BoardView, room: Size): Placing {
	const placings = placingsOf(view);
	// A legend is worth a smaller board, but not the lines between its rows.
	const beneath = ({gap}: Placing): number =>
		view.needsLabels || gap.x > 2 || gap.y > 1 ? (view.legend?.length ?? 0) : 0;
	return (
		placings.find(each => fitsIn(each, {...room, height: room.height - beneath(each)})) ??
		placings.find(({gap, width}) => gap.y === 0 && width <= room.width) ??
		placings[placings.length - 1]
	);
}
