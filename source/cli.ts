#!/usr/bin/env node
import process from 'node:process';
import {isatty} from 'node:tty';
import {inspect} from 'node:util';
import packageJson from '../package.json' with {type: 'json'};
import {parseArguments} from './commands/arguments.js';
import {exitCodes, type ExitCode} from './commands/exit-codes.js';
import {appFlags, type CommandName, type Flags} from './commands/flags.js';
import {helpText} from './commands/help.js';
import {note, notes, results} from './commands/output.js';
import {makeRequest, type Request} from './commands/request.js';
import {InputError} from './text/input-error.js';

/** Loaded on demand, so that no command pays for starting another. */
const commands: Record<CommandName, () => Promise<{run: (request: Request) => ExitCode}>> = {
	solve: async () => import('./commands/solve.js'),
	count: async () => import('./commands/count.js'),
	tree: async () => import('./commands/tree.js'),
	verify: async () => import('./commands/verify.js'),
	show: async () => import('./commands/show.js'),
	generate: async () => import('./commands/generate.js'),
	boards: async () => import('./commands/boards.js'),
};

const wantsScreen = (flags: Flags, source: string | undefined): boolean =>
	isatty(0) &&
	isatty(1) &&
	source !== '-' &&
	process.env.TERM !== 'dumb' &&
	Object.keys(flags).every(name => appFlags.some(flag => flag === name));

async function runScreen({
	flags,
	source,
	puzzle,
	readingNotes,
	notation,
	limits,
}: Request): Promise<ExitCode> {
	// Ink's colours are settled as it loads, and it knows only this spelling of NO_COLOR.
	if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';
	const {runApp} = await import('./ui/run-app.js');
	const hasGivenGoal = 'max-pegs' in flags || 'finish' in flags;
	await runApp({
		source,
		puzzle,
		notes: readingNotes,
		hasGivenGoal,
		notation,
		maxMemory: limits.maxMemory,
	});
	return exitCodes.done;
}

async function main(): Promise<ExitCode> {
	const {command, source, flags} = parseArguments(process.argv.slice(2));
	if (flags.version || flags.help || (!command && source === 'help')) {
		results.print(flags.version ? packageJson.version : helpText);
		return exitCodes.done;
	}
	const request = makeRequest(flags, source);
	if (!command && wantsScreen(flags, source)) return runScreen(request);
	for (const inference of request.readingNotes) note(inference);
	const {run} = await commands[command ?? 'solve']();
	return run(request);
}

function fail(error: unknown): never {
	const isBadInput = error instanceof InputError;
	note(
		isBadInput ? error.message : `a fault in pegwise itself; please report it.\n${inspect(error)}`,
	);
	process.exit(isBadInput ? exitCodes.badInput : exitCodes.fault);
}

process.on('uncaughtException', fail);
try {
	const code = await main();
	notes.flush();
	results.flush();
	// Outright, since a worker may still be winding down.
	process.exit(code);
} catch (error) {
	fail(error);
}
