import {availableParallelism} from 'node:os';
import {ask, type AskOptions} from '../jobs/ask.js';
import type {AnswerOf, InputOf, QuestionName} from '../jobs/questions.js';
import {defaultLimits, type Limits, type Progress, type Unknown} from '../search/index.js';
import {InputError} from '../text/input-error.js';
import {checkedOptions, isSignal, megabytes, numberOption, seconds} from './options.js';
import {Queue} from './queue.js';

export type SearchOptions = Partial<Limits> & {
	/** Aborting ends the search as a limit would: "unknown", or the best found so far. */
	readonly signal?: AbortSignal;
	readonly onProgress?: (progress: Progress) => void;
};

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function settled(options?: SearchOptions): Omit<AskOptions<never>, 'onPart'> {
	const {timeLimit, maxMemory, signal, onProgress} = checkedOptions(options);
	if (isGiven(signal) && !isSignal(signal))
		throw new InputError('signal must be an AbortSignal, such as controller.signal');
	if (isGiven(onProgress) && typeof onProgress !== 'function')
		throw new InputError('onProgress must be a function');
	const limits = {
		// JSON writes Infinity as null.
		timeLimit:
			timeLimit === null
				? 0
				: (numberOption('timeLimit', timeLimit, seconds) ?? defaultLimits.timeLimit),
		maxMemory: numberOption('maxMemory', maxMemory, megabytes) ?? defaultLimits.maxMemory,
	};
	return {limits, signal: signal ?? undefined, onProgress};
}

/** Copied now, since the caller may change it while the question waits. */
function copyOf<Input>(input: Input): Input {
	try {
		return structuredClone(input);
	} catch {
		throw new InputError('a puzzle must be plain data, with no function, symbol or proxy in it');
	}
}

/** More searches than cores would finish no sooner, and each would hold its memory meanwhile. */
const queue = new Queue(availableParallelism());

/** Asks a worker once a core is free. The time limit counts from then. */
export async function askInTurn<Name extends QuestionName>(
	name: Name,
	input: InputOf<Name>,
	options?: SearchOptions,
): Promise<AnswerOf<Name> | Unknown> {
	const given = settled(options);
	const copy = copyOf(input);
	return queue.run(async signal => ask(name, copy, {...given, signal}), given.signal);
}
