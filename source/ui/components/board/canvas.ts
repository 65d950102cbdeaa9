import {boundsOf, cellKey, directions, rowStep, type Cell} from '../../../rules/lattice.js';
import type {Size} from '../../terminal/geometry.js';
import type {Tone} from '../text.js';
import type {Placing} from './scale.js';
import {cursor, finish, type BoardView, type Mark, type Spot} from './view.js';

type Style = {readonly tone: Tone; readonly isSolid?: boolean};

/** A run of characters in one style. */
export type Span = Style & {readonly text: string};

/** The part of an arrow between two neighbours. */
type Link = {readonly from: number; readonly to: number; readonly tone: Tone};

const faint: Style = {tone: 'faint'};
const blank: Span = {text: ' ', ...faint};

/** The character for each way that leads from the middle. */
const strokes = ['\\|/', '- -', '/|\\'];
const arrowheads = ['↖↑↗', '← →', '↙↓↘'];
const facing = (rose: readonly string[], from: Cell, to: Cell): string =>
	rose[Math.sign(to.y - from.y) + 1][Math.sign(to.x - from.x) + 1];

/** The cursor is solid, and as high as a peg, so that it is the strongest thing on a board. */
const styleOf = (mark: Mark): Style => ({tone: mark.tone, isSolid: mark === cursor});

/** Where cells touch, an outer mark takes the brackets of its neighbours. A finish is not worth that. */
const cramped = (spot: Spot): Spot =>
	spot.holds === 'peg' || spot.marks.length > 1
		? {...spot, marks: spot.marks.filter(mark => mark !== finish)}
		: spot;

/** The part of a board that is in view, as styled characters. It is drawn from the back to the front. */
export class Canvas {
	readonly rows: Span[][];
	private readonly corners: readonly Cell[];

	constructor(
		private readonly view: BoardView,
		private readonly placing: Placing,
		private readonly window: Cell & Size,
	) {
		const {arrows = [], flight} = view;
		const {gap, labels, cornerOf} = placing;
		const spots = gap.x > 0 || view.needsLabels ? view.spots : view.spots.map(cramped);
		this.rows = Array.from({length: window.height}, () => Array<Span>(window.width).fill(blank));
		this.corners = spots.map((_, index) => cornerOf(index));
		const links = arrows.flatMap(({path, tone}) =>
			path.slice(1).map((to, index) => ({from: path[index], to, tone})),
		);
		// Lines along the rows alone would say that no peg can go up or down.
		if (gap.y > 0) this.drawLattice();
		for (const link of links) this.drawArrow(link);
		for (const [index, spot] of spots.entries())
			this.drawSpot(this.corners[index], spot, labels?.[index]);
		for (const [index, spot] of spots.entries()) this.drawOuterMark(index, spot);
		if (gap.y === 0) for (const link of links) this.drawArrowBeside(link);
		if (flight) this.drawFlight(flight);
	}

	private write(x: number, y: number, text: string, style: Style): void {
		const row = this.rows[y - this.window.y] ?? [];
		for (let i = 0, column = x - this.window.x; i < text.length; i++, column++)
			if (column in row) row[column] = {...style, text: text[i]};
	}

	/** The places between the middles of two neighbours. */
	private between(a: number, b: number): Cell[] {
		const {cell} = this.placing;
		const from = this.corners[Math.min(a, b)];
		const to = this.corners[Math.max(a, b)];
		const steps = to.y - from.y || to.x - from.x;
		// A cell's middle lies between two columns. In a triangle, both slopes keep to the outer one.
		const lean = this.view.board.lattice === 'triangular' && to.x < from.x ? -0.25 : 0;
		return Array.from({length: steps - 1}, (_, index) => ({
			x: Math.floor(from.x + cell.width / 2 + ((to.x - from.x) * (index + 1)) / steps + lean),
			y: from.y + (cell.height >> 1) + (to.y > from.y ? index + 1 : 0),
		}));
	}

	private drawLattice(): void {
		const {board, spots} = this.view;
		const holes = [...board.cells.entries()].filter(([hole]) => spots[hole].holds !== 'wall');
		const holeAt = new Map(holes.map(([hole, cell]) => [cellKey(cell), hole]));
		for (const [hole, cell] of holes) {
			for (const step of directions[board.lattice]) {
				const next = holeAt.get(cellKey({x: cell.x + step.x, y: cell.y + step.y})) ?? -1;
				if (next < hole) continue;
				const stroke = facing(strokes, cell, board.cells[next]);
				for (const {x, y} of this.between(hole, next)) {
					const isCrossed = this.rows[y - this.window.y]?.[x - this.window.x] !== blank;
					this.write(x, y, isCrossed ? 'X' : stroke, faint);
				}
			}
		}
	}

	private drawArrow({from, to, tone}: Link): void {
		const head = facing(arrowheads, this.corners[from], this.corners[to]);
		for (const {x, y} of this.between(from, to)) this.write(x, y, head, {tone});
	}

	/** With no row between two rows of holes, an arrow stands beside the hole that it leaves. */
	private drawArrowBeside({from, to, tone}: Link): void {
		const {x, y} = this.corners[from];
		const head = facing(arrowheads, {x, y}, this.corners[to]);
		const isPeg = this.view.spots[from].holds === 'peg';
		if (y !== this.corners[to].y) this.write(isPeg ? x - 1 : x, y, head, {tone});
	}

	private drawSpot({x, y}: Cell, {holds, marks, tone}: Spot, label = ''): void {
		const {cell, gap} = this.placing;
		const inside = cell.width - 2;
		const rise = cell.height >> 1;
		const middle = y + rise;
		const indent = (inside - label.length + 1) >> 1;
		const name = (' '.repeat(indent) + label).padEnd(inside);
		if (holds === 'peg' && rise > 0) {
			const arc = '-'.repeat(inside - 2);
			for (const [row, text] of [` .${arc}. `, `(${name})`, ` '${arc}' `].entries())
				this.write(x, y + row, text, {tone: tone ?? 'peg'});
		} else if (holds === 'peg') {
			// Solid pegs that touch would run together.
			const isSolid = tone ? tone !== 'faint' : gap.x > 0 && gap.y > 0;
			this.write(x, y, `(${name})`, {tone: tone ?? 'peg', isSolid});
		} else if (marks.length > 0) {
			const [left, right] = marks[0].brackets;
			const style = styleOf(marks[marks.length - 1]);
			for (const row of this.rowsOf(marks[0]))
				this.write(x, y + row, left + (row === rise ? name : ' '.repeat(inside)) + right, style);
		} else {
			const text = label || (holds === 'wall' ? 'X' : '.');
			const margin = gap.x > 0 && label ? ' ' : '';
			const style = {tone: tone ?? 'faint'};
			this.write(x + 1 + indent - margin.length, middle, margin + text + margin, style);
		}
	}

	/** There is room for one, in the gaps on either side. Where there are none, pegs with one mark share it. */
	private drawOuterMark(index: number, {holds, marks}: Spot): void {
		const {x, y} = this.corners[index];
		const {gap, cell} = this.placing;
		// A small cursor on an empty hole is doubled, to stand out without colour, unless it may hide an arrow.
		const isDoubled = marks[0] === cursor && gap.x > 0 && cell.height === 1 && !this.view.arrows;
		const mark = marks.slice(holds === 'peg' || isDoubled ? 0 : 1).at(-1);
		if (!mark) return;
		const isShared = (by: number): boolean =>
			this.corners[index + by]?.x === x + by * cell.width &&
			this.corners[index + by].y === y &&
			this.view.spots[index + by].holds === 'peg' &&
			this.view.spots[index + by].marks.includes(mark);
		for (const row of this.rowsOf(mark)) {
			if (!isShared(-1)) this.write(x - 1, y + row, mark.brackets[0], styleOf(mark));
			if (!isShared(1)) this.write(x + cell.width, y + row, mark.brackets[1], styleOf(mark));
		}
	}

	private rowsOf(mark: Mark): number[] {
		const {height} = this.placing.cell;
		return mark === cursor ? [...Array(height).keys()] : [height >> 1];
	}

	/** Between holes, the peg has no name. */
	private drawFlight({jump, share}: NonNullable<BoardView['flight']>): void {
		const from = this.corners[jump.from];
		const into = this.corners[jump.into];
		const along = (axis: keyof Cell): number =>
			Math.round(from[axis] + share * (into[axis] - from[axis]));
		this.drawSpot({x: along('x'), y: along('y')}, {holds: 'peg', marks: [], tone: 'good'});
	}
}

export function miniatureSize({lattice, cells}: BoardView['board']): Size {
	const {max} = boundsOf(cells);
	return {width: (2 * max.x) / rowStep(lattice) + 1, height: max.y + 1};
}

/** A board with one character for each hole. An arrow stands in the holes that it leaves. */
export function miniature({board, spots, arrows = []}: BoardView): Span[][] {
	const {cells, lattice} = board;
	const {width, height} = miniatureSize(board);
	const rows = Array.from({length: height}, () => Array<Span>(width).fill(blank));
	function put(hole: number, span: Span): void {
		rows[cells[hole].y][(2 * cells[hole].x) / rowStep(lattice)] = span;
	}
	for (const [hole, {holds, tone = 'peg'}] of spots.entries())
		put(hole, holds === 'peg' ? {text: 'O', tone} : {text: '.', ...faint});
	for (const {path, tone} of arrows) {
		const text = facing(arrowheads, cells[path[0]], cells[path[1]]);
		for (const hole of path.slice(0, -1)) put(hole, {text, tone});
	}
	return rows;
}

/** Joins neighbouring characters of one style, up to the last that is not blank. */
export function spansOf(characters: readonly Span[]): Span[] {
	const start = characters.findIndex(character => character !== blank);
	const end = characters.findLastIndex(character => character !== blank);
	// The margin is plain, since a styled space costs Ink as much as any other character.
	const spans: Array<Style & {text: string}> = [
		{text: ' '.repeat(start < 0 ? 1 : start), tone: 'plain'},
	];
	for (const {text, tone, isSolid = false} of characters.slice(start, end + 1)) {
		const last = spans.at(-1);
		if (last?.tone === tone && last.isSolid === isSolid) last.text += text;
		else spans.push({text, tone, isSolid});
	}
	return spans;
}
