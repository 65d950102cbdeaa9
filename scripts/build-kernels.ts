import {exec} from 'node:child_process';
import {promisify} from 'node:util';

/** Each kernel, with the 64 KB pages of memory that its fixed arrays take. */
const kernels = {step: 5, bits: 166};

/** Compiles the sweep's AssemblyScript loops to dist/. */
export async function buildKernels(): Promise<void> {
	const commands = Object.entries(kernels).map(
		([name, pages]) =>
			`asc source/search/sweep/kernel/${name}.as.ts --outFile dist/${name}.wasm ` +
			`--initialMemory ${pages} --runtime stub --enable simd --noAssert -O3`,
	);
	await Promise.all(commands.map(async command => promisify(exec)(command)));
}
