import type {Puzzle} from '../rules/puzzle.js';
import type {Impossible, Limits, Unknown} from '../search/index.js';
import {pictureRows} from '../text/boards/format-puzzle.js';
import {proofSheet} from '../text/diagrams/sheets.js';
import {plural, reachedSentences} from '../text/phrases.js';
import {explain, explanationRows} from '../text/proof-in-words.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {failureFields, printJson} from './json.js';
import {note, results} from './output.js';
import type {Request} from './request.js';
import type {Row} from './listing.js';

function adviceOn({reason, outgrowsMemory}: Unknown, {maxMemory, timeLimit}: Limits): string {
	if (reason === 'memory-limit')
		return `no answer within ${maxMemory} MB, or what the machine could spare. Raise --max-memory to go on.`;
	return outgrowsMemory
		? `no answer within ${timeLimit} s, and at the rate it grows, the search will not fit in ${maxMemory} MB.`
		: `no answer within ${timeLimit} s. Raise --time-limit to go on; 0 is none.`;
}

export function reportStop({flags, limits, puzzle}: Request, stop: Unknown): ExitCode {
	const advice = adviceOn(stop, limits);
	if (flags.json) printJson(failureFields(puzzle, stop));
	else if (flags.svg) note(advice);
	else results.print(`Stopped: ${advice}`, ...reachedSentences(stop.reachedPegs));
	return exitCodes.stopped;
}

export const stoppedRow = ({puzzle}: Request, stop: Unknown): Row => ({
	verdict: 'unknown',
	fields: failureFields(puzzle, stop),
	remark:
		`stopped by --${stop.reason === 'memory-limit' ? 'max-memory' : 'time-limit'}` +
		(stop.reachedPegs === undefined ? '' : ` at ${plural(stop.reachedPegs, 'peg')}`) +
		(stop.outgrowsMemory && stop.reason === 'time-limit' ? ', and will not fit in memory' : ''),
});

/** So that a misreading is seen at once. */
const asRead = ({board, start}: Puzzle): string[] => [
	`The board as it was read, on a ${board.lattice} lattice:`,
	'',
	...pictureRows(board, start),
	'',
	'If that is not your board, correct it with --lattice or --legend.',
];

const hasWindows = (proof: Impossible): boolean =>
	(proof.reason === 'cases' ? proof.cases : [proof]).some(({reason}) => reason === 'windows');

export function reportProof(request: Request, puzzle: Puzzle, proof: Impossible): ExitCode {
	const {flags, names, readingNotes} = request;
	if (flags.json) printJson(failureFields(puzzle, proof));
	else if (flags.svg) results.write(proofSheet(names, puzzle, proof));
	else {
		results.print(
			...explanationRows(puzzle.board, explain(names, puzzle, proof)),
			...(hasWindows(proof) ? ['To see the weight of each pattern, use --json.'] : []),
			...(readingNotes.length > 0 ? ['', ...asRead(request.puzzle)] : []),
			'To see the best that can be done, use --fewest-pegs.',
		);
	}
	return exitCodes.no;
}
