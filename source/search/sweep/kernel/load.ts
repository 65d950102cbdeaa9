import bits from '#embedded/bits';
import step from '#embedded/step';

/** A kernel's functions, its memory, and the place in that memory of each of its arrays. */
export type Kernel<Functions, Region extends string> = Functions & {
	readonly memory: WebAssembly.Memory;
} & Readonly<Record<Region, {readonly value: number}>>;

const kernels = {bits, step};
const compiled = new Map<string, WebAssembly.Module>();

/** A fresh instance of `<name>.as.ts`, with a memory of its own. */
export function loadKernel(name: keyof typeof kernels): unknown {
	const module = compiled.get(name) ?? new WebAssembly.Module(Buffer.from(kernels[name], 'base64'));
	compiled.set(name, module);
	return new WebAssembly.Instance(module).exports;
}
