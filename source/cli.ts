#!/usr/bin/env node
import process from 'node:process';
import {isatty} from 'node:tty';
import packageJson from '../package.json' with {type: 'json'};
import {parseArguments} from './commands/arguments.js';
import {exitCodes, type ExitCode} from './commands/exit-codes.js';
import {helpText} from './commands/help.js';
import {note, notes, results} from './commands/output.js';
import {makeRequest} from './commands/request.js';
import {run} from './commands/solve.js';
import {InputError} from './text/input-error.js';

async function main(): Promise<ExitCode> {
	const {words, flags} = parseArguments(process.argv.slice(2));
	if (flags.help || flags.version) {
		results.print(flags.help ? helpText : packageJson.version);
		return exitCodes.done;
	}
	if (words[0] === 'solve') return run(makeRequest(flags, words[1]));
	const request = makeRequest(flags, words[0]);
	if (!isatty(0) || !isatty(1)) return run(request);
	const {runApp} = await import('./ui/run-app.js');
	const hasGoal = (flags['max-pegs'] ?? flags.finish) !== undefined;
	const puzzle = hasGoal ? request.puzzle : {...request.puzzle, goal: {maxPegs: 2}};
	await runApp({puzzle, hasOwnGoal: false, notation: request.notation});
	return exitCodes.done;
}

try {
	process.exitCode = await main();
	notes.flush();
	results.flush();
} catch (error) {
	if (!(error instanceof InputError)) throw error;
	note(error.message);
	process.exitCode = exitCodes.badInput;
}
