// A path as it is typed at a prompt, where no shell helps.
import fs from 'node:fs';
import {homedir} from 'node:os';
import path from 'node:path';
import {printable} from '../text/printable.js';

/** Windows takes either slash; elsewhere a backslash is part of a name. */
const separators = (system: path.PlatformPath): string => (system.sep === '/' ? '/' : '/\\\\');

/** A typed path with `~` spelt out, as a shell would. */
export const expandHome = (typed: string, system: path.PlatformPath = path): string =>
	typed.replace(new RegExp(`^~(?![^${separators(system)}])`), () => homedir());

/** A half-typed path as its folder, which may be a bare drive, and the name that is begun. */
export function splitTyped(
	typed: string,
	system: path.PlatformPath = path,
): [folder: string, begun: string] {
	const afterSeparator = typed.search(new RegExp(`[^${separators(system)}]*$`));
	const end = Math.max(afterSeparator, system.parse(typed).root.length);
	return [typed.slice(0, end), typed.slice(end)];
}

/** The entries that a half-typed path could mean. Folders end in a separator. */
export function entriesMatching(typed: string): string[] {
	const [folder, begun] = splitTyped(typed);
	try {
		return fs
			.readdirSync(expandHome(folder) || '.', {withFileTypes: true})
			.filter(({name}) => name.startsWith(begun) && (begun !== '' || !name.startsWith('.')))
			.map(entry => printable(entry.name) + (entry.isDirectory() ? path.sep : ''));
	} catch {
		// Opening the path will say what is wrong with it.
		return [];
	}
}
