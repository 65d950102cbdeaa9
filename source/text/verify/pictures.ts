// A game that is shown as the board after each jump. The board is known, so a picture of it is told
// by its shape, whatever its symbols.
import {holesOf, type Board, type Jump} from '../../rules/board.js';
import {boundsOf} from '../../rules/lattice.js';
import {makeJump, samePosition, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Line} from '../input/lines.js';
import {Lookahead} from '../input/lookahead.js';
import {rowsAndColumns, unbracketed} from '../notation.js';
import type {Written} from './format.js';
import type {Naming} from './namings.js';

export type Picture = {
	readonly lines: readonly Line[];
	/** What is drawn in each hole. */
	readonly symbols: readonly string[];
};

/** A way to draw the board: what each cell of each row stands for. */
type Layout = ReadonlyArray<ReadonlyArray<'hole' | 'wall' | 'label'>>;

function layoutsOf(board: Board): Layout[] {
	const {max} = boundsOf(board.cells);
	const padded = (columns: readonly number[]): Layout =>
		Array.from({length: max.y + 1}, (_, y) =>
			Array.from({length: Math.max(...columns) + 1}, (_, x) =>
				columns.some((column, hole) => column === x && board.cells[hole].y === y) ? 'hole' : 'wall',
			),
		);
	const boxed = padded(rowsAndColumns(board).map(([, column]) => column));
	const bare = boxed.map(row => row.filter(cell => cell === 'hole')).filter(row => row.length > 0);
	const staggered = board.lattice === 'triangular' ? [padded(board.cells.map(({x}) => x))] : [];
	const key = (row: Layout[number]): Array<'label'> => row.map(() => 'label');
	return [bare, boxed, ...staggered].flatMap((layout): Layout[] => [
		layout,
		[layout.flat()],
		layout.map(row => ['label', ...row]),
		layout.map(row => [...row, ...key(row)]),
		layout.map(row => [...key(row), ...row]),
	]);
}

const label = /^[a-z][\w #]{1,30}(?:[:=]|\((?=\[))/i;
const rule = /^[\s+|=/\\─-╿]*$|^[\s+|=_-]*(?:\+-|={3})[\s+|=_-]*$/;
const symbol = String.raw`\[ +\]|\( +\)|' '|" "|[^\s,:;'"|()[\]{}/\\\uFE0F─-╿]`;

/** A cell is a word or a number; or else each character is one. */
const cuts = [String.raw`-?\d\.0*(?![^\s,\]])|(?<![\w-])-\d|\w+|${symbol}`, symbol].map(
	pattern => new RegExp(pattern, 'gu'),
);

type Row = {readonly line: Line; readonly cells: ReadonlyArray<readonly string[]>};

function* rowsOf(lines: Iterable<Line>): Generator<Row> {
	for (const line of lines) {
		const text = rule.test(line.text) ? '' : line.text.replace(label, '');
		yield {line, cells: cuts.map(cut => text.match(cut) ?? [])};
	}
}

/** A few symbols over and over; or each peg by a name of its own, as in a key to the holes. */
function isDrawing(symbols: readonly string[], rowCount: number): boolean {
	const kinds = new Set(symbols);
	if (rowCount === 1) return kinds.size <= 2 && symbols.length > 3;
	const repeated = [...kinds].filter(kind => symbols.indexOf(kind) < symbols.lastIndexOf(kind));
	return kinds.size <= 3 || (repeated.length <= 1 && symbols.length > 8);
}

/** The picture in this layout that the rows start with. Blank lines and rules may part its rows. */
function pictureIn(rows: Lookahead<Row>, layout: Layout, cut: number): Picture | undefined {
	const drawn = {hole: [] as string[], wall: [] as string[], label: [] as string[]};
	let count = 0;
	for (const row of layout) {
		if (rows.peek(count)?.cells[cut].length === 0) count++;
		const cells = rows.peek(count++)?.cells[cut];
		if (cells?.length !== row.length) return undefined;
		for (const [column, kind] of row.entries()) drawn[kind].push(cells[column]);
	}
	const labels = drawn.label.filter(each => /\w/.test(each));
	const isLabelled = new Set(labels).size >= drawn.label.length - drawn.wall.length;
	if (new Set(drawn.wall).size > 1 || !isLabelled || !isDrawing(drawn.hole, layout.length))
		return undefined;
	return {lines: Array.from({length: count}, () => rows.take()!.line), symbols: drawn.hole};
}

/** The lines, with each picture of the board in the place of its rows. */
export function* withPictures(board: Board, lines: Iterable<Line>): Generator<Line | Picture> {
	const layouts = layoutsOf(board);
	const rows = new Lookahead(rowsOf(lines));
	for (let row; (row = rows.peek());) {
		let picture: Picture | undefined;
		for (const [cut, {length}] of row.cells.entries())
			for (const layout of layouts)
				if (layout[0].length === length) picture ??= pictureIn(rows, layout, cut);
		yield picture ?? rows.take()!.line;
	}
}

/** Which symbols are pegs: this one, or all but this one. */
export type Legend = {readonly symbol: string; readonly isPeg: boolean};

export function legendsOf(pictures: readonly Picture[]): Legend[] {
	if (pictures.length < 2) return [];
	const repeated = pictures
		.slice(0, 5)
		.flatMap(({symbols}) => symbols.filter((each, at) => symbols.indexOf(each) < at));
	return [...new Set(repeated)]
		.slice(0, 4)
		.flatMap(symbol => [true, false].map(isPeg => ({symbol, isPeg})));
}

const jumpBetween = ({jumps}: Board, before: Position, after: Position): Jump | undefined =>
	jumps.find(
		jump =>
			before.includes(jump.from) &&
			!after.includes(jump.from) &&
			before.includes(jump.over) &&
			samePosition(makeJump(before, jump), after),
	);

/**
 * The jumps from each picture to the next, and the other lines. A picture with as many pegs as the
 * start begins a game, though the start need not be drawn. Drawing a board twice is idle.
 */
export function* jumpsBetween(
	{board, start}: Puzzle,
	{names}: Naming,
	{symbol, isPeg}: Legend,
	items: Iterable<Line | Picture>,
): Generator<Line | Written> {
	let before = start;
	for (const item of items) {
		if (!('symbols' in item)) {
			yield item;
			continue;
		}
		const after = holesOf(board).filter(hole => (item.symbols[hole] === symbol) === isPeg);
		// A key to the holes is no position, nor is the full board before a peg is taken out.
		if (after.length % board.cells.length === 0 || samePosition(after, before)) continue;
		if (after.length === start.length - 1 && before.length < after.length) before = start;
		if (after.length !== start.length) {
			const [line] = item.lines;
			const jump = jumpBetween(board, before, after);
			const name = (hole: number): string => unbracketed(names[hole]);
			const named = jump ? {from: name(jump.from), into: name(jump.into)} : {from: ''};
			const text = `the board at line ${line.number}`;
			const isFirst = before.length === start.length;
			yield {line, text, at: -1, named, jump, isFirst, taken: before.length - after.length};
		}
		before = after;
	}
}
