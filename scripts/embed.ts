// Turns kernels and threads into modules of one string each, imported as `#embedded/<name>`.
// A file found by its path would be left behind when someone bundles the library; an import is not.
import {exec} from 'node:child_process';
import {mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename} from 'node:path';
import {promisify} from 'node:util';
import type {Plugin} from 'esbuild';
import {bundle} from './bundle.js';

/** Each kernel in source/search/, with the flags for its memory. That is counted in 64 KB pages. */
const kernels = {
	'sweep/blocks/blocks': '--importMemory --sharedMemory --maximumMemory 65536 --enable threads',
	'moves/weight-table': '--initialMemory 5',
};

/** The entry of each thread. One may start those above it, and must not import its own code. */
const threads = {
	'sweep-thread': 'source/search/sweep/blocks/worker.ts',
	'windows-thread': 'source/search/bounds/windows/worker.ts',
	'job-thread': 'source/jobs/worker.ts',
};

/** A job's thread is handed the code of HiGHS as it starts, so that the package holds it only once. */
const withWindowsThreadHanded: Plugin = {
	name: 'with-windows-thread-handed',
	setup(bundler) {
		bundler.onLoad({filter: /\.embedded[/\\]windows-thread\.js$/}, () => ({
			contents: "export {workerData as default} from 'node:worker_threads';",
		}));
	},
};

const folder = '.embedded';

const save = (name: string, text: string): void =>
	writeFileSync(`${folder}/${name}.js`, `export default ${JSON.stringify(text)};\n`);

async function embedKernel([file, flags]: [string, string]): Promise<void> {
	const name = basename(file);
	const binary = `${folder}/${name}.wasm`;
	await promisify(exec)(
		`asc source/search/${file}.as.ts --outFile ${binary} ` +
			`${flags} --runtime stub --enable simd --noAssert -O3`,
	);
	save(name, readFileSync(binary, 'base64'));
}

export async function embed(): Promise<void> {
	rmSync(folder, {recursive: true, force: true});
	mkdirSync(folder);
	await Promise.all(Object.entries(kernels).map(embedKernel));
	for (const [name, entry] of Object.entries(threads)) {
		const {outputFiles} = await bundle({
			entryPoints: [entry],
			format: 'iife',
			write: false,
			plugins: [withWindowsThreadHanded],
		});
		save(name, `${outputFiles?.[0].text}//# sourceURL=pegwise-${name}.js`);
	}
}
