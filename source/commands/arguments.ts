import meow, {type AnyFlag} from 'meow';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {printable} from '../text/printable.js';
import {
	appFlags,
	commandFlags,
	commandNames,
	flagNames,
	flagTable,
	oneOf,
	suggestion,
	type CommandName,
	type FlagName,
	type Flags,
} from './flags.js';

export type Arguments = {
	readonly command?: CommandName;
	readonly source?: string;
	readonly flags: Flags;
};

const table: Readonly<Record<FlagName, AnyFlag>> = flagTable;

/** To meow, `--max-pegs` sets `maxPegs` and `--no-mouse` clears `mouse`. */
const meowKey = (name: FlagName): string =>
	name.replace(/^no-/, '').replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

function flagTyped(typed: string): FlagName {
	const name = flagNames.find(known => {
		const {shortFlag} = table[known];
		return typed === `--${known}` || (shortFlag && typed === `-${shortFlag}`);
	});
	if (name) return name;
	const mend = suggestion(typed.replace(/^--?/, ''), flagNames, '--') || '; see pegwise --help';
	throw new InputError(`unknown flag ${printable(typed)}${mend}`);
}

/**
 * Refuses a misused flag by name, where meow would throw or exit in words of its own. What is left
 * can be read one way only: a value such as `-1` is joined to its flag, and other words come last.
 */
function vetted(argv: readonly string[]): string[] {
	const rest = [...argv];
	const flags = new Map<FlagName, string>();
	const words: string[] = [];
	for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
		if (word === '-' || !word.startsWith('-')) {
			words.push(word);
			continue;
		}
		const [typed, inline] = word.split(/=(.*)/s) as [string, string?];
		const name = flagTyped(typed);
		if (flags.has(name)) throw new InputError(`--${name} is given twice; give it once`);
		if (table[name].type === 'boolean') {
			if (inline !== undefined) throw new InputError(`--${name} takes no value`);
			flags.set(name, word);
			continue;
		}
		const value = inline ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
		if (value === undefined) throw new InputError(`--${name} needs a value; see pegwise --help`);
		flags.set(name, `${typed}=${value}`);
	}
	return [...flags.values(), '--', ...words, ...rest];
}

function refuseBesideSheet(flags: Flags): void {
	const misfit = (['all', 'better', 'trace', 'frames'] as const).find(name => name in flags);
	if (flags.svg && misfit)
		throw new InputError(`--svg draws one game, move by move, so it cannot go with --${misfit}`);
}

/** Refuses what the command would otherwise ignore. */
function checkFit({command, source = '', flags}: Arguments, surplus: string | undefined): void {
	if (surplus !== undefined) {
		const mend = (!command && suggestion(source, commandNames)) || '; see pegwise --help';
		const before = command ? '' : `after "${printable(source)}", `;
		throw new InputError(`${before}"${printable(surplus)}" is one word too many${mend}`);
	}
	oneOf(flags, ['json', 'svg']);
	refuseBesideSheet(flags);
	const taken = command ? commandFlags[command] : [...appFlags, ...commandFlags.solve];
	const stray = flagNames.find(name => name in flags && !taken.includes(name));
	if (!stray) return;
	const owners = [
		...(command !== 'boards' && appFlags.includes(stray) ? ['the app'] : []),
		...commandNames.filter(name => commandFlags[name].includes(stray)),
	];
	throw new InputError(`--${stray} is for ${listed(owners)}, not for ${command ?? 'the app'}`);
}

export function parseArguments(argv: readonly string[]): Arguments {
	const {input, flags: values} = meow({
		importMeta: import.meta,
		// Given, so that meow does not search the disk for one.
		pkg: {name: 'pegwise'},
		argv: vetted(argv),
		flags: Object.fromEntries(flagNames.map(name => [meowKey(name), table[name]])),
		booleanDefault: undefined,
		autoHelp: false,
		autoVersion: false,
	});
	const given = flagNames
		.filter(name => values[meowKey(name)] !== table[name].default)
		.map(name => [name, table[name].type === 'boolean' || values[meowKey(name)]]);
	const flags = Object.fromEntries(given) as Flags;
	const commandNamed = (word?: string): CommandName | undefined =>
		commandNames.find(name => name === word);
	if (input[0] === 'help') return {command: commandNamed(input[1]), flags: {...flags, help: true}};
	const command = commandNamed(input[0]);
	const [source, surplus] = command ? input.slice(1) : input;
	if (!flags.help && !flags.version)
		checkFit({command, source, flags}, command === 'boards' ? source : surplus);
	return {command, source, flags};
}
