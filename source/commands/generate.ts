import {pegsAllowed} from '../rules/puzzle.js';
import {freshSeed, generate, withinLimits} from '../search/index.js';
import {formatPuzzle} from '../text/boards/format-puzzle.js';
import {InputError} from '../text/input-error.js';
import {generatedName, outOfReachPhrase} from '../text/phrases.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {reportStop} from './failure.js';
import {numberFlag} from './flags.js';
import {printJson, puzzleFields} from './json.js';
import {note, results} from './output.js';
import type {Request} from './request.js';
import {budgetFor} from './supervision.js';

export function run(request: Request): ExitCode {
	const {flags, puzzle: base, limits} = request;
	const pegs = numberFlag(flags, 'pegs', {least: 1});
	if (pegs === undefined)
		throw new InputError('generate needs the number of pegs, as in --pegs 12');
	if (flags.finish !== undefined && pegsAllowed(base.goal) > pegs) {
		throw new InputError(`--finish names more holes than --pegs ${pegs} could fill`);
	}
	// The puzzle's name holds the seed, so that a random one can be made again.
	const seed = numberFlag(flags, 'seed', {least: 0}) ?? freshSeed();
	const made = withinLimits(() => generate(base, pegs, seed, budgetFor(limits)));
	if (made.status === 'unknown') return reportStop(request, made);
	if (made.status === 'out-of-reach') {
		note(`--pegs: ${outOfReachPhrase(pegs, made)}`);
		return made.proved ? exitCodes.badInput : exitCodes.stopped;
	}
	// What can be played down to one peg meets any "at most".
	const goal = 'maxPegs' in base.goal ? base.goal : made.puzzle.goal;
	const puzzle = {...made.puzzle, goal, name: generatedName(base, pegs, seed)};
	const text = formatPuzzle(puzzle);
	if (flags.json) printJson({...puzzleFields(puzzle), seed, text});
	else results.write(text);
	return exitCodes.done;
}
