// What is kept from one sitting to the next.
import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Notation} from '../../text/notation.js';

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

/** `time` is in milliseconds since 1970. */
export type Dated = Bookmark & {readonly time: number};

export type Win = {readonly challenge: string; readonly moves: number; readonly hints: number};

/** The newest bookmark comes first, and each challenge has its best win. */
export type SavedProgress = {readonly bookmarks: readonly Dated[]; readonly wins: readonly Win[]};

export const noProgress: SavedProgress = {bookmarks: [], wins: []};

/** For each kind, so that a look through the catalogue pushes out no drawing. */
const mostBookmarks = 10;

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
	const keys = items.map(keyOf);
	return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** All that any of the parts holds. Merging a part twice changes nothing. */
export function merged(...parts: ReadonlyArray<Partial<SavedProgress>>): SavedProgress {
	const bookmarks = parts.flatMap(part => part.bookmarks ?? []).sort((a, b) => b.time - a.time);
	const wins = parts
		.flatMap(part => part.wins ?? [])
		.sort((a, b) => a.moves - b.moves || a.hints - b.hints);
	return {
		bookmarks: firstOfEach(bookmarks, bookmarkKey).filter(
			(bookmark, _, all) =>
				all.filter(({kind}) => kind === bookmark.kind).indexOf(bookmark) < mostBookmarks,
		),
		wins: firstOfEach(wins, win => win.challenge),
	};
}

export function without(progress: SavedProgress, dropped: readonly Bookmark[]): SavedProgress {
	const keys = new Set(dropped.map(bookmarkKey));
	return {...progress, bookmarks: progress.bookmarks.filter(each => !keys.has(bookmarkKey(each)))};
}
