import {startThread} from '../../start-thread.js';
import type {Job, SweepKernel} from './kernel.js';

/** What a seat can be. */
const [free, taken, broken] = [0, 1, 2];
/** A helper leaves when no job has come for so long, and so nobody has to end it. */
const idleMs = 500;

/** All that a helper thread runs. */
const helperCode = `
const {module: kernel, memory, seat} = process.getBuiltinModule('node:worker_threads').workerData;
const {work, untaken, seated} = new WebAssembly.Instance(kernel, {env: {memory}}).exports;
const wordsAt = region => new Int32Array(memory.buffer, region.value);
try {
	do while (work(seat));
	while (Atomics.wait(wordsAt(untaken), 0, 0, ${idleMs}) !== 'timed-out');
	Atomics.store(wordsAt(seated), seat, ${free});
} catch {
	Atomics.store(wordsAt(seated), seat, ${broken});
}`;

/** The sweep's own thread, and the helpers that share its jobs. */
export class Team {
	private readonly seated: Int32Array;
	private readonly undone: Int32Array;

	/** `check` throws when the sweep must stop. */
	constructor(
		private readonly kernel: SweepKernel,
		private readonly check: () => void,
	) {
		const {seated, seats, undone} = kernel.exports;
		this.seated = kernel.view(Int32Array, seated.value, seats.value);
		this.undone = kernel.view(Int32Array, undone.value, 1);
	}

	/** Starts helpers until there are so many threads in all. It does not wait for them. */
	growTo(threads: number): void {
		for (let seat = 1; seat < Math.min(threads, this.seated.length); seat++) {
			if (Atomics.compareExchange(this.seated, seat, free, taken) !== free) continue;
			// If one cannot start, now or a moment later, its seat stays taken and the rest do its share.
			try {
				startThread(helperCode, {...this.kernel.shared, seat})
					.on('error', () => {})
					.unref();
			} catch {
				continue;
			}
		}
	}

	/** Does a job on up to a slab of items, and returns when all of it is done. */
	run(job: Job, items: number, firstItem: number): void {
		const {exports} = this.kernel;
		this.check();
		this.kernel.set({job: exports[job].value, items, firstItem});
		exports.post();
		while (exports.work(0));
		for (let left; (left = Atomics.load(this.undone, 0)) > 0;) {
			if (this.seated.includes(broken)) throw new Error('A thread of the sweep has failed.');
			Atomics.wait(this.undone, 0, left, idleMs);
		}
	}
}
