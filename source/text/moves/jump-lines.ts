import {linesOf, type Line} from '../boards/lines.js';
import {InputError} from '../input-error.js';

/** What `pegwise solve` prints around its jumps: heading, remarks, frames and trace. */
const reportLine =
	/, \d+ holes · |^(?:Solved:|Proved|Not proved|Found)|^[OX. ]+$|^\s*(?:make|undo) /;

const comment = /(?:^|\s)(?:#(?!\d+[\s.:)]\W*\w)|\/\/).*|^\s*(?:```|~~~|%).*/;

/** The rules of a table, and brackets on lines of their own, are no jumps. */
const isRule = (text: string): boolean => /^[\s|:+=-]*$/.test(text);

/** Of several solutions, the last; and neither its dual nor what was said after it. */
function lastSolution(lines: readonly Line[]): readonly Line[] {
	const start = lines.findLastIndex(({text}) => text.startsWith('Solved:'));
	const rest = lines.slice(Math.max(start, 0));
	const end = rest.findIndex(({text}) => /^(?:Dual|Impossible|Stopped):/.test(text));
	if (end >= 0 && start < 0 && !rest[end].text.startsWith('Dual')) {
		throw new InputError('this report has no solution in it; give a list of jumps', {
			line: rest[end].number,
		});
	}
	return end < 0 ? rest : rest.slice(0, end);
}

/** The lines that must hold jumps, and whether they come from a report of a solution. */
export function jumpLines(text: string): {lines: Line[]; isReport: boolean} {
	const solution = lastSolution(linesOf(text));
	const isReport = solution[0]?.text.startsWith('Solved:') ?? false;
	const lines = solution
		.filter(line => !reportLine.test(line.text))
		.map(line => ({...line, text: line.text.replace(comment, '')}))
		.filter(line => !isRule(line.text));
	const hasRows = lines.some(line => line.text.includes(' over '));
	// The `Moves:` line of a report says again what its rows say.
	return {
		lines: hasRows && isReport ? lines.filter(line => !line.text.startsWith('Moves: ')) : lines,
		isReport,
	};
}
