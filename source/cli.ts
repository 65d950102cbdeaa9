#!/usr/bin/env node
import process from 'node:process';
import {inspect} from 'node:util';
import packageJson from '../package.json' with {type: 'json'};
import {advised} from './commands/advice.js';
import {parseArguments} from './commands/arguments.js';
import {exitCodes, type ExitCode} from './commands/exit-codes.js';
import {flagsOf, type CommandName} from './commands/flag-table.js';
import {oneOf, rangesIn, type Flags} from './commands/flags.js';
import {helpFor} from './commands/help.js';
import {note, notes, results} from './commands/output.js';
import {makeRequest, type Request} from './commands/request.js';
import {runSeveral} from './commands/several.js';
import {loadTrace} from './commands/verify-trace.js';
import {strategyFrom} from './commands/watch.js';
import {kindOfFile} from './files/read.js';
import {InputError, orRefusal} from './text/input-error.js';
import {run as boards} from './commands/boards.js';
import {run as count} from './commands/count.js';
import {run as generate} from './commands/generate.js';
import {run as show} from './commands/show.js';
import {run as solve} from './commands/solve.js';
import {run as tree} from './commands/tree.js';
import {loadGame, printUnreadable, run as verify} from './commands/verify.js';

const commands: Record<CommandName, (request: Request) => ExitCode | Promise<ExitCode>> = {
	solve,
	count,
	tree,
	verify,
	show,
	generate,
	boards,
};

/** `--trace` alone prints our own search; with a file, it opens that one in the debugger. */
const wantsScreen = (flags: Flags, source: string | undefined): boolean =>
	process.stdin.isTTY &&
	process.stdout.isTTY &&
	source !== '-' &&
	process.env.TERM !== 'dumb' &&
	(!flags.trace || 'moves-file' in flags) &&
	Object.keys(flags).every(name => flagsOf('the app').some(flag => flag === name));

/** The app has a menu for a file's boards and readings, but would not apply a flag to the one that is chosen. */
const isForPicker = ({code, choices}: InputError, flags: Flags, source = ''): boolean =>
	(code === 'unclear-symbols' ? choices.length > 1 : code !== 'bad-input') &&
	kindOfFile(source) === 'file' &&
	Object.keys(flags).every(name =>
		['notation', 'strategy', 'max-memory', 'no-mouse'].includes(name),
	);

async function runScreen(request: Request, fileToOpen?: string): Promise<ExitCode> {
	const {flags, source, puzzle, readingNotes, notation, limits} = request;
	if (flags['moves-file'] === '-')
		throw new InputError('the app needs standard input for its keys; save the jumps in a file');
	oneOf(flags, ['packs', 'moves-file']);
	const trace = flags.trace ? loadTrace(request) : undefined;
	const game = 'moves-file' in flags && !trace ? loadGame(request) : undefined;
	// Ink's colours are settled as it loads, and it knows only this spelling of NO_COLOR.
	if (process.env.NO_COLOR) process.env.FORCE_COLOR = '0';
	// So is whether it draws at all: under CI it would hold every frame back, though this is a terminal.
	delete process.env.CI;
	delete process.env.CONTINUOUS_INTEGRATION;
	const {runApp} = await import('./ui/run-app.js');
	const hasGivenGoal = 'max-pegs' in flags || 'finish' in flags;
	await runApp(
		{
			source,
			fileToOpen,
			trace,
			game,
			opensLesson: flags.packs,
			puzzle,
			notes: readingNotes,
			hasGivenGoal,
			notation,
			strategy: strategyFrom(flags),
			maxMemory: limits.maxMemory,
		},
		{hasMouse: !flags['no-mouse']},
	);
	return exitCodes.done;
}

async function main(): Promise<ExitCode> {
	const {command, source, flags} = parseArguments(process.argv.slice(2));
	if (flags.version || flags.help) {
		results.print(flags.version ? packageJson.version : helpFor(command));
		return exitCodes.done;
	}
	const isApp = !command && wantsScreen(flags, source);
	if (!command && !('moves-file' in flags) && ('format' in flags || 'undo-format' in flags))
		throw new InputError('a format is for reading jumps; add --moves-file FILE');
	if (!command && !isApp && 'moves-file' in flags)
		throw new InputError('--moves-file is for verify; the app takes it only in a terminal');
	if (rangesIn(flags).length > 0)
		return runSeveral(command ?? (isApp ? 'the app' : 'solve'), flags, source);
	const request = orRefusal(() => makeRequest(flags, source));
	if (request instanceof InputError) {
		if (isApp && isForPicker(request, flags, source)) return runScreen(makeRequest(flags), source);
		if (command === 'verify') printUnreadable(flags, request);
		throw request;
	}
	if (isApp) return runScreen(request);
	if (flags.strategy !== undefined && flags.better === undefined && !flags.trace)
		throw new InputError('--strategy is for the watched search; add --better N or --trace');
	for (const inference of request.readingNotes) note(inference);
	return commands[command ?? 'solve'](request);
}

function fail(error: unknown): never {
	const isBadInput = error instanceof InputError;
	try {
		note(
			isBadInput
				? advised(error)
				: `a fault in pegwise ${packageJson.version} itself, not in your input. Keep this text, the command and its input: with those it can be found and mended.\n${inspect(error)}`,
		);
	} finally {
		// Even if the note cannot be written.
		process.exit(isBadInput ? exitCodes.badInput : exitCodes.fault);
	}
}

process.on('uncaughtException', fail);
try {
	process.exitCode = await main();
	notes.write('');
	results.flush();
	// Outright, since a worker may still be winding down.
	process.exit();
} catch (error) {
	fail(error);
}
