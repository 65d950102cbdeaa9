import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Where a package's notices are, when its own licence file is not the whole of them. */
const moreNotices: Readonly<Record<string, string>> = {
	// It is itself a bundle of other packages.
	meow: 'node_modules/meow/build/licenses.md',
	// It is published without the LICENSE of its repository, github.com/facebook/yoga.
	'yoga-layout': 'scripts/yoga-licence.txt',
};

function noticeOf(folder: string): string {
	const {name, version, license} = JSON.parse(
		readFileSync(path.join(folder, 'package.json'), 'utf8'),
	);
	const files = readdirSync(folder)
		.filter(entry => /^(licen[cs]e|notice|third.?party)/i.test(entry))
		.map(entry => path.join(folder, entry))
		.concat(moreNotices[name] ?? []);
	if (files.length === 0) throw new Error(`${name} is bundled, and has no licence file`);
	const texts = files.map(file => readFileSync(file, 'utf8').trim());
	return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** The licences of every package that one of the bundled files came from. */
export function licenceNotices(bundledFiles: readonly string[]): string {
	const folders = new Set(bundledFiles.flatMap(file => packageFolder.exec(file)?.[0] ?? []));
	return [...folders]
		.sort()
		.map(noticeOf)
		.join(`\n${'-'.repeat(80)}\n\n`);
}
