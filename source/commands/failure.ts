import type {Puzzle} from '../rules/puzzle.js';
import type {Impossible, Unknown} from '../search/index.js';
import {pictureRows} from '../text/boards/format-puzzle.js';
import {explain, explanationRows} from '../text/proof-in-words.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {printJson, proofFields} from './json.js';
import {results} from './output.js';
import type {Request} from './request.js';

export function reportStop({flags, limits, puzzle}: Request, stop: Unknown): ExitCode {
	if (flags.json) printJson({...stop, start: puzzle.start});
	else if (stop.reason === 'memory-limit') {
		results.print(`Stopped: no answer within ${limits.maxMemory} MB. Raise --max-memory to go on.`);
	} else {
		results.print(
			`Stopped: no answer within ${limits.timeLimit} s. Raise --time-limit to go on; 0 is none.`,
		);
	}
	return exitCodes.stopped;
}

/** So that a misreading is seen at once. */
const asRead = ({board, start}: Puzzle): string[] => [
	`The board as it was read, on a ${board.lattice} lattice:`,
	'',
	...pictureRows(board, start),
	'',
	'If that is not your board, correct it with --lattice or --legend.',
];

export function reportProof(request: Request, puzzle: Puzzle, proof: Impossible): ExitCode {
	const {flags, names, readingNotes} = request;
	if (flags.json) printJson({...proofFields(proof), start: puzzle.start});
	else {
		results.print(
			...explanationRows(puzzle.board, explain(names, puzzle, proof)),
			...(readingNotes.length > 0 ? ['', ...asRead(request.puzzle)] : []),
			'To see the best that can be done, use --fewest-pegs.',
		);
	}
	return exitCodes.no;
}
