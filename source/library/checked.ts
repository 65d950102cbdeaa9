// A program's input gets the same care as a user's: each fault is named, as an InputError.
import {makeBoard, maxHoles, sameJump, type Board, type Jump} from '../rules/board.js';
import {atOrigin, cellKey, lattices, rowStep, type Cell} from '../rules/lattice.js';
import {makePosition, type Position} from '../rules/position.js';
import type {Goal, Puzzle} from '../rules/puzzle.js';
import {maxInputBytes} from '../text/limits.js';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {quoted} from '../text/printable.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Spread first, since `every` passes over the gaps of `[1, , 3]`. */
const isListOf = <Item>(list: readonly Item[], isItem: (item: Item) => boolean): boolean =>
	Array.isArray(list) && [...list].every(isItem);

const isBelow = (bound: number, value: number): boolean =>
	Number.isInteger(value) && value >= 0 && value < bound;

function isBoard({lattice, cells, jumps}: Board): boolean {
	const isCell = (cell: Cell): boolean =>
		isObject(cell) &&
		isBelow(maxInputBytes, cell.x) &&
		isBelow(maxInputBytes, cell.y) &&
		(cell.x + cell.y - cells[0].x - cells[0].y) % rowStep(lattice) === 0;
	const isJump = (jump: Jump): boolean =>
		isObject(jump) && [jump.from, jump.over, jump.into].every(hole => isBelow(cells.length, hole));
	return (
		lattices.includes(lattice) &&
		isListOf(cells, isCell) &&
		isBelow(maxHoles, cells.length - 1) &&
		isListOf(jumps, isJump)
	);
}

/**
 * The puzzle on the board that its cells make, with the jumps in the usual order. Symmetry and
 * position class are taken from the cells, so the given jumps must be the same ones.
 */
export function onItsLattice(puzzle: Puzzle): Puzzle {
	const {lattice, cells, jumps} = puzzle.board;
	const board = makeBoard(lattice, cells);
	const isSame =
		new Set(cells.map(cellKey)).size === cells.length &&
		atOrigin(cells).every((cell, hole) => cellKey(cell) === cellKey(board.cells[hole])) &&
		board.jumps.length === jumps.length &&
		board.jumps.every(jump => jumps.some(given => sameJump(given, jump)));
	if (isSame) return {...puzzle, board};
	throw new InputError('that is not a board for a search: its jumps do not follow from its cells');
}

/** A game asks about the same board at every jump. */
const checkedBoards = new WeakSet<Board>();

export function checkedBoard(board: Board): Board {
	if (checkedBoards.has(board)) return board;
	if (!isObject(board) || !isBoard(board)) {
		throw new InputError(
			'that is not a board; take the board of a puzzle from cataloguePuzzle or parsePuzzle, unchanged',
		);
	}
	checkedBoards.add(board);
	return board;
}

/** The holes in order. With no board, those of the largest are allowed. */
export function checkedPosition(name: string, holes: Position, board?: Board): Position {
	const count = board?.cells.length ?? maxHoles;
	if (isListOf(holes, hole => isBelow(count, hole))) return makePosition(holes);
	throw new InputError(`${name} must be a list of holes from 0 to ${count - 1}`);
}

function checkedGoal(goal: Goal, board: Board): Goal {
	if (isObject(goal)) {
		if ('finish' in goal) return {finish: checkedPosition('goal.finish', goal.finish, board)};
		if (Number.isInteger(goal.maxPegs) && goal.maxPegs >= 1) return {maxPegs: goal.maxPegs};
	}
	throw new InputError('goal must be {finish: holes}, or {maxPegs} with a whole number, 1 or more');
}

/** A caller's puzzle with its holes in order, or an error that says what is wrong with it. */
export function checkedPuzzle(puzzle: Puzzle): Puzzle {
	if (!puzzle?.board) {
		throw new InputError(
			'that is not a puzzle; get one from cataloguePuzzle(name) or parsePuzzle(text).puzzle',
		);
	}
	const board = checkedBoard(puzzle.board);
	const start = checkedPosition('start', puzzle.start, board);
	return {...puzzle, board, start, goal: checkedGoal(puzzle.goal, board)};
}

export const searchable = (puzzle: Puzzle): Puzzle => onItsLattice(checkedPuzzle(puzzle));

/** For the functions that use the name. */
export function checkedNamedPuzzle(puzzle: Puzzle): Puzzle {
	const valid = checkedPuzzle(puzzle);
	if (valid.name === undefined || typeof valid.name === 'string') return valid;
	throw new InputError("a puzzle's name must be text");
}

/** A jump as an object, or as `solve --json` prints it. */
export type GivenJump = Jump | readonly [from: number, over: number, into: number];

export function checkedJump(jump: GivenJump): Jump {
	const holes = Array.isArray(jump)
		? jump
		: (['from', 'over', 'into'] as const).map(part => (jump as Jump)?.[part]);
	if (holes.length !== 3 || !isListOf(holes, Number.isInteger))
		throw new InputError('a jump must be three holes, as {from, over, into} or [from, over, into]');
	const [from, over, into] = holes as number[];
	return {from, over, into};
}

export function checkedJumps(jumps: readonly GivenJump[]): Jump[] {
	if (Array.isArray(jumps)) return Array.from(jumps, checkedJump);
	throw new InputError('jumps must be a list of {from, over, into} or of [from, over, into]');
}

/** By shape, since a signal may come from another realm or a polyfill. */
export const isSignal = (value: unknown): value is AbortSignal =>
	isObject(value) &&
	'aborted' in value &&
	'addEventListener' in value &&
	'removeEventListener' in value;

/** Refuses a misspelt option too. Each value is then checked by its kind, and may be undefined. */
export function checkedOptions<Options extends object>(
	options: Options | undefined,
	names: readonly string[],
): Partial<Options> {
	if (options === undefined) return {};
	if (isSignal(options)) throw new InputError('give the signal as an option: {signal}');
	if (!isObject(options) || Array.isArray(options))
		throw new InputError('options must be an object, or be left out');
	const unknown = Object.keys(options).find(name => !names.includes(name));
	if (unknown === undefined) return options;
	throw new InputError(`there is no option ${quoted(unknown)}; the options are ${listed(names)}`);
}

type NumberKind = {readonly what: string; readonly fits: (value: number) => boolean};

export const seconds: NumberKind = {
	what: 'a number of seconds, 0 or more',
	fits: value => value >= 0,
};
export const megabytes: NumberKind = {
	what: 'a number of megabytes, more than 0',
	fits: value => value > 0,
};
export const wholeFrom = (least: number): NumberKind => ({
	what: `a whole number, ${least} or more`,
	fits: value => Number.isSafeInteger(value) && value >= least,
});

export function numberOption(name: string, given: unknown, kind: NumberKind): number | undefined {
	if (given === undefined || (typeof given === 'number' && kind.fits(given))) return given;
	throw new InputError(`${name} must be ${kind.what}`);
}

export function choiceOption<Choice extends string>(
	name: string,
	given: Choice | undefined,
	choices: readonly Choice[],
): Choice | undefined {
	if (given === undefined || choices.includes(given)) return given;
	throw new InputError(`${name} must be ${listed(choices, 'or')}`);
}

export function switchOption(name: string, given: unknown): boolean | undefined {
	if (given === undefined || typeof given === 'boolean') return given;
	throw new InputError(`${name} must be true or false`);
}
