import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {InputError, orRefusal} from '../text/input-error.js';
import {printable} from '../text/printable.js';
import {explaining} from '../files/read.js';
import {removeLeftDrafts, saveFile} from '../files/save.js';
import {formatWork, parseWork} from './format.js';
import {freshId, merged, noWork, type SavedWork} from './work.js';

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

/** Room for over 100,000 games. */
const mostBytes = 128 * 2 ** 20;
/** A stale file lasts only until the next start, so old removals can be forgotten. */
const mostRemoved = 100;

/**
 * No file here is ever changed. A load merges the files that it finds into a new one, and then deletes
 * just those. A save writes what this copy has changed since, and deletes just its own last file.
 * So copies of the app need no lock and lose nothing of each other's, and a save stays small.
 */
export class SavedFolder {
	private loaded = new Set<object>();
	private lastSave?: {readonly work: SavedWork; readonly file?: string};
	private readonly told = new Set<string>();

	/** `notify` hears of each kind of trouble once. */
	constructor(
		private readonly folder: string,
		private readonly notify: (trouble: string) => void,
	) {}

	load(): SavedWork {
		let work = noWork;
		this.attempt(() => {
			const files = this.read();
			work = merged(...files.values());
			// Better said now than over an answer.
			fs.accessSync(this.folder, fs.constants.W_OK);
			removeLeftDrafts(this.folder);
			if (files.size > 1) this.replace([...files.keys()], work);
		});
		this.loaded = new Set([...work.bookmarks, ...work.removed, ...work.wins]);
		this.lastSave = {work};
		return work;
	}

	save(work: SavedWork): void {
		const {lastSave} = this;
		if (work === lastSave?.work) return;
		const isNew = (entry: object): boolean => !this.loaded.has(entry);
		const changes = {
			bookmarks: work.bookmarks.filter(isNew),
			removed: work.removed.filter(isNew),
			wins: work.wins.filter(isNew),
		};
		this.attempt(() => {
			this.lastSave = {work, file: this.write(formatWork(changes))};
			if (lastSave?.file) fs.rmSync(lastSave.file, {force: true});
		});
	}

	private replace(files: readonly string[], work: SavedWork): void {
		const text = formatWork({...work, removed: work.removed.slice(0, mostRemoved)});
		if (Buffer.byteLength(text) > mostBytes) return;
		this.write(text);
		for (const file of files) fs.rmSync(file, {force: true});
	}

	private write(text: string): string {
		const file = path.join(this.folder, `progress-${freshId()}.json`);
		saveFile(file, text);
		return file;
	}

	/** What each file holds, by its path. An entry that cannot be read is passed over. */
	private read(): Map<string, SavedWork> {
		const files = new Map<string, SavedWork>();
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
	private readFile(file: string): [file: string, work: SavedWork] {
		const stats = fs.statSync(file);
		if (!stats.isFile()) throw new InputError('it is not a file');
		if (stats.size > mostBytes) throw new InputError('it is far too large');
		const parsed = parseWork(fs.readFileSync(file, 'utf8'));
		if (parsed === 'newer') throw new InputError('a newer pegwise wrote it');
		const {work, isDamaged} = parsed;
		if (!isDamaged) return [file, work];
		const mended = this.write(formatWork(work));
		let aside = `${file}.damaged`;
		while (fs.existsSync(aside)) aside += '.damaged';
		fs.renameSync(file, aside);
		this.tell(`Damaged progress is set aside as ${printable(path.basename(aside))}.`, 'damaged');
		return [mended, work];
	}

	/** The app goes on, whatever the disk does. */
	private attempt(task: () => void): void {
		const inFolder = (): void => {
			fs.mkdirSync(this.folder, {recursive: true, mode: 0o700});
			task();
		};
		const refusal = path.isAbsolute(this.folder)
			? orRefusal(() => explaining(inFolder))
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
