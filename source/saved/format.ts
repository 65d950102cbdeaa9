// Saved work as JSON, which docs/saved-progress.md describes. Nothing that is read is trusted.
import {hash} from 'node:crypto';
import {makeBoard, maxHoles, type Board} from '../rules/board.js';
import {cellKey, lattices, rowStep} from '../rules/lattice.js';
import {makePosition, type Position} from '../rules/position.js';
import type {Puzzle} from '../rules/puzzle.js';
import {verify} from '../rules/solution.js';
import {maxSpan} from '../text/limits.js';
import {notations} from '../text/notation.js';
import {printable} from '../text/printable.js';
import {
	bookmarkKey,
	coachSettings,
	noWork,
	type Bookmark,
	type Dated,
	type SavedWork,
	type Version,
	type Win,
} from './work.js';

/** Format 3 has the fields of 2. The number keeps out pegwise 1, which would save just ten of each kind. */
const currentFormat = 3;

/** The editor can draw a little past what a file may hold. Far more would take for ever to show. */
const farthestCell = 2 * maxSpan;

export function formatWork({bookmarks, removed, wins}: SavedWork): string {
	const plain = bookmarks.map(({puzzle: {name, board, start, goal}, ...rest}) => ({
		...rest,
		puzzle: {name, lattice: board.lattice, cells: board.cells.map(({x, y}) => [x, y]), start, goal},
		jumps: 'jumps' in rest ? rest.jumps.map(({from, over, into}) => [from, over, into]) : undefined,
	}));
	return `${JSON.stringify({format: currentFormat, bookmarks: plain, removed, wins})}\n`;
}

function check(isSound: unknown): asserts isSound {
	if (!isSound) throw new SyntaxError('This is not saved work.');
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

/** Thousands of bookmarks share a few boards. */
const boardsRead = new Map<string, Board>();

function readBoard(saved: Record<string, unknown>): Board {
	const boardKey = JSON.stringify([saved.lattice, saved.cells]);
	const known = boardsRead.get(boardKey);
	if (known) return known;
	const lattice = oneOf(lattices, saved.lattice);
	const cells = list(saved.cells)
		.map(list)
		.map(([x, y]) => ({x: whole(x, 0, farthestCell), y: whole(y, 0, farthestCell)}));
	whole(cells.length, 1, maxHoles);
	const board = makeBoard(lattice, cells);
	const keys = [...new Set(cells.map(cellKey))];
	check(board.cells.every((cell, hole) => cellKey(cell) === keys[hole]));
	check(new Set(cells.map(({x, y}) => (x + y) % rowStep(lattice))).size === 1);
	boardsRead.set(boardKey, board);
	return board;
}

function readPuzzle(value: unknown): Puzzle {
	const saved = fields(value);
	const board = readBoard(saved);
	const position = (holes: unknown): Position =>
		makePosition(list(holes).map(hole => whole(hole, 0, board.cells.length - 1)));
	const {finish, maxPegs} = fields(saved.goal);
	return {
		...(saved.name !== undefined && {name: words(saved.name)}),
		board,
		start: position(saved.start),
		goal: finish === undefined ? {maxPegs: whole(maxPegs, 1)} : {finish: position(finish)},
	};
}

function readBookmark(saved: Record<string, unknown>): Bookmark {
	const kind = oneOf(['puzzle', 'drawing', 'solution', 'game'] as const, saved.kind);
	const puzzle = readPuzzle(saved.puzzle);
	if (kind === 'puzzle' || kind === 'drawing') return {kind, puzzle};

	const jumps = list(saved.jumps)
		.map(list)
		.map(([from, over, into]) => ({from: whole(from), over: whole(over), into: whole(into)}));
	const {status} = verify(puzzle, jumps);
	check(kind === 'solution' ? status === 'solved' : status !== 'illegal');
	const at = whole(saved.at, 0, jumps.length);
	const line = {puzzle, jumps, at, notation: oneOf(notations, saved.notation)};
	if (kind === 'solution') return {kind, ...line};
	return {
		kind,
		...line,
		coach: oneOf(coachSettings, saved.coach),
		hints: whole(saved.hints),
		challenge: saved.challenge === undefined ? undefined : words(saved.challenge),
	};
}

function readVersion(value: unknown): Version {
	const {id, time} = fields(value);
	return {id: words(id), time: whole(time)};
}

function readDated(value: unknown, format: number): Dated {
	const saved = fields(value);
	const bookmark = readBookmark(saved);
	// Format 1 has no ids. Every copy of the app must give a bookmark the same one.
	const id = format === 1 ? hash('sha1', bookmarkKey(bookmark)) : saved.id;
	return {...bookmark, ...readVersion({id, time: saved.time})};
}

function readWin(value: unknown): Win {
	const {challenge, moves, hints} = fields(value);
	return {challenge: words(challenge), moves: whole(moves, 1), hints: whole(hints)};
}

/** The sound part of a file, and whether anything had to be left out. */
export type SavedFile = {readonly work: SavedWork; readonly isDamaged: boolean};

export function parseWork(text: string): SavedFile | 'newer' {
	let isDamaged = false;
	function ifSound<Value>(read: () => Value[]): Value[] {
		try {
			return read();
		} catch (error) {
			if (!(error instanceof SyntaxError)) throw error;
			isDamaged = true;
			return [];
		}
	}
	const soundItems = <Item>(items: unknown, read: (item: unknown) => Item): Item[] =>
		ifSound(() => list(items)).flatMap(item => ifSound(() => [read(item)]));

	const [work = noWork] = ifSound<SavedWork | 'newer'>(() => {
		const saved = fields(JSON.parse(text));
		const format = whole(saved.format, 1);
		if (format > currentFormat) return ['newer'];
		const bookmarks = soundItems(saved.bookmarks, each => readDated(each, format));
		const removed = format === 1 ? [] : soundItems(saved.removed, readVersion);
		return [{bookmarks, removed, wins: soundItems(saved.wins, readWin)}];
	});
	return work === 'newer' ? work : {work, isDamaged};
}
