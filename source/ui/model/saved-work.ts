import {ProgressFolder} from '../../saved/folder.js';
import {
	freshId,
	merged,
	noProgress,
	withBookmark,
	type Bookmark,
	type SavedProgress,
	type Win,
} from '../../saved/work.js';

/** A save waits for the disk, so a key that is held down does not make one each time. */
const leastGapMs = 200;

/** The bookmarks and wins, saved as they change. Until `keepIn`, they last only as long as the app. */
export class SavedWork {
	progress: SavedProgress = noProgress;
	/** The id of the bookmark for each game, solution, drawing and board of this run of the app. */
	private readonly ids = new Map<unknown, string>();
	private folder?: ProgressFolder;
	private timer?: NodeJS.Timeout;
	private savedAt = -Infinity;

	keepIn(path: string, notify: (trouble: string) => void): void {
		this.folder = new ProgressFolder(path, notify);
		this.progress = this.folder.load();
	}

	/** The bookmark takes the place of the last one for the same subject. Without one, that just goes. */
	mark(subject: unknown, bookmark: Bookmark | undefined, win?: Win): void {
		const id = this.ids.get(subject) ?? freshId();
		this.ids.set(subject, id);
		const marked = withBookmark(this.progress, {id, time: Date.now()}, bookmark);
		if (marked === this.progress) return;
		this.progress = merged(marked, {wins: win && [win]});
		this.timer ??= setTimeout(
			this.save,
			Math.max(0, this.savedAt + leastGapMs - performance.now()),
		);
	}

	readonly save = (): void => {
		clearTimeout(this.timer);
		this.timer = undefined;
		this.savedAt = performance.now();
		this.folder?.save(this.progress);
	};
}
