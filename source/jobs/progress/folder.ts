import fs from 'node:fs';
import path from 'node:path';
import {InputError, orRefusal} from '../../text/input-error.js';
import {printable} from '../../text/printable.js';
import {errorCode, explaining, saveFile} from '../files.js';
import {formatProgress, parseProgress} from './format.js';
import {merged, noProgress, without, type SavedProgress} from './progress.js';

/** The platform's place for a user's data. It is no absolute path if the user has no home. */
export const usualFolder = async (): Promise<string> =>
	// The package asks for the home as it loads, which throws if there is none.
	import('env-paths').then(
		({default: envPaths}) => envPaths('pegwise', {suffix: ''}).data,
		() => '',
	);

const freshName = (): string => `progress-${Math.random().toString(36).slice(2)}.json`;

/**
 * No file here is ever changed. A save merges the files that it finds into a new one, and then
 * deletes just those, so copies of the app need no lock, and lose nothing of each other's.
 */
export class ProgressFolder {
	/** What this copy last loaded or saved. */
	private known = noProgress;
	private readonly told = new Set<string>();

	/** `notify` hears of each kind of trouble once. */
	constructor(
		private readonly folder: string,
		private readonly notify: (trouble: string) => void,
	) {}

	load(): SavedProgress {
		this.attempt(() => {
			this.known = merged(...this.read().values());
			// Better said now than over an answer.
			fs.accessSync(this.folder, fs.constants.W_OK);
		});
		return this.known;
	}

	/** Writes what has changed since the last load or save. */
	save(progress: SavedProgress): void {
		const {known} = this;
		if (progress === known) return;
		this.attempt(() => {
			const files = this.read();
			const added = progress.bookmarks.filter(each => !known.bookmarks.includes(each));
			const dropped = known.bookmarks.filter(each => !progress.bookmarks.includes(each));
			const all = merged(
				{...progress, bookmarks: added},
				without(merged(...files.values()), dropped),
			);
			saveFile(path.join(this.folder, freshName()), formatProgress(all));
			this.known = progress;
			for (const file of files.keys()) fs.rmSync(file, {force: true});
		});
	}

	/** The sound files of our own format, by path. */
	private read(): Map<string, SavedProgress> {
		const files = new Map<string, SavedProgress>();
		fs.mkdirSync(this.folder, {recursive: true, mode: 0o700});
		const names = fs.readdirSync(this.folder);
		for (const name of names.filter(each => /^progress.*\.json$/.test(each))) {
			const file = path.join(this.folder, name);
			try {
				const progress = parseProgress(fs.readFileSync(file, 'utf8'));
				if (progress === 'damaged') this.setAside(file);
				else if (progress !== 'newer') files.set(file, progress);
				else this.tell('Progress saved by a newer pegwise is left alone, and is not shown here.');
			} catch (error) {
				if (errorCode(error) !== 'ENOENT') throw error;
				// Another copy has merged it into a new file, unless it is a link to nowhere.
				if (!fs.readdirSync(this.folder).includes(name)) return this.read();
			}
		}
		return files;
	}

	private setAside(file: string): void {
		let aside = `${file}.damaged`;
		while (fs.existsSync(aside)) aside += '.damaged';
		fs.renameSync(file, aside);
		this.tell(`Your saved progress was damaged. It is set aside as ${printable(aside)}`);
	}

	/** The app goes on, whatever the disk does. */
	private attempt(work: () => void): void {
		const refusal = path.isAbsolute(this.folder)
			? orRefusal(() => explaining(work))
			: new InputError('there is no home folder');
		if (refusal)
			this.tell(
				`Progress cannot be kept in ${printable(this.folder) || 'a file'}: ${refusal.message}.`,
				'refused',
			);
	}

	private tell(trouble: string, kind = trouble): void {
		if (!this.told.has(kind)) this.notify(trouble);
		this.told.add(kind);
	}
}
