import {kindOfFile, nameOfFile, readFile, readStandardInput} from '../files/read.js';
import {makeBoard, type Board} from '../rules/board.js';
import {lattices, type Lattice} from '../rules/lattice.js';
import {complement, samePosition, type Position} from '../rules/position.js';
import type {Puzzle} from '../rules/puzzle.js';
import {refuseTooManyBytes} from '../text/limits.js';
import {
	parsePuzzle,
	parsePuzzles,
	type ReadOptions,
	type Reading,
} from '../text/boards/parse-puzzle.js';
import {catalogue, cataloguePuzzle} from '../text/catalogue.js';
import {decode} from '../text/decode.js';
import {InputError, orRefusal} from '../text/input-error.js';
import {notations, parseHoles, type Notation} from '../text/notation.js';
import {printable} from '../text/printable.js';
import {commandNames} from './flag-table.js';
import {blaming, choiceFlag, numberFlag, suggestion, type Flags} from './flags.js';

export const sourceName = (source: string): string => (source === '-' ? 'standard input' : source);

function unknownName(source: string): InputError {
	const known = [...commandNames, ...catalogue.map(entry => entry.name)];
	const mend = /^triangle-\d+$/.test(source)
		? '; triangles go from triangle-4 to triangle-22'
		: suggestion(source, known) || '; pegwise boards lists the catalogue';
	return new InputError(`"${printable(source)}" is neither in the catalogue nor a file${mend}`);
}

function textOf(source: string): string {
	if (source !== '-' && !source.includes('/') && !blaming(source, () => kindOfFile(source)))
		throw unknownName(source);
	return blaming(sourceName(source), () => {
		const bytes = source === '-' ? readStandardInput() : readFile(source);
		refuseTooManyBytes(bytes);
		return decode(bytes);
	});
}

/** A puzzle without a name of its own is called by its file. */
const fromFile = (source: string, {puzzle, notes}: Reading): Reading => ({
	puzzle: source === '-' ? puzzle : {...puzzle, name: puzzle.name ?? nameOfFile(source)},
	notes,
});

export const notationFrom = (flags: Flags): Notation =>
	choiceFlag(flags, 'notation', notations) ?? 'index0';

/** The start that --empty or --start gives, if there is one. */
export function startFrom(flags: Flags, board: Board): Position | undefined {
	const holes = (flag: string, text: string): Position =>
		blaming(flag, () => parseHoles(board, text, notationFrom(flags)));
	if (flags.empty !== undefined) return complement(board, holes('--empty', flags.empty));
	return flags.start === undefined ? undefined : holes('--start', flags.start);
}

function readOptions(source: string, flags: Flags): ReadOptions {
	const forFiles = (['legend', 'pick'] as const).find(name => flags[name] !== undefined);
	if (forFiles && cataloguePuzzle(source))
		throw new InputError(`--${forFiles} is for files, and ${source} is a catalogue name`);
	function changesStart(board: Board, drawn: Position): boolean {
		// A fault in the flag is told later, so that the file is not blamed for it.
		const start = orRefusal(() => startFrom(flags, board) ?? drawn);
		return start instanceof InputError || !samePosition(start, drawn);
	}
	return {
		lattice: choiceFlag(flags, 'lattice', lattices),
		legend: flags.legend,
		changesStart: 'empty' in flags || 'start' in flags ? changesStart : undefined,
		hasOwnGoal: 'finish' in flags || 'max-pegs' in flags,
	};
}

/** A catalogue name, else a file, or `-` for standard input. */
export function loadPuzzle(source: string, flags: Flags): Reading {
	const options = {...readOptions(source, flags), pick: numberFlag(flags, 'pick', {least: 1})};
	const builtIn = cataloguePuzzle(source);
	if (builtIn)
		return {puzzle: options.lattice ? onLattice(builtIn, options.lattice) : builtIn, notes: []};
	const text = textOf(source);
	return fromFile(
		source,
		blaming(sourceName(source), () => parsePuzzle(text, options)),
	);
}

/** Every board of a file in order, or why it cannot be read. */
export function loadPuzzles(source: string, flags: Flags): Array<Reading | InputError> {
	const options = readOptions(source, flags);
	const text = textOf(source);
	return blaming(sourceName(source), () => [...parsePuzzles(text, options)]).map(each =>
		each instanceof InputError ? each : fromFile(source, each),
	);
}

/** Square and diagonal boards have the same cells, so a catalogue board can be played as either. */
function onLattice(puzzle: Puzzle, lattice: Lattice): Puzzle {
	const {board} = puzzle;
	if ((lattice === 'triangular') === (board.lattice === 'triangular')) {
		return {...puzzle, board: makeBoard(lattice, board.cells)};
	}
	throw new InputError(
		`--lattice ${lattice} does not fit ${puzzle.name}, which is ${board.lattice}`,
	);
}
