// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {build, type Plugin} from 'esbuild';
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

const {metafile} = await build({
	entryPoints: {cli: 'source/cli.ts', index: 'source/index.ts', worker: 'source/jobs/worker.ts'},
	outdir: 'dist',
	bundle: true,
	// Subcommands must not pay for loading React.
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	// Names stay, so that a fault's stack trace can be read.
	minifySyntax: true,
	// React's development mode leaks memory with every frame.
	define: {'process.env.NODE_ENV': '"production"'},
	// Some bundled packages are CommonJS.
	banner: {
		js: "import {createRequire as makeRequire} from 'node:module';\nconst require = makeRequire(import.meta.url);",
	},
	plugins: [withoutDevtools],
	metafile: true,
	logLevel: 'warning',
});

writeFileSync('dist/licences.txt', licenceNotices(Object.keys(metafile.inputs)));
await buildKernels();
execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});
