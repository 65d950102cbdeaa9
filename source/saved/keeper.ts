import {SavedFolder} from './folder.js';
import {
	freshId,
	merged,
	noWork,
	withBookmark,
	without,
	type Bookmark,
	type Dated,
	type SavedWork,
	type Win,
} from './work.js';

/** A save waits for the disk, so a key that is held down does not make one each time. */
const leastGapMs = 200;

/** Saves the bookmarks and wins as they change. Until `keepIn`, they last only as long as the app. */
export class Keeper {
	work: SavedWork = noWork;
	/** The id of the bookmark for each game, solution, drawing and board of this run of the app. */
	private readonly ids = new Map<unknown, string>();
	private folder?: SavedFolder;
	private timer?: NodeJS.Timeout;
	private savedAt = -Infinity;

	keepIn(path: string, notify: (trouble: string) => void): void {
		this.folder = new SavedFolder(path, notify);
		this.work = this.folder.load();
	}

	/** The bookmark takes the place of the last one for the same subject. Without one, that just goes. */
	mark(subject: unknown, bookmark: Bookmark | undefined, win?: Win): void {
		const id = this.ids.get(subject) ?? freshId();
		this.ids.set(subject, id);
		const marked = withBookmark(this.work, {id, time: Date.now()}, bookmark);
		const work = win ? merged(marked, {wins: [win]}) : marked;
		if (marked !== this.work || (win && work.wins.includes(win))) this.change(work);
	}

	/** The subject goes on from the bookmark. Its id is new, since another copy may go on from it too. */
	continueAs(subject: unknown, bookmark: Dated): void {
		this.remove([bookmark]);
		this.mark(subject, bookmark);
	}

	remove(bookmarks: readonly Dated[]): void {
		this.change(without(this.work, bookmarks));
	}

	readonly save = (): void => {
		clearTimeout(this.timer);
		this.timer = undefined;
		this.savedAt = performance.now();
		this.folder?.save(this.work);
	};

	private change(work: SavedWork): void {
		this.work = work;
		const wait = Math.max(0, this.savedAt + leastGapMs - performance.now());
		this.timer ??= setTimeout(this.save, wait);
	}
}
