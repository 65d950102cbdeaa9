import type {Meter} from '../text/input/lines.js';
import {plural} from '../text/phrases.js';
import {boardRows, causeSentences, faultSentence, soundSentences} from '../text/trace/in-words.js';
import {checkTrace, type CheckedTrace} from '../text/trace/read-trace.js';
import {summaryOf} from '../text/trace/summary.js';
import {goalSentence} from '../text/verify/in-words.js';
import {asFlags} from './advice.js';
import {exitCodes, type ExitCode} from './exit-codes.js';
import {oneOf} from './flags.js';
import {printJson} from './json.js';
import {movesInput} from './moves-input.js';
import {note, results} from './output.js';
import type {Request} from './request.js';

/** The whole tree of the triangle, indented by four spaces a level, has about 150 MB. */
const sizeLimit = {
	megabytes: 256,
	advice: 'give the beginning of the trace, which may stop anywhere',
};

export const loadTrace = (request: Request, meter?: Meter): CheckedTrace =>
	movesInput(
		request,
		sizeLimit,
		meter,
	)((text, options) => checkTrace(request.puzzle, text, options));

function printRecord({verdict, found}: CheckedTrace): void {
	const summary = summaryOf(verdict);
	if (summary.status === 'sound') return printJson({...summary, ...found});
	const {from, over, into} = summary.fault.jump;
	printJson({...summary, fault: {...summary.fault, jump: [from, over, into]}, ...found});
}

function printText({puzzle}: Request, {verdict, names}: CheckedTrace): void {
	if (verdict.status === 'sound') results.print(...soundSentences(names, puzzle, verdict));
	else
		results.print(
			faultSentence(names, puzzle.board, verdict.fault),
			...causeSentences(names, verdict),
			'',
			...boardRows(names, puzzle.board, verdict),
		);
	results.print(goalSentence(names, puzzle.goal));
}

export function verifyTrace(request: Request, meter: Meter): ExitCode {
	oneOf(request.flags, ['trace', 'frames']);
	const trace = loadTrace(request, meter);
	const {verdict, reading, found, tested} = trace;
	if (found) note(`read as ${asFlags({...found, notation: undefined})}`);
	if (reading) note(reading);
	if (tested) note(`passed over ${plural(tested, 'illegal jump')}, as printed but not made`);
	if (request.flags.json) printRecord(trace);
	else printText(request, trace);
	return verdict.status === 'sound' ? exitCodes.done : exitCodes.no;
}
