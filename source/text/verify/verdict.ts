// The verdict on one solution. "Illegal" is said only when the reading is sure.
import type {Puzzle} from '../../rules/puzzle.js';
import {verify, type Verdict} from '../../rules/solution.js';
import {excerpt, quoted} from '../printable.js';
import {InputError, type Diagnosis} from '../input-error.js';
import {holeNames, type Notation} from '../notation.js';
import {doubts} from './doubts.js';
import {howToWrite, noSuchHole, unknownIn, whyIllegal, wordsOfJump} from './faults.js';
import {fits, jumpOf, type Naming} from './namings.js';
import {placeOf} from './scan.js';
import type {WrittenJump} from './sequence.js';
import {leastShare} from './slots.js';
import {namedIn, type Passage, type Replay} from './split.js';

/** Why an illegal solution may be sound after all. */
export type Hint = {readonly message: string; readonly notation?: Notation};

export type SolutionCheck = {
	readonly verdict: Verdict;
	/** The line of the input at which it starts. */
	readonly line: number;
	/** How it was read, unless in the notation in use. */
	readonly reading?: string;
	/** Names the first illegal jump, as it was written, and says why. */
	readonly problem?: string;
	readonly hint?: Hint;
};

export type Circumstances = {
	readonly chosen?: Notation;
	/** Whether the input has no other solution. */
	readonly isAlone: boolean;
	/** The namings in which earlier solutions were read. */
	readonly usual: ReadonlySet<Naming>;
};

/** No more jumps than this are taken at their word, since they are no evidence for any naming. */
const mostTyped = 4;

function refusal(jump: WrittenJump, cause: string, diagnosis?: Diagnosis, slot = ''): InputError {
	const at = Math.max(jump.record.slots.indexOf(slot, jump.first), jump.first);
	return new InputError(cause, placeOf(jump.record, at), diagnosis);
}

function readingOf(
	{naming, isTurned}: Replay,
	{given, isOverLast}: WrittenJump,
): string | undefined {
	if (given?.problem) return 'jumps were read from the differences between boards';
	const order = isOverLast && 'in the order from, into, over';
	const how = [naming.description, isTurned ? 'with the hole that is landed in first' : order];
	return how.some(Boolean) ? `holes were read ${how.filter(Boolean).join(', ')}` : undefined;
}

/** People number holes from 0 or from 1, and seldom say which. */
function numberingHint({best: {naming, legal}, written: {length}}: Passage): Hint | undefined {
	const {suggests: notation} = naming;
	if (!notation || legal.length < Math.min(length, 2)) return undefined;
	const jumps = legal.length === length ? 'the jumps' : `the first ${legal.length} jumps`;
	return {message: `${jumps} are legal with holes numbered from ${notation.at(-1)}`, notation};
}

/** A fault among the first jumps leaves little to tell a naming from its mirror image. */
function mirrorHint({best: {rival}, written}: Passage): Hint | undefined {
	const {description, notation} = rival?.naming ?? {};
	if (!rival || rival.isTurned || !description || written.length <= mostTyped) return undefined;
	const {length} = rival.legal;
	const jumps = length === 1 ? 'jump is' : `${length} jumps are`;
	return {message: `the first ${jumps} legal if holes are read ${description}`, notation};
}

/** Throws unless the jump at this place, from 1, is illegal however the holes were meant. */
function refuseUnlessSure(passage: Passage, at: number, circumstances: Circumstances): void {
	const [{written, replay, best}, {chosen, isAlone, usual}] = [passage, circumstances];
	const [{naming}, illegal, hint] = [replay, written[at - 1], numberingHint(passage)];
	const settling = best.naming.suggests ?? naming.notation;
	const diagnosis: Diagnosis | undefined =
		settling && settling !== chosen ? {code: 'unclear-notation', choices: [settling]} : undefined;

	// Alone in its input, a solution with a hole that our notation lacks is bad input rather than illegal.
	const isOurs = !naming.description || naming.notation === 'index0';
	for (const jump of isAlone && isOurs ? written : [illegal]) {
		const name = unknownIn(naming, namedIn(replay, jump));
		if (!name || !((isAlone && isOurs) || name.includes(',') !== (naming.size === 2))) continue;
		const cause = [noSuchHole(naming, name), hint?.message].filter(Boolean).join('; ');
		throw refusal(jump, cause, hint && diagnosis, name);
	}
	if (illegal.flaw) throw refusal(illegal, `${illegal.flaw}; ${howToWrite}`);
	const isStray = at === 1 && !isOurs && unknownIn(naming, illegal.named);
	const isTyped = written.length <= mostTyped && !isStray;
	if (illegal.given || isTyped || (chosen && !naming.description)) return;

	// The ends of a jump show the naming, whatever is said to lie between them.
	const isFit = ({named}: WrittenJump): boolean =>
		!named || fits(naming, named.into ? {...named, over: undefined} : named);
	const fitting = written.filter(isFit).length;
	// A few jumps, of which none is legal, fit one naming of many by chance.
	const isChance =
		naming.description && at === 1 && written.length < 8 && !written.slice(1).every(isFit);
	const isBorneOut = usual.has(naming) || fitting + at - 1 >= leastShare * written.length;
	const hasRival = hint && (fitting < written.length || best.legal.length === written.length);
	if (isBorneOut && !isChance && !hasRival) return;
	const why = hint?.message ?? `only ${fitting} of these ${written.length} are jumps of this board`;
	throw refusal(written[0], `cannot tell how the holes are named: ${why}`, diagnosis);
}

export function judged(
	puzzle: Puzzle,
	passage: Passage,
	circumstances: Circumstances,
): SolutionCheck {
	const {written, replay} = passage;
	const {naming} = replay;
	const named = written.map(each => namedIn(replay, each));
	const jumps = named.map(each => (each && jumpOf(naming, each)) ?? {from: 0, over: 0, into: 0});
	const verdict = verify(puzzle, jumps);
	const doubtful = written
		.slice(0, verdict.jumps.length + 1)
		.find(each => each.doubt! < doubts.linked && !replay.legal.includes(each));
	if (doubtful) {
		const question = `whether ${quoted(doubtful.record.text.trim())} is a jump`;
		throw refusal(doubtful, `cannot tell ${question}; ${howToWrite}, and remarks after a #`);
	}
	const check = {verdict, line: written[0].line, reading: readingOf(replay, written[0])};
	if (verdict.status !== 'illegal') return check;

	const {at, fault} = verdict;
	const illegal = written[at - 1];
	refuseUnlessSure(passage, at, circumstances);
	const notation = circumstances.chosen ?? 'index0';
	const names = naming.description ? naming.names : holeNames(puzzle.board, notation);
	const unknown = unknownIn(naming, named[at - 1]);
	const reason =
		(fault === 'not-a-line' && illegal.given?.problem) ||
		(unknown
			? noSuchHole(naming, unknown)
			: whyIllegal(names, jumps[at - 1], named[at - 1]!, fault));
	// A recursion that prints as it returns gives the last jump first.
	const isBackwards = jumps.length > 2 && verify(puzzle, jumps.toReversed()).status !== 'illegal';
	const backwards = isBackwards ? {message: 'the jumps are legal in reverse order'} : undefined;
	return {
		...check,
		problem: `jump ${at} (${excerpt(illegal.given?.written ?? wordsOfJump(illegal), 40)}): ${reason}`,
		hint: numberingHint(passage) ?? backwards ?? mirrorHint(passage),
	};
}
