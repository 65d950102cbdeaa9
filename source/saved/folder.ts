import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {InputError, orRefusal} from '../text/input-error.js';
import {printable} from '../text/printable.js';
import {explaining} from '../files/read.js';
import {saveFile} from '../files/save.js';
import {formatProgress, parseProgress} from './format.js';
import {freshId, merged, noProgress, type SavedProgress} from './work.js';

/** The platform's place for a user's data. It is no absolute path if the user has no home. */
export async function usualFolder(): Promise<string> {
	// The XDG specification says to ignore a relative path, which the package would use.
	if (!path.isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
	// The package asks for the home as it loads, which throws if there is none.
	return import('env-paths').then(
		({default: envPaths}) => envPaths('pegwise', {suffix: ''}).data,
		() => '',
	);
}

/** Room for all forty bookmarks, even if each has a name as long as a board file. */
const mostBytes = 128 * 2 ** 20;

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
			this.write(merged({...progress, bookmarks: added}, ...files.values()));
			this.known = progress;
			for (const file of files.keys()) fs.rmSync(file, {force: true});
		});
	}

	private write(progress: SavedProgress): string {
		const file = path.join(this.folder, `progress-${freshId()}.json`);
		saveFile(file, formatProgress(progress));
		return file;
	}

	/** What each file holds, by its path. An entry that cannot be read is passed over. */
	private read(): Map<string, SavedProgress> {
		const files = new Map<string, SavedProgress>();
		fs.mkdirSync(this.folder, {recursive: true, mode: 0o700});
		const names = fs.readdirSync(this.folder);
		const oddOnes: string[] = [];
		for (const name of names.filter(each => /^progress.*\.json$/.test(each))) {
			const file = path.join(this.folder, name);
			const found = orRefusal(() => explaining(() => this.readFile(file)));
			if (!(found instanceof InputError)) files.set(...found);
			// Another copy has merged it into a new file.
			else if (!fs.readdirSync(this.folder).includes(name)) return this.read();
			else oddOnes.push(`${printable(name)} is passed over, as ${found.message}.`);
		}
		const [first, ...more] = oddOnes;
		const others =
			more.length > 0 ? ` So ${more.length > 1 ? 'are' : 'is'} ${more.length} more.` : '';
		if (first) this.tell(`Saved progress: ${first}${others}`, 'passed over');
		return files;
	}

	/** Of a damaged file the sound part moves to a new one, whose path is given instead. */
	private readFile(file: string): [file: string, progress: SavedProgress] {
		const stats = fs.statSync(file);
		if (!stats.isFile()) throw new InputError('it is not a file');
		if (stats.size > mostBytes) throw new InputError('it is far too large');
		const parsed = parseProgress(fs.readFileSync(file, 'utf8'));
		if (parsed === 'newer') throw new InputError('a newer pegwise wrote it');
		const {progress, isDamaged} = parsed;
		if (!isDamaged) return [file, progress];
		const mended = this.write(progress);
		let aside = `${file}.damaged`;
		while (fs.existsSync(aside)) aside += '.damaged';
		fs.renameSync(file, aside);
		this.tell(`Damaged progress is set aside as ${printable(path.basename(aside))}.`, 'damaged');
		return [mended, progress];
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

	private tell(trouble: string, kind: string): void {
		if (!this.told.has(kind)) this.notify(trouble);
		this.told.add(kind);
	}
}
