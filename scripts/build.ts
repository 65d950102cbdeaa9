// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {bundle, bundledFiles} from './bundle.js';
import {embed} from './embed.js';
import {licenceNotices} from './licence-notices.js';

rmSync('dist', {recursive: true, force: true});

await embed();

const command = {cli: 'source/cli.ts'};
const library = {index: 'source/index.ts', rules: 'source/library/rules.ts'};

// Split, so that a subcommand does not pay for loading React, and the library's entries share one
// InputError. The two are built apart: shared chunks would be so many more files to load.
await Promise.all(
	[command, library].map(async entryPoints =>
		bundle({entryPoints, outdir: 'dist', format: 'esm', splitting: true}),
	),
);

writeFileSync('dist/licences.txt', licenceNotices([...bundledFiles]));

execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});
