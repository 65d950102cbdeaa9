// The kernel, with the memory that it works in and the threads that share its work. Levels are kept
// elsewhere, and an operation copies in what it needs. So only one operation has to fit the 4 GB that
// WebAssembly can address, and a memory that can never shrink stays small.
import code from '#embedded/blocks';
import workerCode from '#embedded/sweep-thread';
import type {TableKind} from '../../arena.js';
import {compiled, loadKernel, type Kernel} from '../../load-kernel.js';
import {machineThreads} from '../../machine.js';
import {LimitReached} from '../../outcome.js';
import {startThread} from '../../start-thread.js';
import type {Sweep} from '../sweep.js';

export type Operation = 'enter' | 'proposeNext' | 'build' | 'narrow' | 'sum' | 'describe' | 'pack';

/** What blocks.as.ts exports. An array is given by its address. */
export type BlockKernel = Kernel<
	{
		setScratch(address: number): void;
		setBoard(symmetries: number, fixedBits: number, outerHoles: number): void;
		setImage(symmetry: number, bit: number, image: number): void;
		clearSteps(): void;
		addBundle(care: number, pegs: number, flips: number): void;
		addStep(index: number, care: number, pegs: number, flips: number): void;
		setBounds(weights: number): void;
		setLevel(outers: number, starts: number, masks: number): void;
		setSource(entries: number, entryCount: number): void;
		listProposed(): number;
		setEdges(ends: number, origins: number, labels: number): void;
		edgesOf(block: number): number;
		post(...task: [number, number, number, number, number, number]): void;
		work(): number;
	},
	Operation | 'unclaimed' | 'pending' | 'used' | 'hasFailed' | 'tablesEnd' | 'scratchBytes'
>;

export type WorkerData = {
	readonly module: WebAssembly.Module;
	readonly memory: WebAssembly.Memory;
	readonly scratch: number;
};

export type Table = ArrayLike<number> & {readonly byteOffset: number};

/** For the blocks from `first` to before `end`. An output that can fill up says how much is `used`. */
type Task = {first?: number; end: number; input?: Table; output?: Table; used?: number};

const pageBytes = 2 ** 16;
/** Enough for the tables, one thread and a small puzzle, which is then never refused. */
const firstPages = 24;
const mostPages = 2 ** 16 - 1;
const mostThreads = 32;
/** What Node takes for a thread; and what must be free, so that it does not crowd out the levels. */
const workerBytes = 12 * 2 ** 20;
const roomPerWorker = 64 * 2 ** 20;
const chunksBetweenChecks = 16;
const patienceMs = 500;

/** Nothing where the kernel cannot run. */
export const loadBlockKernel = (): BlockKernel | undefined =>
	loadKernel(code, {initial: firstPages, maximum: mostPages, shared: true}) as
		BlockKernel | undefined;

export class Workspace {
	private threads = 1;
	/** The arrays of the current operation lie between these addresses. */
	private bottom: number;
	private top: number;
	private readonly words: Int32Array;

	constructor(
		private readonly kernel: BlockKernel,
		private readonly sweep: Sweep,
	) {
		this.words = new Int32Array(kernel.memory.buffer, 0, kernel.tablesEnd.value / 4);
		kernel.setScratch(kernel.tablesEnd.value);
		this.top = this.bottom = kernel.tablesEnd.value + kernel.scratchBytes.value;
	}

	/** Begins an operation on so many positions, and drops the arrays of the last. */
	begin(positions: number): void {
		const {threads, threadsFrom} = this.sweep.shortcuts;
		this.top = this.bottom;
		const wanted = Math.min(1 + Math.floor(Math.sqrt(positions / threadsFrom)), mostThreads);
		while (
			this.threads < wanted &&
			this.threads < (threads || machineThreads()) &&
			this.sweep.arena.budget.freeBytes >= roomPerWorker
		)
			this.startWorker();
	}

	/** Drops this array and all after it. What is taken next begins with the same contents. */
	dropFrom({byteOffset}: Table): void {
		this.top = byteOffset;
	}

	/** An array with any contents. A shared memory never moves, so it stays good when that grows. */
	take<Kind>(kind: TableKind<Kind>, length: number): Kind {
		const {memory} = this.kernel;
		const address = this.top;
		// The kernel reads whole vectors, and so a little past the end.
		this.top += 16 * Math.ceil((length * kind.BYTES_PER_ELEMENT) / 16 + 4);
		if (this.top > mostPages * pageBytes) throw new LimitReached('memory-limit');
		const pages = Math.ceil((this.top - memory.buffer.byteLength) / pageBytes);
		if (pages > 0) {
			this.sweep.arena.reserve(pages * pageBytes);
			memory.grow(pages);
		}
		return new kind(memory.buffer, address, length);
	}

	copy<Kind extends Table & {set(from: Kind): void}>(kind: TableKind<Kind>, table: Kind): Kind {
		const copy = this.take(kind, table.length);
		copy.set(table);
		return copy;
	}

	/** Returns when all is done, or else false as soon as the output is full. */
	run(operation: Operation, task: Task): boolean {
		const {kernel, words} = this;
		const {first = 0, end, input, output, used = 0} = task;
		const room = output?.length ?? 0;
		const pending = kernel.pending.value / 4;
		words[kernel.used.value / 4] = used;
		const [from, into] = [input, output].map(table => table?.byteOffset ?? 0);
		kernel.post(kernel[operation].value, first, end, from, into, room);
		for (let chunks = 0; kernel.work(); chunks++)
			if (chunks % chunksBetweenChecks === 0) this.sweep.check();
		for (let left; (left = Atomics.load(words, pending)) > 0;) {
			if (words[kernel.hasFailed.value / 4]) throw new Error('A thread of the sweep has failed.');
			Atomics.wait(words, pending, left, patienceMs);
		}
		return words[kernel.used.value / 4] >>> 0 <= room;
	}

	/** Sends the workers home. The memory goes with the last of them. */
	close(): void {
		const unclaimed = this.kernel.unclaimed.value / 4;
		Atomics.store(this.words, unclaimed, -1);
		Atomics.notify(this.words, unclaimed);
	}

	/** If one cannot start, now or a moment later, the others do its share. */
	private startWorker(): void {
		const {memory, scratchBytes} = this.kernel;
		this.threads++;
		this.sweep.arena.reserve(workerBytes);
		const scratch = this.take(Uint8Array, scratchBytes.value).fill(0).byteOffset;
		this.bottom = this.top;
		try {
			startThread(workerCode, {module: compiled(code), memory, scratch} satisfies WorkerData)
				.on('error', () => {})
				.unref();
		} catch {
			// Node's permissions may forbid threads.
		}
	}
}
