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

export type SavedProgress = {
	/** The newest comes first. */
	readonly bookmarks: readonly Dated[];
	/** The last state of each bookmark that was removed, so that a stale file cannot bring it back. */
	readonly removed: readonly Version[];
	/** The best of each challenge. */
	readonly wins: readonly Win[];
};

export const noProgress: SavedProgress = {bookmarks: [], removed: [], wins: []};

/** For each kind, so that a look through the catalogue pushes out no drawing. */
const mostBookmarks = 10;
/** A stale file lasts only until the next save, so old removals can be forgotten. */
const mostRemoved = 100;

export const freshId = (): string => Math.random().toString(36).slice(2);

export const puzzleKey = ({name, board, start, goal}: Puzzle): string =>
	JSON.stringify([name, board.lattice, board.cells, start, goal]);

/** Equal for bookmarks that lead to the same place. */
export const bookmarkKey = (bookmark: Bookmark): string =>
	JSON.stringify([
		bookmark.kind,
		puzzleKey(bookmark.puzzle),
		'jumps' in bookmark && [bookmark.jumps, bookmark.at, bookmark.notation],
		'coach' in bookmark && [bookmark.coach, bookmark.hints, bookmark.challenge],
	]);

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
	const seen = new Set<string>();
	return items.filter(item => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

const newestFirst = (a: Version, b: Version): number => b.time - a.time;

/** The latest that any of the parts knows. The parts may come in any order, and any of them twice. */
export function merged(...parts: ReadonlyArray<Partial<SavedProgress>>): SavedProgress {
	const removed = parts.flatMap(part => part.removed ?? []);
	// Removals first: the sort keeps them ahead of the very states that they remove.
	const versions = [...removed, ...parts.flatMap(part => part.bookmarks ?? [])];
	const latest = firstOfEach(versions.sort(newestFirst), ({id}) => id);
	const ofKind: Record<string, number> = {};
	const wins = parts
		.flatMap(part => part.wins ?? [])
		.sort((a, b) => a.moves - b.moves || a.hints - b.hints);
	return {
		bookmarks: latest
			.filter((each): each is Dated => 'kind' in each)
			.filter(({kind}) => (ofKind[kind] = (ofKind[kind] ?? 0) + 1) <= mostBookmarks),
		removed: latest.filter(each => !('kind' in each)).slice(0, mostRemoved),
		wins: firstOfEach(wins, win => win.challenge),
	};
}

/**
 * Gives the bookmark with this id a new state, or none. It also takes over from any other that
 * leads to the same place, as a game does when it is continued.
 */
export function withBookmark(
	progress: SavedProgress,
	{id, time: now}: Version,
	bookmark: Bookmark | undefined,
): SavedProgress {
	const key = bookmark && bookmarkKey(bookmark);
	const last = progress.bookmarks.find(each => each.id === id);
	if (key === (last && bookmarkKey(last))) return progress;
	// Later than its last state, even if the clock has been set back.
	const known = [...progress.bookmarks, ...progress.removed].filter(each => each.id === id);
	const time = Math.max(now, ...known.map(each => each.time + 1));
	const removed = progress.bookmarks
		.filter(each => (bookmark ? bookmarkKey(each) === key : each === last))
		.map(each => ({id: each.id, time: each.time}));
	return merged({bookmarks: bookmark ? [{...bookmark, id, time}] : [], removed}, progress);
}
