import meow from 'meow';
import {InputError} from '../text/input-error.js';
import {listed} from '../text/phrases.js';
import {printable} from '../text/printable.js';
import {commandNames, flagNames, flagTable, type CommandName, type FlagName} from './flag-table.js';
import {oneOf, suggestion, type Flags} from './flags.js';

export type Arguments = {
	readonly command?: CommandName;
	readonly source?: string;
	readonly flags: Flags;
};

const camelCase = (name: string): string =>
	name.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const seeHelp = '; see pegwise --help';

const takesValue = (word = ''): boolean =>
	flagNames.some(name => word === `--${name}` && flagTable[name].type === 'string');

/** meow takes a value that begins with a dash, as in `--moves-file -`, only after an equals sign. */
function withDashedValuesJoined(argv: readonly string[]): string[] {
	const at = argv.findIndex((word, index) => /^-(?!-)/.test(word) && takesValue(argv[index - 1]));
	if (at < 0) return [...argv];
	return withDashedValuesJoined(argv.toSpliced(at - 1, 2, `${argv[at - 1]}=${argv[at]}`));
}

/** meow would take `--max_pegs` and `--no-json`, and ignore what it does not know. */
function flagSpelt(word: string): FlagName {
	const [typed] = word.split('=');
	const name = flagNames.find(known => {
		const {shortFlag} = flagTable[known];
		return typed === `--${known}` || (shortFlag && typed === `-${shortFlag}`);
	});
	if (name && (typed === word || takesValue(typed))) return name;
	if (name) throw new InputError(`--${name} takes no value`);
	const mend = suggestion(typed.replace(/^--?/, ''), flagNames, '--') || seeHelp;
	throw new InputError(`unknown flag ${printable(typed)}${mend}`);
}

function refuseBesideSheet(flags: Flags): void {
	const misfit = (['all', 'better', 'trace', 'frames', 'jumps'] as const).find(
		name => name in flags,
	);
	if (flags.svg && misfit)
		throw new InputError(`--svg draws one game, move by move, so it cannot go with --${misfit}`);
}

/** Refuses what the command would otherwise ignore. */
function checkFit({command, source = '', flags}: Arguments, surplus: string | undefined): void {
	if (surplus !== undefined) {
		const mend = (!command && suggestion(source, commandNames)) || seeHelp;
		const before = command ? '' : `after "${printable(source)}", `;
		throw new InputError(`${before}"${printable(surplus)}" is one word too many${mend}`);
	}
	oneOf(flags, ['json', 'svg']);
	refuseBesideSheet(flags);
	const programs = command ? [command] : ['the app', 'solve'];
	const stray = flagNames.find(
		name => name in flags && !flagTable[name].usedBy.some(user => programs.includes(user)),
	);
	if (stray)
		throw new InputError(
			`--${stray} is for ${listed(flagTable[stray].usedBy)}, not for ${programs[0]}`,
		);
}

const commandNamed = (word?: string): CommandName | undefined =>
	commandNames.find(name => name === word);

export function parseArguments(words: readonly string[]): Arguments {
	const argv = withDashedValuesJoined(words);
	const beforeDashes = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
	const given = beforeDashes.filter(word => /^-./.test(word)).map(flagSpelt);
	const repeated = given.find((name, index) => given.indexOf(name) < index);
	if (repeated) throw new InputError(`--${repeated} is given twice; give it once`);
	const {input, flags: values} = meow({
		importMeta: import.meta,
		// Given, so that meow does not search the disk for one.
		pkg: {name: 'pegwise'},
		argv,
		flags: Object.fromEntries(flagNames.map(name => [camelCase(name), flagTable[name]])),
		autoHelp: false,
		autoVersion: false,
	});
	const bare = given.find(name => values[camelCase(name)] === '');
	if (bare) throw new InputError(`--${bare} needs a value${seeHelp}`);
	const flags: Flags = Object.fromEntries(
		given.map(name => [name, flagTable[name].type === 'boolean' || values[camelCase(name)]]),
	);
	if (input[0] === 'help') return {command: commandNamed(input[1]), flags: {...flags, help: true}};
	const command = commandNamed(input[0]);
	const [source, surplus] = command ? input.slice(1) : input;
	if (!flags.help && !flags.version)
		checkFit({command, source, flags}, command === 'boards' ? source : surplus);
	return {command, source, flags};
}
