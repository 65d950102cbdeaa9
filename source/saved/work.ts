// What is kept from one run of the app to the next.
import type {Jump} from '../rules/board.js';
import type {Puzzle} from '../rules/puzzle.js';
import type {Notation} from '../text/notation.js';

export const coachSettings = ['on', 'quiet', 'off'] as const;

/** A quiet coach says nothing until the game is lost. */
export type CoachSetting = (typeof coachSettings)[number];

/** Jumps from the start, how many of them have been made, and what the holes were called. */
type Line = {readonly jumps: readonly Jump[]; readonly at: number; readonly notation: Notation};

/** Something to come back to. A drawing need not be a playable puzzle yet. */
export type Bookmark = {readonly puzzle: Puzzle} & (
	| {readonly kind: 'puzzle' | 'drawing'}
	| (Line & {readonly kind: 'solution'})
	| (Line & {
			readonly kind: 'game';
			readonly coach: CoachSetting;
			readonly hints: number;
			readonly challenge?: string;
	  })
);

/**
 * One state of a bookmark. All its states share an `id`, which only one running copy of the app
 * writes to. `time` is in milliseconds since 1970.
 */
export type Version = {readonly id: string; readonly time: number};

export type Dated = Bookmark & Version;

export type Win = {readonly challenge: string; readonly moves: number; readonly hints: number};

export type SavedWork = {
	/** The newest comes first. */
	readonly bookmarks: readonly Dated[];
	/** The last state of each bookmark that was removed, so that a stale file cannot bring it back. */
	readonly removed: readonly Version[];
	/** The best of each challenge. */
	readonly wins: readonly Win[];
};

export const noWork: SavedWork = {bookmarks: [], removed: [], wins: []};

export const freshId = (): string => Math.random().toString(36).slice(2);

export const puzzleKey = ({name, board, start, goal}: Puzzle): string =>
	JSON.stringify([name, board.lattice, board.cells, start, goal]);

const keys = new WeakMap<Bookmark, string>();

/** Equal for bookmarks that lead to the same place. */
export function bookmarkKey(bookmark: Bookmark): string {
	const key =
		keys.get(bookmark) ??
		JSON.stringify([
			bookmark.kind,
			puzzleKey(bookmark.puzzle),
			'jumps' in bookmark && [bookmark.jumps, bookmark.at, bookmark.notation],
			'coach' in bookmark && [bookmark.coach, bookmark.hints, bookmark.challenge],
		]);
	keys.set(bookmark, key);
	return key;
}

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
	const seen = new Set<string>();
	return items.filter(item => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

const newestFirst = (a: Version, b: Version): number => b.time - a.time;

/** The latest that any of the parts knows. The parts may come in any order, and any of them twice. */
export function merged(...parts: ReadonlyArray<Partial<SavedWork>>): SavedWork {
	const removed = parts.flatMap(part => part.removed ?? []);
	// Removals first: the sort keeps them ahead of the very states that they remove.
	const versions = [...removed, ...parts.flatMap(part => part.bookmarks ?? [])];
	const latest = firstOfEach(versions.sort(newestFirst), ({id}) => id);
	const wins = parts
		.flatMap(part => part.wins ?? [])
		.sort((a, b) => a.moves - b.moves || a.hints - b.hints);
	return {
		bookmarks: latest.filter((each): each is Dated => 'kind' in each),
		removed: latest.filter(each => !('kind' in each)),
		wins: firstOfEach(wins, win => win.challenge),
	};
}

export const without = (work: SavedWork, gone: readonly Version[]): SavedWork =>
	merged({removed: gone.map(({id, time}) => ({id, time}))}, work);

/**
 * Puzzles and solutions come about by themselves, so one of each is enough. A game or a drawing may
 * only be passing through the place where another was left.
 */
const isTwin = (a: Bookmark, b: Bookmark): boolean =>
	(a.kind === 'puzzle' || a.kind === 'solution') &&
	a.kind === b.kind &&
	bookmarkKey(a) === bookmarkKey(b);

/** Gives the bookmark with this id a new state, or none. */
export function withBookmark(
	work: SavedWork,
	{id, time: now}: Version,
	bookmark: Bookmark | undefined,
): SavedWork {
	const last = work.bookmarks.find(each => each.id === id);
	if (!bookmark) return last ? without(work, [last]) : work;
	if (last && bookmarkKey(last) === bookmarkKey(bookmark)) return work;
	// The newest of all, even if the clock has been set back.
	const time = Math.max(now, (work.bookmarks[0]?.time ?? 0) + 1, (work.removed[0]?.time ?? 0) + 1);
	const twins = work.bookmarks.filter(each => isTwin(each, bookmark));
	return merged({bookmarks: [{...bookmark, id, time}]}, without(work, twins));
}
