import {linesOf, type Line} from '../boards/lines.js';
import {InputError} from '../input-error.js';

// What `pegwise solve` prints around its jumps.
const heading = /, \d+ holes · /;
const solved = /^Solved: [\d,]+ pegs? left/;
const remark = /^(?:Proved|Not proved|Found)\b/;
const frame = /^[OX. ]+$/;
const afterword = /^(?:Dual|Impossible|Stopped):/;

/** `#1` numbers a jump; any other `#` opens a comment. */
const comment = /(?<!\S)(?:#(?!\d+[\s.:)]\W{0,9}\w)|\/\/|```|~~~).*/;

/** Blank, or a rule of a table. */
const nothing = /^[\s|:+=-]*$/;

/** Of several solutions, the last; and neither its trace, its dual nor what was said after it. */
function lastSolution(lines: readonly Line[]): readonly Line[] {
	const start = lines.findLastIndex(({text}) => solved.test(text));
	const rest = lines.slice(Math.max(start, 0));
	const end = rest.findIndex(({text}) => afterword.test(text));
	if (end >= 0 && start < 0 && !rest[end].text.startsWith('Dual')) {
		throw new InputError('this report has no solution in it; give a list of jumps', {
			line: rest[end].number,
		});
	}
	return end < 0 ? rest : rest.slice(0, end);
}

/** The lines that must hold jumps, and whether they come from a report of a solution. */
export function jumpLines(text: string): {lines: Line[]; isReport: boolean} {
	const solution = lastSolution(
		linesOf(text).filter(line => line.text && !heading.test(line.text)),
	);
	const isReport = solved.test(solution[0]?.text ?? '');
	const hasRows = solution.some(line => /^ *\d+\. +\w+ over /.test(line.text));
	// The `Moves:` line of a report says again what its rows say.
	const skipped = [solved, remark, frame, ...(hasRows ? [/^Moves: /] : [])];
	const lines = solution
		.filter(line => !skipped.some(pattern => pattern.test(line.text)))
		.map(line => ({...line, text: line.text.replace(comment, '')}))
		.filter(line => !nothing.test(line.text));
	return {lines, isReport};
}
