// What a reader is asked, and how it says that it is not sure. Solutions and traces share these.
import type {Hole} from '../../rules/board.js';
import type {Lattice} from '../../rules/lattice.js';
import {complement} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {unmetered, type Meter} from '../input/lines.js';
import type {Notation} from '../notation.js';
import {Naming} from './namings.js';

/** How a text is written, as the user may say it. */
export type Formats = {
	readonly format?: string;
	readonly undoFormat?: string;
	readonly notation?: Notation;
};

export type ReadOptions = Formats & {readonly meter?: Meter};

export type Task = {
	readonly puzzle: Puzzle;
	/** The notation that the user chose, if any. */
	readonly chosen?: Notation;
	/** The names that the user gives to holes. */
	readonly inUse: Naming;
	readonly meter: Meter;
};

export const taskFor = (puzzle: Puzzle, {notation, meter = unmetered}: ReadOptions): Task => ({
	puzzle,
	chosen: notation,
	inUse: new Naming(puzzle.board, notation ?? 'index0'),
	meter,
});

/** Options that the user could give, all together. */
export type Settings = Formats & {readonly empty?: string; readonly lattice?: Lattice};

/** What would make an illegal game legal. Only the reverse order has no settings. */
export type Hint = {readonly words: string; readonly settings?: Settings};

/** Numbers from 1 are never assumed, so that hint needs their notation too. */
export function otherStartHint({inUse}: Task, naming: Naming, hole: Hole): Hint {
	const {names, notation} = naming.notation === 'index1' ? naming : inUse;
	const empty = names[hole].replaceAll(/[()]/g, '');
	const settings = notation === inUse.notation ? {empty} : {notation, empty};
	return {words: `with hole ${names[hole]} empty`, settings};
}

/** The options for a naming. Other numbers change what `--empty` means, so that is given anew. */
export function namingSettings({puzzle, inUse}: Task, {notation, form, names}: Naming): Settings {
	if (notation === inUse.notation) return {};
	const empty = complement(puzzle.board, puzzle.start).map(hole => names[hole]);
	return /number|hex/.test(form) && empty.length === 1 ? {notation, empty: empty[0]} : {notation};
}

/** A refusal that some options would settle. */
export class Unsure extends InputError {
	constructor(
		words: string,
		line: number,
		readonly settings: Settings,
	) {
		const {format, notation} = settings;
		const code = format ? 'unclear-format' : notation ? 'unclear-notation' : 'bad-input';
		super(words, {line}, {code, choices: [format ?? notation ?? []].flat()});
	}
}
