import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {onTestFinished} from 'vitest';

/** An empty folder that lasts for one test. */
export function scratchFolder() {
	const folder = mkdtempSync(path.join(tmpdir(), 'pegwise-'));
	onTestFinished(() => rmSync(folder, {recursive: true, force: true}));
	return folder;
}
