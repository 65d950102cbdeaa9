import type {Puzzle} from '../rules/puzzle.js';
import {cataloguePuzzle} from '../text/catalogue.js';
import {InputError} from '../text/input-error.js';
import type {Flags} from './flags.js';

export function loadPuzzle(source: string, _flags: Flags): {puzzle: Puzzle; notes: string[]} {
	const puzzle = cataloguePuzzle(source);
	if (!puzzle) throw new InputError(`there is no puzzle named ${source}`);
	return {puzzle, notes: []};
}
