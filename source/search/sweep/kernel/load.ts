import {readFileSync} from 'node:fs';
import {builtFile} from '../../built-file.js';

/** A kernel's functions, its memory, and the place in that memory of each of its arrays. */
export type Kernel<Functions, Region extends string> = Functions & {
	readonly memory: WebAssembly.Memory;
} & Readonly<Record<Region, {readonly value: number}>>;

const compiled = new Map<string, WebAssembly.Module>();

/** A fresh instance of `<name>.as.ts`, with a memory of its own. */
export function loadKernel(name: 'step' | 'bits'): unknown {
	const module =
		compiled.get(name) ?? new WebAssembly.Module(readFileSync(builtFile(`${name}.wasm`)));
	compiled.set(name, module);
	return new WebAssembly.Instance(module).exports;
}
