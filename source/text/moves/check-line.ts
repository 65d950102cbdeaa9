import type {Puzzle} from '../../rules/puzzle.js';
import {verify, type Fault, type Verdict} from '../../rules/solution.js';
import {excerpt} from '../boards/quoted.js';
import {InputError} from '../input-error.js';
import {holeNames, type Notation} from '../notation.js';
import type {Names} from '../phrases.js';
import {parseJumps, parseWrittenJumps, type WrittenJump} from './parse-jumps.js';

export type LineCheck = {
	readonly verdict: Verdict;
	/** Names the first illegal jump, as it was written, and says why. */
	readonly problem?: string;
	/** Suggests the other numbering, when the line is legal in that. */
	readonly hint?: string;
};

function whyNoLine(names: Names, {jump, unsaid}: WrittenJump): string {
	const [from, over, into] = [jump.from, jump.over, jump.into].map(hole => names[hole]);
	if (unsaid === 'over') return `${from} and ${into} are not in a line with one hole between them`;
	if (unsaid === 'into') return `no hole lies in line beyond ${from} and ${over}`;
	return `${from}, ${over} and ${into} are not neighbours in a line`;
}

function whyIllegal(names: Names, illegal: WrittenJump, fault: Fault): string {
	const {jump} = illegal;
	const reasons: Record<Fault, string> = {
		'not-a-line': whyNoLine(names, illegal),
		'from-empty': `there is no peg in ${names[jump.from]} to move`,
		'over-empty': `there is no peg in ${names[jump.over]} to jump over`,
		'into-full': `${names[jump.into]} already holds a peg`,
	};
	return reasons[fault];
}

/** People number holes from 0 or from 1, and seldom say which. */
function numberingHint(puzzle: Puzzle, text: string, notation: Notation): string | undefined {
	const [other, first] =
		notation === 'index1' ? (['index0', 0] as const) : (['index1', 1] as const);
	try {
		if (verify(puzzle, parseJumps(puzzle.board, text, other)).status === 'illegal')
			return undefined;
		return `the jumps are legal with holes numbered from ${first}: try --notation ${other}`;
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

function readLine(puzzle: Puzzle, text: string, notation: Notation): WrittenJump[] {
	try {
		return parseWrittenJumps(puzzle.board, text, notation);
	} catch (error) {
		if (error instanceof InputError) {
			const hint = numberingHint(puzzle, text, notation);
			if (hint) error.message += `; ${hint}`;
		}
		throw error;
	}
}

/** Reads a list of jumps and replays it on the puzzle. */
export function checkLine(puzzle: Puzzle, text: string, notation: Notation): LineCheck {
	const line = readLine(puzzle, text, notation);
	const verdict = verify(
		puzzle,
		line.map(({jump}) => jump),
	);
	if (verdict.status !== 'illegal') return {verdict};
	const illegal = line[verdict.at - 1];
	const reason = whyIllegal(holeNames(puzzle.board, notation), illegal, verdict.fault);
	const problem = `jump ${verdict.at} (${excerpt(illegal.written, 40)}): ${reason}`;
	const hint = numberingHint(puzzle, text, notation);
	return hint ? {verdict, problem, hint} : {verdict, problem};
}
