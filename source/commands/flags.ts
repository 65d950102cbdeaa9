import {closest, distance} from 'fastest-levenshtein';
import type {AnyFlag} from 'meow';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {printable} from '../text/printable.js';

/** Every flag, by the name that is typed. Numbers are strings, so that a bad one can be quoted. */
export const flagTable = {
	empty: {type: 'string'},
	'max-pegs': {type: 'string'},
	finish: {type: 'string'},
	notation: {type: 'string'},
	lattice: {type: 'string'},
	legend: {type: 'string'},
	pick: {type: 'string'},
	'time-limit': {type: 'string'},
	'max-memory': {type: 'string'},
	better: {type: 'string'},
	strategy: {type: 'string'},
	depth: {type: 'string'},
	moves: {type: 'string'},
	'moves-file': {type: 'string'},
	pegs: {type: 'string'},
	seed: {type: 'string'},
	difficulty: {type: 'string'},
	count: {type: 'string'},
	json: {type: 'boolean'},
	svg: {type: 'boolean'},
	all: {type: 'boolean'},
	'fewest-pegs': {type: 'boolean'},
	'most-pegs': {type: 'boolean'},
	'fewest-moves': {type: 'boolean'},
	dual: {type: 'boolean'},
	trace: {type: 'boolean'},
	frames: {type: 'boolean'},
	'no-mouse': {type: 'boolean', default: true},
	help: {type: 'boolean', shortFlag: 'h'},
	version: {type: 'boolean', shortFlag: 'v'},
} as const satisfies Record<string, AnyFlag>;

export type FlagName = keyof typeof flagTable;
export type ValueFlag = {
	[Name in FlagName]: (typeof flagTable)[Name]['type'] extends 'string' ? Name : never;
}[FlagName];
export type Switch = Exclude<FlagName, ValueFlag>;
/** The flags that were given. */
export type Flags = {readonly [Name in ValueFlag]?: string} & {readonly [Name in Switch]?: true};

export const flagNames = Object.keys(flagTable) as FlagName[];

/** The flags that every command on a puzzle takes, and the app too. */
export const puzzleFlags: readonly FlagName[] = [
	'empty',
	'max-pegs',
	'finish',
	'notation',
	'lattice',
	'legend',
	'pick',
	'time-limit',
	'max-memory',
];

/** Any other flag asks for printed results. */
export const appFlags: readonly FlagName[] = [...puzzleFlags, 'strategy', 'no-mouse'];

/** The switches that each give `solve` another question. */
export const questionSwitches = ['all', 'fewest-pegs', 'most-pegs', 'fewest-moves'] as const;

const taking = (...own: FlagName[]): readonly FlagName[] => [...own, ...puzzleFlags, 'json'];

/** The flags that each command takes. */
export const commandFlags = {
	solve: taking('better', ...questionSwitches, 'dual', 'trace', 'strategy', 'frames', 'svg'),
	count: taking(),
	tree: taking('depth'),
	verify: taking('moves', 'moves-file', 'frames', 'svg'),
	show: taking('svg'),
	generate: taking('pegs', 'seed', 'difficulty', 'count'),
	boards: ['json'] as readonly FlagName[],
};

export type CommandName = keyof typeof commandFlags;

export const commandNames = Object.keys(commandFlags) as CommandName[];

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
