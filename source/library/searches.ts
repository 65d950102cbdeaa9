// The searches as the library offers them: on checked input, in a worker, with default limits.
import {setImmediate} from 'node:timers/promises';
import type {Puzzle} from '../rules/puzzle.js';
import {
	difficulties,
	distinctLines,
	freshSeed,
	solvedBy,
	winningLines,
	type Analysis,
	type Count,
	type Difficulty,
	type DistinctCount,
	type Impossible,
	type Made,
	type Outcome,
	type Packed,
	type Shortfall,
	type Solved,
	type Unknown,
} from '../search/index.js';
import {generatedName} from '../text/generated-in-words.js';
import {InputError} from '../text/input-error.js';
import {askInTurn, searchOptionNames, type SearchOptions} from './ask-in-turn.js';
import {
	checkedNamedPuzzle,
	checkedOptions,
	choiceOption,
	numberOption,
	onItsLattice,
	searchable,
	switchOption,
	wholeFrom,
} from './checked.js';

export type CountOptions = SearchOptions & {
	/** Solutions that differ only in the order of their jumps are taken as one. */
	readonly distinct?: boolean;
};

const isDistinct = (options?: CountOptions): boolean =>
	switchOption('distinct', checkedOptions(options, searchOptionNames).distinct) ?? false;

/** Finds a solution, or proves that there is none. */
export const solve = async (puzzle: Puzzle, options?: SearchOptions): Promise<Outcome> =>
	askInTurn('solve', {puzzle: searchable(puzzle), shown: []}, options);

/** The solution with the fewest moves; `optimal` says whether that is proved. */
export const fewestMoves = async (puzzle: Puzzle, options?: SearchOptions): Promise<Outcome> =>
	askInTurn('fewestMoves', searchable(puzzle), options);

/** A solution to remember: its `steps` are a few packs and single jumps. */
export const packs = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Packed | Impossible | Unknown> => askInTurn('packs', searchable(puzzle), options);

/** The finished game with the fewest pegs, whatever the goal; `optimal` says whether that is proved. */
export const fewestPegs = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Solved | Unknown> => askInTurn('fewestPegs', searchable(puzzle), options);

/** The finished game with the most pegs, whatever the goal; `optimal` says whether that is proved. */
export const mostPegs = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Solved | Unknown> => askInTurn('mostPegs', searchable(puzzle), options);

/** The exact number of solutions, and of those that differ in more than the order of their jumps. */
export function count(
	puzzle: Puzzle,
	options: CountOptions & {readonly distinct: true},
): Promise<DistinctCount | Unknown>;
/** The exact number of solutions. */
export function count(puzzle: Puzzle, options?: CountOptions): Promise<Count | Unknown>;
export async function count(puzzle: Puzzle, options?: CountOptions): Promise<Count | Unknown> {
	return askInTurn(isDistinct(options) ? 'countDistinct' : 'count', searchable(puzzle), options);
}

/** The count, the shortest solution and the size of the whole game tree. */
export const analyse = async (
	puzzle: Puzzle,
	options?: SearchOptions,
): Promise<Analysis | Unknown> => askInTurn('analyse', searchable(puzzle), options);

/** Every solution, one at a time. If a limit or the signal cuts them short, the last item is "unknown". */
export async function* solutions(
	puzzle: Puzzle,
	options?: CountOptions,
): AsyncGenerator<Solved | Unknown, void, void> {
	const question = isDistinct(options) ? 'distinctSolutions' : 'winningSet';
	const found = await askInTurn(question, searchable(puzzle), options);
	if ('status' in found) return yield found;
	let given = 0;
	for (const line of 'levels' in found ? winningLines(found) : distinctLines(found)) {
		// Lets timers run now and then, since one of them may be about to abort.
		if (++given % 256 === 0) await setImmediate();
		if (options?.signal?.aborted) return yield {status: 'unknown', reason: 'cancelled'};
		yield solvedBy(found.puzzle, line);
	}
}

export type GenerateOptions = SearchOptions & {
	readonly pegs: number;
	/** The same seed gives the same puzzle, here and on the command line. */
	readonly seed?: number;
	readonly difficulty?: Difficulty;
	/** The puzzle has exactly one solution, but for the order of its jumps. */
	readonly unique?: boolean;
};

const orderNames = ['pegs', 'seed', 'difficulty', 'unique', 'count'];

/** A puzzle, or the reason that there is none. */
export type Generated = Made | Shortfall;

/** So many puzzles that differ under every symmetry. If they are too few, the last item says why. */
export function generate(
	base: Puzzle,
	options: GenerateOptions & {readonly count: number},
): Promise<Generated[]>;
/** A solvable puzzle with the board and the goal of `base`. */
export function generate(base: Puzzle, options: GenerateOptions): Promise<Generated>;
export async function generate(
	given: Puzzle,
	options: GenerateOptions & {readonly count?: number},
): Promise<Generated | Generated[]> {
	const base = onItsLattice(checkedNamedPuzzle(given));
	const asked = checkedOptions(options, [...orderNames, ...searchOptionNames]);
	const {timeLimit, maxMemory, signal, onProgress} = asked;
	const pegs = numberOption('pegs', asked.pegs, wholeFrom(1));
	if (pegs === undefined)
		throw new InputError('generate needs the number of pegs, as in {pegs: 12}');
	const seed = numberOption('seed', asked.seed, wholeFrom(0)) ?? freshSeed();
	const difficulty = choiceOption('difficulty', asked.difficulty, difficulties);
	const unique = switchOption('unique', asked.unique);
	const count = numberOption('count', asked.count, wholeFrom(1));

	const order = {base, pegs, seed, difficulty, unique, count, isMeasured: true};
	const made = await askInTurn('generateSet', order, {timeLimit, maxMemory, signal, onProgress});
	const items = [made].flat().map(item => {
		if (item.status !== 'generated') return item;
		const name = generatedName(base, pegs, item.seed, order);
		return {...item, puzzle: {...item.puzzle, name}};
	});
	return count === undefined ? items[0] : items;
}
