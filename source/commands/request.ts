import {withEmptyHoles, type Goal, type Puzzle} from '../rules/puzzle.js';
import type {Reading} from '../text/boards/parse-puzzle.js';
import {defaultPuzzleName} from '../text/catalogue.js';
import {holeNames, notations, parseFinish, parseHoles, type Notation} from '../text/notation.js';
import type {Names} from '../text/phrases.js';
import {blaming, choiceFlag, numberFlag, oneOf, type Flags} from './flags.js';
import {loadPuzzle} from './puzzle-source.js';
import type {Limits} from '../search/index.js';
import {limitsFrom} from './supervision.js';

/** What a command is asked to work on. */
export type Request = {
	readonly flags: Flags;
	/** The catalogue name or the file, as given. */
	readonly source: string;
	readonly puzzle: Puzzle;
	/** How the file was read, where that was inferred. */
	readonly readingNotes: readonly string[];
	readonly notation: Notation;
	readonly names: Names;
	readonly limits: Limits;
};

/**
 * Checks the flags, and gives the means to put them to a board: what is wrong with the flags alone
 * is thus never blamed on one board of several.
 */
export function requester(flags: Flags, source: string): (reading: Reading) => Request {
	const notation = choiceFlag(flags, 'notation', notations) ?? 'index0';
	const limits = limitsFrom(flags);
	oneOf(flags, ['max-pegs', 'finish']);
	const maxPegs = numberFlag(flags, 'max-pegs', {least: 1});
	const {empty, finish} = flags;

	function goalOf({board, goal}: Puzzle): Goal {
		if (maxPegs !== undefined) return {maxPegs};
		if (finish === undefined) return goal;
		return blaming('--finish', () => parseFinish(board, finish, notation));
	}

	return ({puzzle: given, notes: readingNotes}) => {
		const {board} = given;
		const started =
			empty === undefined
				? given
				: withEmptyHoles(
						given,
						blaming('--empty', () => parseHoles(board, empty, notation)),
					);
		const puzzle = {...started, goal: goalOf(started)};
		const names = holeNames(board, notation);
		return {flags, source, puzzle, readingNotes, limits, notation, names};
	};
}

export async function makeRequest(
	flags: Flags,
	source: string = defaultPuzzleName,
): Promise<Request> {
	const requestFor = requester(flags, source);
	return requestFor(await loadPuzzle(source, flags));
}
