import type {Puzzle} from '../rules/puzzle.js';
import type {Impossible, Unknown} from '../search/index.js';
import {explain} from '../text/proof-in-words.js';
import {markedRows} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {printJson} from './json.js';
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

export function reportProof({flags, names}: Request, puzzle: Puzzle, proof: Impossible): ExitCode {
	if (flags.json) {
		printJson({...proof, start: puzzle.start});
		return exitCodes.no;
	}
	const {headline, paragraphs, drawing} = explain(names, puzzle, proof);
	results.print(`Impossible: ${headline}.`);
	if (drawing) results.print('', ...markedRows(puzzle.board, drawing.marks), `${drawing.key}.`, '');
	results.print(...paragraphs, 'To see the best that can be done, use --fewest-pegs.');
	return exitCodes.no;
}
