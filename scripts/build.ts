// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {readdirSync, rmSync, writeFileSync} from 'node:fs';
import {basename, resolve} from 'node:path';
import type {BuildOptions, Plugin} from 'esbuild';
import {bundle, bundledFiles} from './bundle.js';
import {embed} from './embed.js';
import {licenceNotices} from './licence-notices.js';

rmSync('dist', {recursive: true, force: true});

await embed();

const command = {cli: 'source/cli.ts'};
const library = {index: 'source/index.ts', rules: 'source/library/rules.ts'};

/** Each is built once, for both the command and the library. */
const threads = {
	'job-thread': '.embedded/job-thread.js',
	'windows-thread': '.embedded/windows-thread.js',
};

const withThreadsShared: Plugin = {
	name: 'with-threads-shared',
	setup(bundler) {
		bundler.onResolve({filter: /^#embedded\/(job|windows)-thread$/}, ({path}) => ({
			path: `./${basename(path)}.js`,
			external: true,
		}));
	},
};

/**
 * The command is never bundled again, so it need not read the code of HiGHS each time that it starts.
 * It gives the thread one line, which reads the rest.
 */
const withWindowsThreadOnDemand: Plugin = {
	name: 'with-windows-thread-on-demand',
	setup(bundler) {
		const namespace = 'on-demand';
		bundler.onResolve({filter: /^#embedded\/windows-thread$/}, ({path}) => ({path, namespace}));
		bundler.onLoad({filter: /^/, namespace}, () => ({
			contents: `const url = JSON.stringify(new URL('windows-thread.js', import.meta.url));
				export default 'import(' + url + ').then(code => eval(code.default))';`,
		}));
	},
};

/** `pegwise/rules` runs in a browser too, so it takes no package's build for Node. */
const forAnyHost = {
	platform: 'neutral',
	external: ['node:*'],
	mainFields: ['module', 'main'],
} satisfies BuildOptions;

const inDist = {outdir: 'dist', format: 'esm', splitting: true} as const;

// Split, so that a subcommand does not pay for loading React, and the library's entries share one
// InputError. The two are built apart, since shared chunks would be so many more files to load.
await Promise.all([
	bundle({...inDist, entryPoints: threads}),
	bundle({
		...inDist,
		entryPoints: command,
		plugins: [withWindowsThreadOnDemand, withThreadsShared],
	}),
	bundle({...inDist, ...forAnyHost, entryPoints: library, plugins: [withThreadsShared]}),
]);

writeFileSync('dist/licences.txt', licenceNotices([...bundledFiles]));

execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});

// tsc declares every file that the library's code imports. Its types need far fewer.
const listing = 'tsc --listFilesOnly --ignoreConfig --module nodenext dist/types/index.d.ts';
const needed = execSync(listing, {encoding: 'utf8'})
	.split(/\r?\n/)
	.map(file => resolve(file));
for (const name of readdirSync('dist/types', {recursive: true, encoding: 'utf8'})) {
	const path = resolve('dist/types', name);
	if (!needed.some(file => file.startsWith(path))) rmSync(path, {recursive: true, force: true});
}
