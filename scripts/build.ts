// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {build, type BuildOptions, type Plugin} from 'esbuild';
import {buildKernels} from './build-kernels.js';
import {licenceNotices} from './licence-notices.js';

/** Ink imports React's developer tools on demand, and they are not installed. */
const withoutDevtools: Plugin = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};

rmSync('dist', {recursive: true, force: true});

const options = {
	outdir: 'dist',
	bundle: true,
	// Subcommands must not pay for loading React.
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	// Names stay, so that a fault's stack trace can be read.
	minifySyntax: true,

	define: {
		// React's development mode leaks memory with every frame.
		'process.env.NODE_ENV': '"production"',
		// Given the chance, Ink's layout engine loads a whole HTTP client to read its own data URL.
		fetch: 'undefined',
	},
	// string-width spends as long compiling its emoji patterns as Node takes to start.
	alias: {'string-width': 'fast-string-width'},
	// Some bundled packages are CommonJS.
	banner: {
		js: "import {createRequire as makeRequire} from 'node:module';\nconst require = makeRequire(import.meta.url);",
	},
	plugins: [withoutDevtools],
	metafile: true,
	logLevel: 'warning',
} satisfies BuildOptions;

// Each on its own: chunks shared between them would be so many more files to load.
const entries = ['source/cli.ts', 'source/index.ts', 'source/jobs/worker.ts'];
const [bundles] = await Promise.all([
	Promise.all(entries.map(async entry => build({...options, entryPoints: [entry]}))),
	buildKernels(),
]);

writeFileSync(
	'dist/licences.txt',
	licenceNotices(bundles.flatMap(({metafile}) => Object.keys(metafile.inputs))),
);

execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});
