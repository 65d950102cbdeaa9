import {catalogue, cataloguePuzzle} from '../text/catalogue.js';
import type {Puzzle} from '../rules/puzzle.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {printJson, puzzleFields} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';

export function run({flags}: Request): ExitCode {
	const entries = catalogue.map(entry => ({
		...entry,
		puzzle: cataloguePuzzle(entry.name) as Puzzle,
	}));
	if (flags.json) {
		printJson({boards: entries.map(({puzzle, ...entry}) => ({...puzzleFields(puzzle), ...entry}))});
		return exitCodes.done;
	}
	const row = (name: string, holes: string, lattice: string, about: string): string =>
		`${name.padEnd(12)}${holes.padStart(5)}  ${lattice.padEnd(11)} ${about}`;
	results.print(row('name', 'holes', 'lattice', 'about'));
	for (const {name, aliases, about, puzzle} of entries) {
		const also = aliases.length > 0 ? ` (also ${aliases.join(', ')})` : '';
		results.print(row(name, String(puzzle.board.cells.length), puzzle.board.lattice, about + also));
	}
	return exitCodes.done;
}
