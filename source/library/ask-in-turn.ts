// A program may start any number of searches. Each gets a worker once the machine has room for it.
import {availableParallelism} from 'node:os';
import {ask, type AskOptions} from '../jobs/ask.js';
import type {AnswerOf, InputOf, QuestionName} from '../jobs/questions.js';
import {Budget, defaultLimits, type Limits, type Progress, type Unknown} from '../search/index.js';
import {InputError} from '../text/input-error.js';
import {checkedOptions, isSignal, megabytes, numberOption, seconds} from './checked.js';

export type SearchOptions = Partial<Limits> & {
	/** Aborting ends the search as a limit would: "unknown", or the best found so far. */
	readonly signal?: AbortSignal;
	readonly onProgress?: (progress: Progress) => void;
};

export const searchOptionNames = ['timeLimit', 'maxMemory', 'signal', 'onProgress', 'distinct'];

function settled(options: SearchOptions): Omit<AskOptions<never>, 'onPart'> {
	const {timeLimit, maxMemory, signal, onProgress} = options;
	if (signal !== undefined && !isSignal(signal))
		throw new InputError('signal must be an AbortSignal, such as controller.signal');
	if (onProgress !== undefined && typeof onProgress !== 'function')
		throw new InputError('onProgress must be a function');
	const limits = {
		timeLimit: numberOption('timeLimit', timeLimit, seconds) ?? defaultLimits.timeLimit,
		maxMemory: numberOption('maxMemory', maxMemory, megabytes) ?? defaultLimits.maxMemory,
	};
	return {limits, signal, onProgress};
}

/** Copied now, since the caller may change it while the question waits. */
function copyOf<Input>(input: Input): Input {
	try {
		return structuredClone(input);
	} catch {
		throw new InputError('a puzzle must be plain data, with no function, symbol or proxy in it');
	}
}

/** Who waits on each signal. They share one listener, since Node warns at the eleventh. */
const waiters = new WeakMap<AbortSignal, Set<AbortController>>();

function relay(this: AbortSignal): void {
	for (const controller of waiters.get(this) ?? []) controller.abort();
}

/** Runs work with a signal of its own that follows the caller's. */
async function following<Result>(
	signal: AbortSignal,
	work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
	if (signal.aborted) return work(signal);
	const own = new AbortController();
	const controllers = waiters.get(signal) ?? new Set();
	waiters.set(signal, controllers.add(own));
	signal.addEventListener('abort', relay);
	try {
		return await work(own.signal);
	} finally {
		controllers.delete(own);
		if (controllers.size === 0) signal.removeEventListener('abort', relay);
	}
}

/** Shares such as ninths need not add up to exactly 1. */
const whole = 1 + 1e-9;

/** Runs tasks at once while their shares add up to at most 1. The rest wait in the order that they came. */
export class Queue {
	private readonly running = new Map<() => void, number>();
	private readonly waiting = new Map<() => void, number>();

	/** A task that is aborted while it waits is let through at once, to say so. */
	async run<Result>(
		share: number,
		task: (signal: AbortSignal) => Promise<Result>,
		signal: AbortSignal = new AbortController().signal,
	): Promise<Result> {
		return following(signal, async own => {
			if (own.aborted) return task(own);
			let turn = (): void => undefined;
			try {
				await new Promise<void>(resolve => {
					turn = () => resolve();
					own.addEventListener('abort', turn);
					this.waiting.set(turn, share);
					this.admit();
				});
				return await task(own);
			} finally {
				this.waiting.delete(turn);
				this.running.delete(turn);
				this.admit();
			}
		});
	}

	private admit(): void {
		for (const [turn, share] of this.waiting) {
			if ([...this.running.values()].reduce((sum, each) => sum + each, share) > whole) return;
			this.waiting.delete(turn);
			this.running.set(turn, share);
			turn();
		}
	}
}

const queue = new Queue();

const bytesUnder = (maxMemory: number): number => new Budget({timeLimit: 0, maxMemory}).freeBytes;

/**
 * How much of the machine a search may need: a core, or more than a core's part of the memory.
 * More searches than cores would finish no sooner, and too much memory gets the process killed.
 */
const shareOfMachine = ({maxMemory}: Limits): number =>
	Math.max(1 / availableParallelism(), bytesUnder(maxMemory) / bytesUnder(Infinity));

/** Asks a worker once the machine has room for it. The time limit counts from then. */
export async function askInTurn<Name extends QuestionName>(
	name: Name,
	input: InputOf<Name>,
	options?: SearchOptions,
): Promise<AnswerOf<Name> | Unknown> {
	const given = settled(checkedOptions(options, searchOptionNames));
	const copy = copyOf(input);
	return queue.run(
		shareOfMachine(given.limits),
		async signal => ask(name, copy, {...given, signal}),
		given.signal,
	);
}
