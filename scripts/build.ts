// Bundles source/ into dist/, with no runtime dependencies.
import {execSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {bundle, bundledFiles} from './bundle.js';
import {embed} from './embed.js';
import {licenceNotices} from './licence-notices.js';

rmSync('dist', {recursive: true, force: true});

await embed();

// Split, so that a subcommand does not pay for loading React. The command is built apart from the
// library: chunks shared between them would be so many more files to load.
await Promise.all(
	[['source/cli.ts'], ['source/index.ts']].map(async entryPoints =>
		bundle({entryPoints, outdir: 'dist', format: 'esm', splitting: true}),
	),
);

writeFileSync('dist/licences.txt', licenceNotices([...bundledFiles]));

execSync('tsc --project tsconfig.types.json', {stdio: 'inherit'});
