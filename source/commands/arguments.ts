import meow, {type Flag} from 'meow';
import {InputError} from '../text/input-error.js';
import {printable} from '../text/printable.js';
import {
	commandFlags,
	commandNames,
	flagNames,
	suggestion,
	takesValue,
	type CommandName,
	type Flags,
} from './flags.js';
import {listed} from '../text/phrases.js';

export type Arguments = {
	readonly command?: CommandName;
	readonly source?: string;
	readonly flags: Flags;
};

const shortFlags: Readonly<Record<string, string>> = {'-h': '--help', '-v': '--version'};

const camelCase = (name: string): string =>
	name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/**
 * Checks every flag and joins each value to its flag. Left alone, meow would accept unknown and
 * repeated flags, and take a value such as `-1` for a flag.
 */
function normalised(argv: readonly string[]): string[] {
	const rest = [...argv];
	const checked: string[] = [];
	const seen = new Set<string>();
	for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
		if (word === '--') return [...checked, word, ...rest];
		if (word === '-' || !word.startsWith('-')) {
			checked.push(word);
			continue;
		}
		const [flag, inline] = (shortFlags[word] ?? word).split(/=(.*)/s) as [string, string?];
		const name = flag.replace(/^--?/, '');
		if (!flagNames.some(known => `--${known}` === flag)) {
			const mend = suggestion(name, flagNames, '--') || '; see pegwise --help';
			throw new InputError(`unknown flag ${printable(flag)}${mend}`);
		}
		if (seen.has(name)) throw new InputError(`${flag} is given twice; give it once`);
		seen.add(name);
		if (!takesValue(name)) {
			if (inline !== undefined) throw new InputError(`${flag} takes no value`);
			checked.push(`${flag}=true`);
			continue;
		}
		const value = inline ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
		if (value === undefined) throw new InputError(`${flag} needs a value; see pegwise --help`);
		checked.push(`${flag}=${value}`);
	}
	return checked;
}

/** Refuses what the command would otherwise ignore. */
function checkFit({command, source = '', flags}: Arguments, surplus: string | undefined): void {
	if (surplus !== undefined) {
		const mend = (!command && suggestion(source, commandNames)) || '; see pegwise --help';
		const before = command ? '' : `after "${printable(source)}", `;
		throw new InputError(`${before}"${printable(surplus)}" is one word too many${mend}`);
	}
	const stray = flagNames.find(
		name => name in flags && !commandFlags[command ?? 'solve'].includes(name),
	);
	if (!stray) return;
	const owners = commandNames.filter(name => commandFlags[name].includes(stray));
	throw new InputError(`--${stray} is for ${listed(owners)}, not for ${command ?? 'the app'}`);
}

export function parseArguments(argv: readonly string[]): Arguments {
	const types = flagNames.map((name): [string, Flag<'string', string>] => [
		camelCase(name),
		{type: 'string'},
	]);
	const {input, flags} = meow({
		importMeta: import.meta,
		// Given, so that meow does not search the disk for one.
		pkg: {name: 'pegwise'},
		argv: normalised(argv),
		flags: Object.fromEntries(types),
		autoHelp: false,
		autoVersion: false,
	});
	const given = flagNames.flatMap(name => {
		const value = flags[camelCase(name)];
		return value === undefined ? [] : [[name, takesValue(name) ? value : true]];
	});
	const command = commandNames.find(name => name === input[0]);
	const [source, surplus] = command ? input.slice(1) : input;
	const parsed = {command, source, flags: Object.fromEntries(given) as Flags};
	if (!parsed.flags.help && !parsed.flags.version)
		checkFit(parsed, command === 'boards' ? source : surplus);
	return parsed;
}
