import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
	const {name, version, license} = JSON.parse(
		readFileSync(path.join(folder, 'package.json'), 'utf8'),
	);
	const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	const text = file ? readFileSync(path.join(folder, file), 'utf8').trim() : '';
	return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The licences of every package that one of the bundled files came from. */
export function licenceNotices(bundledFiles: readonly string[]): string {
	const folders = new Set(bundledFiles.flatMap(file => packageFolder.exec(file)?.[0] ?? []));
	return [...folders]
		.sort()
		.map(noticeOf)
		.join(`\n${'-'.repeat(80)}\n\n`);
}
