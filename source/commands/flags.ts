// Reading the values of the flags that were given.
import {closest, distance} from 'fastest-levenshtein';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {printable} from '../text/printable.js';
import {flagNames, flagTable, type FlagName} from './flag-table.js';

type ValueFlag = {
	[Name in FlagName]: (typeof flagTable)[Name]['type'] extends 'string' ? Name : never;
}[FlagName];

/** The flags that were given. */
export type Flags = {readonly [Name in FlagName]?: Name extends ValueFlag ? string : true};

/** The switches that each give `solve` another question. */
export const questionSwitches = [
	'all',
	'fewest-pegs',
	'most-pegs',
	'fewest-moves',
	'packs',
] as const;

/** "; did you mean …?", when one of the known words is a likely meaning of a mistyped one. */
export function suggestion(typed: string, known: readonly string[], prefix = ''): string {
	const nearest =
		known.find(word => typed.length > 2 && word.startsWith(typed)) ?? closest(typed, known);
	const isNear =
		nearest.startsWith(typed) || distance(typed, nearest) <= Math.ceil(typed.length / 3);
	return isNear && typed.length > 1 ? `; did you mean ${prefix}${nearest}?` : '';
}

/** The value of a numeric flag, if it was given. */
export function numberFlag(
	flags: Flags,
	name: ValueFlag,
	{least, fractions = false}: {least: number; fractions?: boolean},
): number | undefined {
	const text = flags[name];
	if (text === undefined) return undefined;
	const value = (fractions ? /^(\d+\.?\d*|\.\d+)$/ : /^\d+$/).test(text)
		? Number(text)
		: Number.NaN;
	if (value >= least && value <= Number.MAX_SAFE_INTEGER) return value;
	const kind = fractions ? 'a number' : 'a whole number';
	throw new InputError(`--${name} takes ${kind}, ${least} or more, not "${printable(text)}"`);
}

/** The value of a flag that names one of a few things, if it was given. */
export function choiceFlag<Choice extends string>(
	flags: Flags,
	name: ValueFlag,
	choices: readonly Choice[],
): Choice | undefined {
	const text = flags[name];
	const choice = choices.find(each => each === text?.toLowerCase());
	if (text === undefined || choice) return choice;
	throw new InputError(`--${name} takes ${listed(choices, 'or')}, not "${printable(text)}"`);
}

/** Which of several flags that exclude each other was given. */
export function oneOf<Name extends FlagName>(
	flags: Flags,
	names: readonly Name[],
): Name | undefined {
	const given = names.filter(name => flags[name] !== undefined);
	if (given.length < 2) return given[0];
	throw new InputError(`--${given[0]} and --${given[1]} cannot be used together; choose one`);
}

/** Runs a reader of some input, and names that input in what it throws. */
export function blaming<Value>(source: string, read: () => Value): Value {
	try {
		return read();
	} catch (error) {
		if (error instanceof InputError) error.message = `${printable(source)}: ${error.message}`;
		throw error;
	}
}

export const isAll = (flags: Flags, name: FlagName): boolean =>
	String(flags[name]).trim().toLowerCase() === 'all';

/** The flags that were given as `all`, which asks for several puzzles. */
export const rangesIn = (flags: Flags): FlagName[] =>
	flagNames.filter(name => flagTable[name].all && isAll(flags, name));
