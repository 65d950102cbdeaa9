import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import stubbornFs from 'stubborn-fs';
import {errorCode, explaining} from './read.js';

/** Where a chain of links ends, even if nothing is there yet. A loop is for the caller to rule out. */
function behindLinks(file: string): string {
	if (!fs.lstatSync(file, {throwIfNoEntry: false})?.isSymbolicLink()) return file;
	return behindLinks(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
}

/** A rename outlasts a power cut only once its folder is on the disk. */
function syncFolder(folder: string): void {
	try {
		const descriptor = fs.openSync(folder, 'r');
		try {
			fs.fsyncSync(descriptor);
		} finally {
			fs.closeSync(descriptor);
		}
	} catch {
		// Windows and some file systems cannot sync a folder. The file is saved all the same.
	}
}

/** A save never yields, so this process has no draft open, even if a killed one had its number. */
function mayBeSaving(pid: number): boolean {
	try {
		return pid !== process.pid && process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}

/** Removes what saves that were killed halfway have left in a folder. */
export function removeLeftDrafts(folder: string): void {
	try {
		for (const name of fs.readdirSync(folder)) {
			const [, pid] = /^\.pegwise-(\d+)-\d+$/.exec(name) ?? [];
			if (pid && !mayBeSaving(Number(pid))) fs.rmSync(path.join(folder, name), {force: true});
		}
	} catch {
		// A folder that cannot be tidied can often still be saved in.
	}
}

/**
 * Writes beside the file and then renames, so that the file is always either whole old or whole new.
 * The `atomically` package would replace a dangling link, and make the folders of a mistyped path.
 */
export function saveFile(file: string, text: string): void {
	explaining(() => {
		const old = fs.statSync(file, {throwIfNoEntry: false});
		const target = behindLinks(file);
		// A rename would ignore that a file is read-only.
		if (old) fs.accessSync(target, fs.constants.W_OK);
		removeLeftDrafts(path.dirname(target));
		const draft = path.join(path.dirname(target), `.pegwise-${process.pid}-${Date.now()}`);
		try {
			fs.writeFileSync(draft, text, {flag: 'wx', flush: true, mode: old?.mode});
			// The umask has trimmed the mode.
			if (old) fs.chmodSync(draft, old.mode);
			// On Windows a virus scanner may hold either file for a moment.
			stubbornFs.retry.renameSync({timeout: 1000})(draft, target);
			syncFolder(path.dirname(target));
		} finally {
			fs.rmSync(draft, {force: true});
		}
	});
}
