// The entry of a sweep's worker thread. It takes chunks of work until the sweep is closed.
import {workerData} from 'node:worker_threads';
import type {BlockKernel, WorkerData} from './workspace.js';

const {module, memory, scratch} = workerData as WorkerData;
const kernel = new WebAssembly.Instance(module, {env: {memory}}).exports as BlockKernel;
const unclaimed = new Int32Array(memory.buffer, kernel.unclaimed.value, 1);

try {
	kernel.setScratch(scratch);
	while (Atomics.load(unclaimed, 0) >= 0) if (!kernel.work()) Atomics.wait(unclaimed, 0, 0);
} catch {
	Atomics.store(new Int32Array(memory.buffer, kernel.hasFailed.value, 1), 0, 1);
}
