// What a student is told about a trace.
import {sameJump, type Board, type Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Cause} from '../../rules/trace/causes.js';
import type {Clues, FaultyTrace, SoundTrace} from '../../rules/trace/check.js';
import type {AnySlip} from '../../rules/trace/program.js';
import type {TraceFault} from '../../rules/trace/steps.js';
import {figure, listed, plural, triplePhrase, type Names} from '../phrases.js';
import {bracketedRows, bracketsKey} from '../verify/in-words.js';

const memories = {
	nothing: ' It shows no sign of remembering positions.',
	positions: ' It remembers positions that it has explored.',
	images: ' It remembers positions that it has explored, with their turns and mirror images.',
};

/** A trace that was cut off looks like one whose program gave up, so this only asks. */
function whyStopped({start}: Puzzle, {calls, endsStuckWith: pegs}: SoundTrace & Clues): string {
	if (pegs === undefined) return 'The trace stops before the search is over.';
	return start.length - pegs === calls - 1
		? 'The trace stops at its first dead end. If your program ended there by itself, see that a failed option does not end its loop.'
		: `The trace stops at a dead end with ${plural(pegs, 'peg')}. If your program ended there by itself, see that it has this puzzle's goal.`;
}

export function soundSentences(names: Names, puzzle: Puzzle, trace: SoundTrace & Clues): string[] {
	const {calls, solutions, remembers, complete, endLine, firstSkip, passesGoalAt} = trace;
	const found = solutions === 0 ? 'no solution' : plural(solutions, 'solution');
	return [
		`Sound: ${plural(calls, 'call')}, ${found}.${memories[remembers]}`,
		firstSkip &&
			`It skips legal jumps, but loses no solution by that. The first is ${triplePhrase(names, firstSkip.jump)}, as call ${figure(firstSkip.call)} returns on line ${figure(firstSkip.line)}.`,
		complete && `It searches the ${firstSkip ? 'rest of the' : 'whole'} tree.`,
		!complete && solutions === 0 && whyStopped(puzzle, trace),
		passesGoalAt &&
			`It meets the goal on line ${figure(passesGoalAt)}, and searches on. If your program reports no solution, check its goal test, and that each call passes success back.`,
		endLine && `The search ends before line ${figure(endLine)}; the rest was not checked.`,
	].filter(each => typeof each === 'string');
}

function whyIllegal(names: Names, board: Board, {jump, position}: TraceFault): string {
	const {from, over, into} = jump;
	if (!board.jumps.some(each => sameJump(each, jump))) return 'the board has no such jump';
	const empty = [from, over].filter(hole => !position.includes(hole));
	return listed([
		...empty.map(hole => `hole ${names[hole]} is empty`),
		...(position.includes(into) ? [`hole ${names[into]} holds a peg`] : []),
	]);
}

/** Two holes that are no jump have nothing between them. */
function written(names: Names, jump: Jump): string {
	if (jump.from === jump.into) return `a jump from ${names[jump.from]}`;
	return jump.over === jump.into
		? `${names[jump.from]}-${names[jump.into]}`
		: triplePhrase(names, jump);
}

export function faultSentence(names: Names, board: Board, fault: TraceFault): string {
	const jump = written(names, fault.jump);
	const top = fault.stack.at(-1);
	const what = {
		illegal: () => `makes ${jump}, but ${whyIllegal(names, board, fault)}`,
		repeated: () => `makes ${jump} a second time`,
		skipped: () => `returns without trying ${jump}, which is legal`,
		'bad-undo': () =>
			`ends with an undo of ${jump}, but ${top ? `the jump to undo is ${triplePhrase(names, top)}` : 'no jump is left to undo'}`,
	}[fault.kind]();
	return `Line ${figure(fault.line)}: call ${figure(fault.call)} ${what}.`;
}

const slipPhrases: Record<AnySlip, string> = {
	'undo-from': 'your undo does not put the peg back in the hole that it left',
	'undo-over': 'your undo does not put back the peg that was jumped over',
	'undo-into': 'your undo leaves the peg in the landing hole',
	'unchecked-from': 'your program does not check that there is a peg to move',
	'unchecked-over': 'your program does not check that there is a peg to jump over',
	'unchecked-into': 'your program does not check that the landing hole is empty',
	'first-option-only': 'your loop returns when its first option fails, and never tries the next',
	'missing-jump': 'your table of jumps lacks',
	'make-from': 'your make leaves a peg in the hole that was jumped from',
	'make-over': 'your make does not remove the peg that was jumped over',
	'make-into': 'your make does not put the peg in the landing hole',
	'undo-all': 'your board is never restored, as with no undo or a shallow copy',
};

const mostLackingNamed = 4;

function causePhrase(names: Names, {slip, spoiltBy, lacking}: Cause): string {
	const phrase = slipPhrases[slip];
	if (spoiltBy && slip !== 'undo-all') {
		const {kind, jump, line} = spoiltBy;
		return `${phrase}: ${triplePhrase(names, jump)} was ${kind === 'make' ? 'made' : 'undone'} on line ${figure(line)}`;
	}
	if (!lacking) return phrase;
	const named = lacking.slice(0, mostLackingNamed).map(jump => triplePhrase(names, jump));
	const more = lacking.length - named.length;
	const noTable =
		lacking.length > 1 ? '. If you have no table, check your directions and bounds' : '';
	return `${phrase} ${listed(more > 0 ? [...named, `${more} more`] : named)}, which the trace never makes${noTable}`;
}

/** Enough for every jump of a small table to have had its turn. */
const manyCalls = 300;

/** Where to look, when no slip explains the whole trace. */
function whereToLook(names: Names, trace: FaultyTrace): string {
	const {fault, calls, stopsAt, stray, isEverMade} = trace;
	if (fault.kind === 'repeated')
		return 'Look for a jump that is twice in your table, or a loop that starts again.';
	if (fault.kind === 'bad-undo')
		return 'Each call must undo its own jump. Look for a variable that deeper calls overwrite.';
	const checkTable = 'Check your table of jumps, or your directions.';
	if (stray?.line === fault.line) return checkTable;
	if (stray)
		return `Line ${figure(stray.line)} makes ${written(names, stray.jump)}, but the board has no such jump. ${checkTable}`;
	if (fault.kind === 'illegal')
		return 'No one slip explains the whole trace. Check your make, your undo and your test of a jump.';
	if (stopsAt)
		return `The search stops as if the ${plural(stopsAt.pegs, 'peg')} left on line ${figure(stopsAt.line)} were a solution. Check that your program and this puzzle have the same goal.`;
	if (!isEverMade && calls > manyCalls) return `No call ever makes that jump. ${checkTable}`;
	return fault.tried > 0
		? 'Check that your loop goes through every option, and that your undo restores the board.'
		: 'That call tries nothing. Check where your loop starts and ends, and any early return. If you remember positions, no two may share a key.';
}

/** What the student should look at. */
export function causeSentences(names: Names, trace: FaultyTrace): string[] {
	// Any short trace fits a table that lacks nearly everything.
	const causes = trace.causes.filter(({lacking = []}) => lacking.length < trace.calls);
	const sentences = causes.map(
		(cause, at) => `${at === 0 ? 'It looks as if' : 'Or else'} ${causePhrase(names, cause)}.`,
	);
	if (causes.length === 0) sentences.push(whereToLook(names, trace));
	if (trace.mayPrune)
		sentences.push(
			'If you prune on purpose: a short search cannot tell whether the skips lose a solution, so they count as a fault.',
		);
	return sentences;
}

const widestLine = 80;
const gutter = 6;

/** The true board and, beside it if there is room, the one that the program believes in. */
export function boardRows(names: Names, board: Board, {fault, causes}: FaultyTrace): string[] {
	const truth = ['The true board', ...bracketedRows(names, board, fault.position)];
	const believed = causes[0]?.believed;
	const belief = believed ? ["Your program's board", ...bracketedRows(names, board, believed)] : [];
	const width = Math.max(...truth.map(row => row.length)) + gutter;
	const rows =
		believed && 2 * width - gutter > widestLine
			? [...truth, '', ...belief]
			: truth.map((row, y) => row.padEnd(width) + (belief[y] ?? ''));
	return [...rows.map(row => row.trimEnd()), '', bracketsKey];
}
