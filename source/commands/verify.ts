import {isFinished} from '../rules/position.js';
import {InputError} from '../text/input-error.js';
import {checkLine, type LineCheck} from '../text/moves/check-line.js';
import {finishPhrase, goalPhrase, lengthPhrase} from '../text/phrases.js';
import {frameRows, solvedLine} from '../text/reports.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {blaming, oneOf} from './flags.js';
import {lineFields, printJson} from './json.js';
import {note, results} from './output.js';
import {sourceName} from './puzzle-source.js';
import type {Request} from './request.js';
import {readFile, readStandardInput} from '../jobs/files.js';
import {decode} from '../text/boards/decode.js';

/** Room for the longest trace that `solve` prints before a solution on the classic boards. */
const mostMegabytes = 64;

function readText(file: string): string {
	const mostBytes = mostMegabytes * 2 ** 20;
	const bytes = file === '-' ? readStandardInput(mostBytes) : readFile(file, mostBytes);
	if (bytes.length <= mostBytes) return decode(bytes);
	throw new InputError(`the input is over ${mostMegabytes} MB; give the jumps alone`);
}

function check({flags, source, puzzle, notation}: Request): LineCheck {
	oneOf(flags, ['moves', 'moves-file']);
	const {moves, 'moves-file': file} = flags;
	if (moves !== undefined) return blaming('--moves', () => checkLine(puzzle, moves, notation));
	if (file === undefined)
		throw new InputError('verify needs the jumps: give --moves TEXT or --moves-file FILE');
	if (file === '-' && source === '-') {
		throw new InputError('the puzzle and the jumps cannot both come from standard input');
	}
	return blaming(sourceName(file), () => checkLine(puzzle, readText(file), notation));
}

function verdictLine({names, puzzle}: Request, {verdict, problem}: LineCheck): string {
	if (verdict.status === 'solved') return solvedLine(names, verdict);
	if (verdict.status === 'illegal') return `Illegal: ${problem}`;
	const open = isFinished(puzzle.board, verdict.finish) ? 'No jump is left' : 'Jumps are left';
	return (
		`Incomplete: ${lengthPhrase(verdict.jumps)}, all legal; ${finishPhrase(names, verdict)}. ` +
		`${open}, and the goal is: ${goalPhrase(names, puzzle.goal)}.`
	);
}

export function run(request: Request): ExitCode {
	const {flags, names, puzzle} = request;
	const checked = check(request);
	const {verdict, problem, hint} = checked;
	if (flags.json) {
		const at = verdict.status === 'illegal' ? verdict.at : undefined;
		printJson({status: verdict.status, ...lineFields(verdict), at, problem});
		if (hint) note(hint);
	} else {
		results.print(verdictLine(request, checked), ...(hint ? [hint] : []));
		if (flags.frames) results.print(...frameRows(names, puzzle.board, verdict));
	}
	return verdict.status === 'solved' ? exitCodes.done : exitCodes.no;
}
