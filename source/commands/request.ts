import type {Puzzle} from '../rules/puzzle.js';
import {complementProblem, withStart} from '../rules/variations.js';
import type {Reading} from '../text/boards/parse-puzzle.js';
import {defaultPuzzleName} from '../text/catalogue.js';
import {holeNames, parseFinish, type Notation} from '../text/notation.js';
import type {Names} from '../text/phrases.js';
import {blaming, numberFlag, oneOf, type Flags} from './flags.js';
import {loadPuzzle, notationFrom, startFrom} from './puzzle-source.js';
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

export const isSameFinish = ({finish}: Flags): boolean => finish?.trim().toLowerCase() === 'same';

/**
 * Checks the flags, and gives the means to put them to a board: what is wrong with the flags alone
 * is thus never blamed on one board of several.
 */
export function requester(flags: Flags, source: string): (reading: Reading) => Request {
	const notation = notationFrom(flags);
	const limits = limitsFrom(flags);
	oneOf(flags, ['max-pegs', 'finish']);
	oneOf(flags, ['empty', 'start']);
	const maxPegs = numberFlag(flags, 'max-pegs', {least: 1});
	const {finish} = flags;

	function withGoal(puzzle: Puzzle): Puzzle {
		if (maxPegs !== undefined) return {...puzzle, goal: {maxPegs}};
		if (finish === undefined) return puzzle;
		if (isSameFinish(flags)) return complementProblem(puzzle);
		const goal = blaming('--finish', () => parseFinish(puzzle.board, finish, notation));
		return {...puzzle, goal};
	}

	return ({puzzle: given, notes: readingNotes}) => {
		const puzzle = withGoal(withStart(given, startFrom(flags, given.board) ?? given.start));
		const names = holeNames(puzzle.board, notation);
		return {flags, source, puzzle, readingNotes, limits, notation, names};
	};
}

export function makeRequest(flags: Flags, source: string = defaultPuzzleName): Request {
	const requestFor = requester(flags, source);
	return requestFor(loadPuzzle(source, flags));
}
