// What a reader is asked, and how it says that it is not sure. Solutions and traces share these.
import type {Hole} from '../../rules/board.js';
import type {Lattice} from '../../rules/lattice.js';
import {complement} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {InputError} from '../input-error.js';
import {unmetered, type Meter} from '../input/lines.js';
import {unbracketed, type Notation} from '../notation.js';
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
export type Settings = Formats & {
	readonly empty?: string;
	readonly start?: string;
	readonly finish?: string;
	readonly lattice?: Lattice;
};

/** What would make an illegal game legal. Only the reverse order has no settings. */
export type Hint = {readonly words: string; readonly settings?: Settings};

/** The options for a naming. Other numbers change the holes of the start and the finish, so those are given anew. */
export function namingSettings({puzzle, inUse}: Task, {notation, form, names}: Naming): Settings {
	if (notation === inUse.notation) return {};
	if (form !== 'number' && form !== 'hex') return {notation};
	const {board, start, goal} = puzzle;
	const named = (holes: readonly Hole[]): string => holes.map(hole => names[hole]).join();
	const empty = complement(board, start);
	const isMostlyFull = empty.length > 0 && empty.length <= start.length;
	return {
		notation,
		empty: isMostlyFull ? named(empty) : undefined,
		start: isMostlyFull ? undefined : named(start),
		finish: 'finish' in goal ? named(goal.finish) : undefined,
	};
}

/** Numbers from 1 are never assumed, so that hint needs their notation too. */
export function otherStartHint(task: Task, naming: Naming, hole: Hole): Hint {
	const told = naming.notation === 'index1' ? naming : task.inUse;
	const name = told.names[hole];
	const settings = {...namingSettings(task, told), start: undefined, empty: unbracketed(name)};
	return {words: `with hole ${name} empty`, settings};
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
