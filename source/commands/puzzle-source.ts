import {kindOfFile, nameOfFile, readFile, readStandardInput} from '../files/read.js';
import {makeBoard} from '../rules/board.js';
import {lattices, type Lattice} from '../rules/lattice.js';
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
import {InputError} from '../text/input-error.js';
import {printable} from '../text/printable.js';
import {otherLegendNote} from './advice.js';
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

/** A puzzle without a name of its own is called by its file, and a doubt gets its flag. */
const fromFile = (source: string, {puzzle, notes, otherLegend}: Reading): Reading => ({
	puzzle: source === '-' ? puzzle : {...puzzle, name: puzzle.name ?? nameOfFile(source)},
	notes: otherLegend ? [...notes, otherLegendNote(otherLegend)] : notes,
});

function readOptions(source: string, flags: Flags): ReadOptions {
	const forFiles = (['legend', 'pick'] as const).find(name => flags[name] !== undefined);
	if (forFiles && cataloguePuzzle(source))
		throw new InputError(`--${forFiles} is for files, and ${source} is a catalogue name`);
	// A new start drops the goal that was set for the old one.
	const hasOwnStart = 'empty' in flags || 'start' in flags;
	return {
		lattice: choiceFlag(flags, 'lattice', lattices),
		legend: flags.legend,
		hasOwnStart,
		hasOwnGoal: hasOwnStart || 'finish' in flags || 'max-pegs' in flags,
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
