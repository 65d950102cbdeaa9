import process from 'node:process';
import {useContext, useEffect} from 'react';
import {ProgressFolder} from '../../jobs/progress/folder.js';
import {merged, noProgress} from '../../jobs/progress/progress.js';
import type {Store} from '../model/store.js';
import {StoreContext} from './use-store.js';

/** A save waits for the disk, so a key that is held down does not make one each time. */
const leastGapMs = 200;

/** Loads the progress, and saves it whenever it changes, until the returned function is called. */
function keepProgress({get, update, subscribe}: Store, path: string): () => void {
	const folder = new ProgressFolder(path, trouble =>
		update(app => ({...app, notice: [trouble, app.notice].filter(Boolean).join(' ')})),
	);
	const loaded = folder.load();
	let seen = loaded;
	let timer: NodeJS.Timeout | undefined;
	let savedAt = -Infinity;
	function save(): void {
		clearTimeout(timer);
		timer = undefined;
		savedAt = performance.now();
		folder.save(get().progress);
	}
	const unsubscribe = subscribe(() => {
		if (get().progress === seen) return;
		seen = get().progress;
		timer ??= setTimeout(save, Math.max(0, savedAt + leastGapMs - performance.now()));
	});
	update(app => ({
		...app,
		progress: app.progress === noProgress ? loaded : merged(app.progress, loaded),
	}));
	process.on('exit', save);
	return () => {
		unsubscribe();
		process.off('exit', save);
		save();
	};
}

export function useSavedProgress(folder: string | undefined): void {
	const store = useContext(StoreContext);
	useEffect(() => {
		if (folder === undefined) return undefined;
		let stop: (() => void) | undefined;
		// After the first frame has been painted, and before the first key.
		queueMicrotask(() => (stop = keepProgress(store, folder)));
		return () => stop?.();
	}, [store, folder]);
}
