import {withEmptyHoles, type Goal, type Puzzle} from '../rules/puzzle.js';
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

function goalFrom(flags: Flags, {board}: Puzzle, notation: Notation): Goal | undefined {
	oneOf(flags, ['max-pegs', 'finish']);
	const maxPegs = numberFlag(flags, 'max-pegs', {least: 1});
	if (maxPegs !== undefined) return {maxPegs};
	const {finish} = flags;
	if (finish === undefined) return undefined;
	return blaming('--finish', () => parseFinish(board, finish, notation));
}

export async function makeRequest(
	flags: Flags,
	source: string = defaultPuzzleName,
): Promise<Request> {
	const notation = choiceFlag(flags, 'notation', notations) ?? 'index0';
	const limits = limitsFrom(flags);
	const {puzzle: given, notes: readingNotes} = await loadPuzzle(source, flags);
	const {empty} = flags;
	const started =
		empty === undefined
			? given
			: withEmptyHoles(
					given,
					blaming('--empty', () => parseHoles(given.board, empty, notation)),
				);
	const puzzle = {...started, goal: goalFrom(flags, started, notation) ?? started.goal};
	return {
		flags,
		source,
		puzzle,
		readingNotes,
		limits,
		notation,
		names: holeNames(puzzle.board, notation),
	};
}
