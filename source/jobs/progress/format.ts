// Saved progress as JSON, which docs/saved-progress.md describes. Nothing that is read is trusted.
import {makeBoard, maxHoles} from '../../rules/board.js';
import {cellKey, lattices, rowStep} from '../../rules/lattice.js';
import {makePosition, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {verify} from '../../rules/solution.js';
import {maxInputBytes} from '../../text/boards/limits.js';
import {notations} from '../../text/notation.js';
import {printable} from '../../text/printable.js';
import {coachSettings, type Dated, type SavedProgress, type Win} from './progress.js';

const progressFormat = 1;

export function formatProgress({bookmarks, wins}: SavedProgress): string {
	const plain = bookmarks.map(({puzzle: {name, board, start, goal}, ...rest}) => ({
		...rest,
		puzzle: {name, lattice: board.lattice, cells: board.cells.map(({x, y}) => [x, y]), start, goal},
		jumps: 'jumps' in rest ? rest.jumps.map(({from, over, into}) => [from, over, into]) : undefined,
	}));
	return `${JSON.stringify({format: progressFormat, bookmarks: plain, wins})}\n`;
}

function check(isSound: unknown): asserts isSound {
	if (!isSound) throw new SyntaxError('This is not saved progress.');
}

function fields(value: unknown): Record<string, unknown> {
	check(typeof value === 'object' && value !== null);
	return value as Record<string, unknown>;
}

function list(value: unknown): unknown[] {
	check(Array.isArray(value));
	return value;
}

function whole(value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): number {
	check(typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most);
	return value;
}

function words(value: unknown): string {
	check(typeof value === 'string');
	return printable(value);
}

function oneOf<Choice>(choices: readonly Choice[], value: unknown): Choice {
	check(choices.includes(value as Choice));
	return value as Choice;
}

function readPuzzle(value: unknown): Puzzle {
	const saved = fields(value);
	const lattice = oneOf(lattices, saved.lattice);
	const cells = list(saved.cells)
		.map(list)
		.map(([x, y]) => ({x: whole(x, 0, maxInputBytes), y: whole(y, 0, maxInputBytes)}));
	whole(cells.length, 1, maxHoles);
	const board = makeBoard(lattice, cells);
	const keys = [...new Set(cells.map(cellKey))];
	check(board.cells.every((cell, hole) => cellKey(cell) === keys[hole]));
	check(new Set(cells.map(({x, y}) => (x + y) % rowStep(lattice))).size === 1);
	const position = (holes: unknown): Position =>
		makePosition(list(holes).map(hole => whole(hole, 0, cells.length - 1)));
	const {finish, maxPegs} = fields(saved.goal);
	return {
		...(saved.name !== undefined && {name: words(saved.name)}),
		board,
		start: position(saved.start),
		goal: finish === undefined ? {maxPegs: whole(maxPegs, 1)} : {finish: position(finish)},
	};
}

function readBookmark(value: unknown): Dated {
	const saved = fields(value);
	const kind = oneOf(['puzzle', 'drawing', 'solution', 'game'] as const, saved.kind);
	const dated = {time: whole(saved.time), puzzle: readPuzzle(saved.puzzle)};
	if (kind === 'puzzle' || kind === 'drawing') return {kind, ...dated};

	const jumps = list(saved.jumps)
		.map(list)
		.map(([from, over, into]) => ({from: whole(from), over: whole(over), into: whole(into)}));
	const {status} = verify(dated.puzzle, jumps);
	check(kind === 'solution' ? status === 'solved' : status !== 'illegal');
	const at = whole(saved.at, 0, jumps.length);
	const line = {...dated, jumps, at, notation: oneOf(notations, saved.notation)};
	if (kind === 'solution') return {kind, ...line};
	return {
		kind,
		...line,
		coach: oneOf(coachSettings, saved.coach),
		hints: whole(saved.hints),
		challenge: saved.challenge === undefined ? undefined : words(saved.challenge),
	};
}

function readWin(value: unknown): Win {
	const {challenge, moves, hints} = fields(value);
	return {challenge: words(challenge), moves: whole(moves, 1), hints: whole(hints)};
}

export function parseProgress(text: string): SavedProgress | 'newer' | 'damaged' {
	try {
		const {format, bookmarks, wins} = fields(JSON.parse(text));
		if (whole(format, 1) > progressFormat) return 'newer';
		return {bookmarks: list(bookmarks).map(readBookmark), wins: list(wins).map(readWin)};
	} catch (error) {
		if (error instanceof SyntaxError) return 'damaged';
		throw error;
	}
}
