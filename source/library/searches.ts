// The searches as the library offers them: on checked input, in a worker, with default limits.
import {setImmediate} from 'node:timers/promises';
import type {Puzzle} from '../rules/puzzle.js';
import {
	defaultLimits,
	solvedBy,
	winningLines,
	type Analysis,
	type Count,
	type Limits,
	type Outcome,
	type Progress,
	type Solved,
	type Unknown,
} from '../search/index.js';
import {InputError} from '../text/input-error.js';
import {ask, type AskOptions} from '../jobs/ask.js';
import {checked} from './checked.js';

export type SearchOptions = Partial<Limits> & {
	/** Aborting ends the search as a limit would: "unknown", or the best found so far. */
	readonly signal?: AbortSignal;
	readonly onProgress?: (progress: Progress) => void;
};

function settled(options: SearchOptions = {}): Omit<AskOptions<never>, 'onPart'> {
	const {timeLimit = defaultLimits.timeLimit, maxMemory = defaultLimits.maxMemory} = options;
	if (!(timeLimit >= 0)) throw new InputError('timeLimit must be 0 or more seconds');
	if (!(maxMemory > 0)) throw new InputError('maxMemory must be more than 0 megabytes');
	return {limits: {timeLimit, maxMemory}, signal: options.signal, onProgress: options.onProgress};
}

/** Finds a solution, or proves that there is none. */
export const solve = async (puzzle: Puzzle, options?: SearchOptions): Promise<Outcome> =>
	ask('solve', {puzzle: checked(puzzle), shown: []}, settled(options));

/** The solution with the fewest moves; `optimal` says whether that is proved. */
export const fewestMoves = async (puzzle: Puzzle, options?: SearchOptions): Promise<Outcome> =>
	ask('fewestMoves', checked(puzzle), settled(options));

/** The finished game with the fewest pegs, whatever the goal; `optimal` says whether that is proved. */
export const fewestPegs = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Solved | Unknown> => ask('fewestPegs', checked(puzzle), settled(options));

/** The finished game with the most pegs, whatever the goal; `optimal` says whether that is proved. */
export const mostPegs = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Solved | Unknown> => ask('mostPegs', checked(puzzle), settled(options));

/** The exact number of solutions. */
export const count = async (puzzle: Puzzle, options?: SearchOptions): Promise<Count | Unknown> =>
	ask('count', checked(puzzle), settled(options));

/** The count, the shortest solution and the size of the whole game tree. */
export const analyse = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Analysis | Unknown> => ask('analyse', checked(puzzle), settled(options));

/** Every solution, one at a time. If a limit or the signal cuts them short, the last item is "unknown". */
export async function* solutions(
	puzzle: Puzzle,
	options?: SearchOptions,
): AsyncGenerator<Solved | Unknown, void, void> {
	const winningSet = await ask('winningSet', checked(puzzle), settled(options));
	if ('status' in winningSet) return yield winningSet;
	let given = 0;
	for (const line of winningLines(winningSet)) {
		// Lets timers run now and then, since one of them may be about to abort.
		if (++given % 256 === 0) await setImmediate();
		if (options?.signal?.aborted) return yield {status: 'unknown', reason: 'cancelled'};
		yield solvedBy(winningSet.puzzle, line);
	}
}
