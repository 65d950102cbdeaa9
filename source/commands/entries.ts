// The puzzles that --pick all, --empty all and --finish all ask for. The three flags multiply.
import {withEmptyHoles, type Puzzle} from '../rules/puzzle.js';
import {complementProblem, everyFinish, everyStart} from '../rules/variations.js';
import type {Reading} from '../text/boards/parse-puzzle.js';
import {InputError, orRefusal} from '../text/input-error.js';
import {oneOf, type Flags} from './flags.js';
import {loadPuzzle, loadPuzzles} from './puzzle-source.js';
import {isAll} from './ranges.js';
import {isSameFinish, requester, type Request} from './request.js';

/** A board as it was asked about, or why it could not be. */
export type Base = Request | InputError;

/** One puzzle of several. `pick` is the number of its board in the file, from 1. */
export type ListedPuzzle = {readonly pick: number; readonly request: Base};

/** Under --pick all, a fault in one board stands in that board's place. Other faults are thrown. */
export function basesOf(flags: Flags, source: string): Base[] {
	oneOf(flags, ['empty', 'start']);
	const isEveryStart = isAll(flags, 'empty');
	const requestFor = requester(
		{
			...flags,
			empty: isEveryStart ? undefined : flags.empty,
			finish: isAll(flags, 'finish') ? 'any' : flags.finish,
		},
		source,
	);
	// As with one empty hole, the board's own goal is dropped.
	const baseOf = ({puzzle, notes}: Reading): Request =>
		requestFor({puzzle: isEveryStart ? withEmptyHoles(puzzle, []) : puzzle, notes});
	if (!isAll(flags, 'pick')) return [baseOf(loadPuzzle(source, flags))];
	const readings = loadPuzzles(source, flags);
	return readings.map(each => (each instanceof InputError ? each : orRefusal(() => baseOf(each))));
}

function variationsOf(flags: Flags, puzzle: Puzzle): Puzzle[] {
	const starts = isAll(flags, 'empty') ? everyStart(puzzle) : [puzzle];
	if (isSameFinish(flags)) return starts.map(complementProblem);
	return isAll(flags, 'finish') ? starts.flatMap(everyFinish) : starts;
}

export const entriesOf = (flags: Flags, bases: readonly Base[]): ListedPuzzle[] =>
	bases.flatMap((base, index) =>
		(base instanceof InputError
			? [base]
			: variationsOf(flags, base.puzzle).map(puzzle => ({...base, puzzle}))
		).map(request => ({pick: index + 1, request})),
	);
