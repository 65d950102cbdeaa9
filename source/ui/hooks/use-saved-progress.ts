import process from 'node:process';
import {useContext, useEffect} from 'react';
import {ProgressFolder} from '../../jobs/progress/folder.js';
import {merged, noProgress} from '../../jobs/progress/progress.js';
import {StoreContext} from './use-store.js';

/** A save waits for the disk, so a key that is held down does not make one each time. */
const leastGapMs = 200;

/** Loads the progress after the first frame, and saves it whenever it changes. No folder, no saving. */
export function useSavedProgress(path: string | undefined): void {
	const {get, update, subscribe} = useContext(StoreContext);
	useEffect(() => {
		if (path === undefined) return undefined;
		const folder = new ProgressFolder(path, trouble =>
			update(app => ({...app, notice: [trouble, app.notice].filter(Boolean).join(' ')})),
		);
		let seen = folder.load();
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
			progress: app.progress === noProgress ? seen : merged(app.progress, seen),
		}));
		process.on('exit', save);
		return () => {
			unsubscribe();
			process.off('exit', save);
			save();
		};
	}, [path, get, update, subscribe]);
}
