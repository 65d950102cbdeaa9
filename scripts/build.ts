// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {pathToFileURL} from 'node:url';
import type {Plugin} from 'esbuild';
import {bundle, bundledFiles} from './bundle.js';
import {embed} from './embed.js';
import {licenceNotices} from './licence-notices.js';

rmSync('dist', {recursive: true, force: true});

await embed();

const command = {cli: 'source/cli.ts'};
const library = {index: 'source/index.ts', rules: 'source/library/rules.ts'};

/** The largest module is built once, and imported by both the command and the library. */
const jobThread = {'job-thread': '.embedded/job-thread.js'};

const withJobThreadShared: Plugin = {
	name: 'with-job-thread-shared',
	setup(bundler) {
		bundler.onResolve({filter: /^#embedded\/job-thread$/}, () => ({
			path: './job-thread.js',
			external: true,
		}));
	},
};

/** The command is never bundled again, so it need not read the code of HiGHS each time that it starts. */
const withWindowsThreadApart: Plugin = {
	name: 'with-windows-thread-apart',
	setup(bundler) {
		bundler.onLoad({filter: /\.embedded[/\\]windows-thread\.js$/}, async ({path}) => {
			const {default: code} = await import(pathToFileURL(path).href);
			mkdirSync('dist', {recursive: true});
			writeFileSync('dist/windows-thread.cjs', code);
			const url = "new URL('windows-thread.cjs', import.meta.url)";
			return {contents: `export default 'import(' + JSON.stringify(${url}) + ')';`};
		});
	},
};

const inDist = {outdir: 'dist', format: 'esm', splitting: true} as const;

// Split, so that a subcommand does not pay for loading React, and the library's entries share one
// InputError. The two are built apart, since shared chunks would be so many more files to load.
await Promise.all([
	bundle({...inDist, entryPoints: jobThread}),
	bundle({...inDist, entryPoints: command, plugins: [withJobThreadShared, withWindowsThreadApart]}),
	bundle({...inDist, entryPoints: library, plugins: [withJobThreadShared]}),
]);

writeFileSync('dist/licences.txt', licenceNotices([...bundledFiles]));

execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});
