import {keepGarbageWithin, noteDropped, noteHeapGrowth} from './garbage.js';
import {checkUlimits, machineBytes} from './machine.js';
import {LimitReached} from './outcome.js';

export type Limits = {
	/** Seconds; 0 is no limit. */
	readonly timeLimit: number;
	/** Megabytes that a search's tables may take. */
	readonly maxMemory: number;
};

export const defaultLimits: Limits = {timeLimit: 60, maxMemory: 2048};

export type Progress = {
	/** What the search is doing, in a few words for a person. */
	readonly task: string;
	/** Positions visited so far. */
	readonly positions: number;
};

export type Supervision = {
	readonly isCancelled?: () => boolean;
	readonly onProgress?: (progress: Progress) => void;
};

const megabyte = 2 ** 20;
const reportEveryMs = 100;

/** The time and memory that one question may use. Searches are synchronous and ask as they go. */
export class Budget {
	private readonly deadline: number;
	private readonly mostBytes: number;
	private nextReport = performance.now() + reportEveryMs;
	private reserved = 0;

	constructor(
		limits: Limits = defaultLimits,
		private readonly supervision: Supervision = {},
	) {
		this.deadline = performance.now() + (limits.timeLimit || Infinity) * 1000;
		this.mostBytes = Math.min(limits.maxMemory * megabyte, machineBytes());
	}

	/** Throws when the search must stop. */
	checkLimits(): void {
		if (this.supervision.isCancelled?.()) throw new LimitReached('cancelled');
		if (performance.now() > this.deadline) throw new LimitReached('time-limit');
	}

	/** The same, and reports progress now and then. Call it every few milliseconds of work. */
	check(progress: Progress): void {
		this.checkLimits();
		const now = performance.now();
		if (now < this.nextReport) return;
		this.nextReport = now + reportEveryMs;
		noteHeapGrowth();
		keepGarbageWithin(this.freeBytes);
		this.supervision.onProgress?.(progress);
	}

	get freeBytes(): number {
		return this.mostBytes - this.reserved;
	}

	/** Call before allocating: throws when the bytes would not fit. */
	reserve(bytes: number): void {
		if (bytes > this.freeBytes) throw new LimitReached('memory-limit');
		checkUlimits(bytes);
		this.reserved += bytes;
		keepGarbageWithin(this.freeBytes);
	}

	release(bytes: number): void {
		this.reserved -= bytes;
		noteDropped(bytes);
	}

	/** A budget for part of the work: the memory that is free now, and at most this much time. */
	slice(seconds: number): Budget {
		const left = (this.deadline - performance.now()) / 1000;
		const timeLimit = Math.max(Number.EPSILON, Math.min(seconds, left));
		return new Budget({timeLimit, maxMemory: this.freeBytes / megabyte}, this.supervision);
	}

	/** Runs work that keeps nothing. However it ends, what it reserved is free again. */
	scoped<Result>(work: () => Result): Result {
		const before = this.reserved;
		try {
			return work();
		} finally {
			this.release(this.reserved - before);
		}
	}
}
