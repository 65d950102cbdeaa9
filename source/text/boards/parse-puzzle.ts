// `outline/` finds the headers and pictures in a text, and `picture/` reads each picture. Rules
// decide, in order; where they leave two readings, the refusal names the option for each.
import {InputError, orRefusal} from '../input-error.js';
import {refuseTooManyBytes} from '../limits.js';
import {plural} from '../phrases.js';
import {contextsOf, type Context, type Overrides} from './context.js';
import {parseLegend} from './legend.js';
import {linesOf, placeIn} from './lines.js';
import {unwrap} from './outline/code.js';
import {sortLines} from './outline/line-kinds.js';
import {rowSpacing, sectionsOf, type Section} from './outline/sections.js';
import {readPicture, type DrawnPosition} from './picture/read-picture.js';
import {readSection, type Reading} from './read-section.js';
import {withoutMargins} from './trimmings.js';

export type {Reading} from './read-section.js';

export type ReadOptions = Omit<Overrides, 'legend'> & {
	/** As in `peg=*,empty=o,wall=.`. */
	readonly legend?: string;
	/** Which board of several to take, from 1. */
	readonly pick?: number;
};

type FoundBoard = Section & {readonly context: () => Context};

/** The boards of a text. If they are single rows that may as well be one picture, that is `stacked`. */
type Found = {readonly boards: readonly FoundBoard[]; readonly stacked?: FoundBoard};

const read = (board: FoundBoard): Reading => readSection(board, board.context());

/** The holes of the picture, whichever of them hold the pegs. */
function shapeOf({picture, context}: FoundBoard): DrawnPosition | undefined {
	const shape = orRefusal(() => readPicture(picture, {...context(), hasOwnStart: true}));
	return shape instanceof InputError ? undefined : shape;
}

/** Rows with blank lines between them are one picture if they are indented, or if one is no game. */
function isOnePicture(board: FoundBoard): boolean {
	const {rows} = board.picture;
	if (new Set(rows.map(row => placeIn(row).column)).size > 1) return true;
	const shape = shapeOf(board);
	if (!shape) return false;
	const {cells} = shape.board;
	const holeRows = rows.map((_, y) => [...cells.keys()].filter(hole => cells[hole].y === y));
	const isGame = (holes: readonly number[]): boolean =>
		new Set(holes.map(hole => shape.pegs.includes(hole))).size === 2;
	const isRectangle = holeRows.every(({length}) => length === holeRows[0].length);
	return (
		holeRows.some(([first]) => cells[first]?.x > 0) || (isRectangle && !holeRows.every(isGame))
	);
}

/** A blank line ends a picture, unless all its rows have one or it cuts a built-in shape in two. */
function boardsIn(input: string, options: ReadOptions): Found {
	refuseTooManyBytes(input);
	const lines = linesOf(input);
	if (!lines.some(({text}) => text))
		throw new InputError('the input is empty; draw a board in it, such as OO.O');
	const legend = options.legend === undefined ? undefined : parseLegend(options.legend);
	const sorted = sortLines(unwrap(withoutMargins(lines)), legend);
	function boardsAt(spacing: number): FoundBoard[] {
		const sections = sectionsOf(sorted, spacing);
		const contextOf = contextsOf(sections, lines, {...options, legend});
		return sections.map((section, index) => ({...section, context: () => contextOf(index)}));
	}

	const boards = boardsAt(0);
	const spacing = rowSpacing(sorted);
	if (spacing > 0) {
		const joined = boardsAt(spacing);
		if (joined.some(isOnePicture)) return {boards: joined};
		return {boards, stacked: joined.length === 1 ? joined[0] : undefined};
	}
	const [whole, other] = boards.length === 2 ? boardsAt(Infinity) : [];
	if (!whole || other || whole.context().isExact) return {boards};
	return {boards: shapeOf(whole)?.knownShape ? [whole] : boards};
}

/** To pick a board is no help if the first two are no pictures, as when a spoilt row parts them. */
function refuseSeveral({boards, stacked}: Found): never {
	const [first, second] = boards;
	const faults = [first, second].map(board => orRefusal(() => read(board)));
	if (faults.every(each => each instanceof InputError && each.code === 'bad-input')) read(first);
	const message = `the input has ${plural(boards.length, 'board')} (close the gap if this is more of the first, or put goal: above it if it is the goal)`;
	const choices = stacked ? ['square'] : [];
	throw new InputError(message, placeIn(second.picture.rows[0]), {code: 'several-boards', choices});
}

/** Reads a puzzle in our format or in anyone else's, and throws only `InputError`. */
export function parsePuzzle(input: string, options: ReadOptions = {}): Reading {
	const found = boardsIn(input, options);
	const {boards, stacked} = found;
	if (stacked && options.lattice && options.pick === undefined) return read(stacked);
	const {pick = boards.length > 1 ? refuseSeveral(found) : 1} = options;
	if (boards[pick - 1]) return read(boards[pick - 1]);
	const message = `there is no board ${pick}: the input has ${plural(boards.length, 'board')}`;
	throw new InputError(message, undefined, {code: 'no-such-board', choices: [`${boards.length}`]});
}

/** Every board of the text in order, each read when it is reached. Throws if the text holds none. */
export function* parsePuzzles(
	text: string,
	options: Omit<ReadOptions, 'pick'> = {},
): Generator<Reading | InputError, void, void> {
	for (const board of boardsIn(text, options).boards) yield orRefusal(() => read(board));
}
