// Judge: of all the readings of a text, take the one that the game bears out best. Its verdict
// stands only if it leaves no doubt, and no other reading has a claim to another.
import type {Jump} from '../../rules/board.js';
import {legalJumps} from '../../rules/position.js';
import {InputError} from '../input-error.js';
import {commonNotations, type Notation} from '../notation.js';
import {listed, plural} from '../phrases.js';
import {doubtAbout, isOpeningOf, isTakenAtItsWord, type Doubt} from './doubts.js';
import type {Written} from './format.js';
import {isLegalGame, leastLegal, surelyLegal} from './games.js';
import type {Replay} from './replay.js';
import {namingSettings, Unsure, type Task} from './task.js';

const statusOf = ({deciding}: Replay): string => deciding.verdict.status;

const outcomeOf = ({deciding: {verdict}}: Replay): string =>
	verdict.status === 'illegal' ? `illegal at jump ${verdict.at}` : verdict.status;

const legalRunsOf = ({solutions}: Replay): number[] =>
	solutions.map(({verdict}) => verdict.jumps.length);

/** Its longest run of legal jumps. A long game that a hint makes legal is no chance either. */
function reachOf(replay: Replay): number {
	const {length} = replay.deciding.written;
	const isExplained = length > leastLegal && replay.hints.some(({settings}) => !settings?.notation);
	return Math.max(...legalRunsOf(replay), isExplained ? length : 0);
}

const totalOf = (replay: Replay): number => legalRunsOf(replay).reduce((a, b) => a + b);

/** Pictures count for less than any game that is written out, however soon it goes wrong. */
const isInWords = (replay: Replay): boolean =>
	replay.reading.by !== 'pictures' &&
	(reachOf(replay) >= leastLegal ||
		replay.deciding.written.filter(({jump}) => jump).length > 2 * leastLegal);

const betterFirst = (a: Replay, b: Replay): number =>
	reachOf(b) - reachOf(a) ||
	Number(statusOf(a) === 'illegal') - Number(statusOf(b) === 'illegal') ||
	totalOf(b) - totalOf(a);

/** Whether the best may owe its verdict to a jump that it skips, or reads backwards. */
function showsSkippedJump(
	other: Replay,
	best: Replay,
	isOnItsLines: (jump: Written) => boolean,
): boolean {
	const {written, verdict} = other.deciding;
	const legal = verdict.jumps.length;
	const surplus =
		other.opening.filter(each => each.jump && isOnItsLines(each)).length - best.opening.length;
	const isTypedOtherwise =
		surplus === 0 && other.reading.by === 'typed' && isOnItsLines(written[legal]);
	const goesOn = statusOf(best) === 'incomplete' && legal === reachOf(best);
	const startsEarlier =
		statusOf(best) !== 'solved' &&
		written[0].jump !== undefined &&
		written[1]?.line === best.opening[0].line &&
		written[0].line !== written[1].line;
	return surplus > 0 || isTypedOtherwise || goesOn || startsEarlier;
}

const isTypedIn = (usual: readonly Notation[], {isAllTyped, reading}: Replay): boolean =>
	isAllTyped && usual.includes(reading.naming.notation);

const failsEarly = (replay: Replay): boolean =>
	statusOf(replay) === 'illegal' && reachOf(replay) < surelyLegal;

/** A few legal jumps may be a list of options, while the game itself goes wrong at once. */
function startsElsewhere(other: Replay, best: Replay): boolean {
	const jumps = other.opening.filter(({jump}) => jump);
	return failsEarly(best) && jumps.length > 1 && other.opening[0].line !== best.opening[0].line;
}

/** It finds as many jumps as the best, and the board has them all. */
const fitsAsWell = ({opening}: Replay, best: Replay): boolean =>
	opening.length === best.opening.length && opening.every(({jump}) => jump);

/** Whether the game would be legal, but for a first jump that is wrong or left out. */
function lacksOnlyFirstJump({puzzle}: Task, {opening}: Replay): boolean {
	const jumps = opening.map(({jump}) => jump);
	const mends = (first: Jump): boolean =>
		isLegalGame(puzzle, [first, ...jumps]) || isLegalGame(puzzle, jumps.with(0, first));
	return jumps.length > 1 && legalJumps(puzzle.board, puzzle.start).some(mends);
}

/** Whether a reading that does no better than the best still has a claim to another verdict. */
function isRival(task: Task, other: Replay, best: Replay): boolean {
	if (outcomeOf(other) === outcomeOf(best)) return false;
	const {written, verdict} = other.deciding;
	const legal = verdict.jumps.length;
	const lines = new Set(best.opening.map(({line}) => line.number));
	const isOnItsLines = ({line}: Written): boolean => lines.has(line.number);
	const readsSameLines = written.slice(0, legal + 1).every(isOnItsLines);
	const isSure = (): boolean => !doubtAbout(task, other);

	// The best may have missed one of several solutions: behind a prompt, or in other words.
	const isGameLong = written.length >= leastLegal && written.length <= task.puzzle.start.length;
	const hasSolution = other.solutions.some(each => each.verdict.status === 'solved');
	if (!readsSameLines && isGameLong && hasSolution) return true;
	if (verdict.status !== 'illegal') {
		const isPart = best.solutions.some(each => isOpeningOf(verdict.jumps, each.verdict.jumps));
		const isTelling = legal >= Math.min(leastLegal, reachOf(best));
		return isTelling && !isPart && (readsSameLines || isSure());
	}
	const mayBeChance = statusOf(best) !== 'solved' && !isTypedIn(commonNotations, best);
	if (mayBeChance && fitsAsWell(other, best) && lacksOnlyFirstJump(task, other)) return true;
	const findsOtherJumps =
		other.reading.naming === best.reading.naming &&
		(showsSkippedJump(other, best, isOnItsLines) ||
			startsElsewhere(other, best) ||
			(other.isAllTyped && isSure()));
	return findsOtherJumps || (!readsSameLines && legal >= leastLegal && isSure());
}

/** A format that finds the same jumps in the same lines as this reading. */
export function formatOf(replay: Replay, replays: readonly Replay[]): string | undefined {
	const findingsOf = ({reading, opening}: Replay): string =>
		[
			reading.naming.notation,
			...opening.map(({line, jump}) => [line.number, jump?.from, jump?.into]),
		].join();
	const proposed = replays.filter(({reading}) => reading.by === 'proposed');
	return proposed.find(each => findingsOf(each) === findingsOf(replay))?.reading.format;
}

/** The line of the fault, or else the first. */
const lineOf = ({deciding: {written, verdict}}: Replay): number =>
	(written[verdict.jumps.length] ?? written[0]).line.number;

/** Says what the nearest reading found, and what would settle it. */
export function refusal(task: Task, nearest: Replay, doubt: Doubt, format?: string): InputError {
	const {reading, deciding, hints} = nearest;
	const {written, verdict} = deciding;
	const ways = hints.map(({words}) => words);
	const legal = verdict.status === 'illegal' ? `${verdict.jumps.length} legal` : 'all legal';
	const found = `${plural(written.length, 'jump')}, ${ways.length > 0 ? `legal ${listed(ways, 'or')}` : legal}`;

	const hinted = hints.find(({settings}) => settings)?.settings;
	const settling = doubt.isLasting ? {} : {format, ...namingSettings(task, reading.naming)};
	const words = `${doubt.words}. The nearest reading has ${found}`;
	return new Unsure(words, doubt.line?.number ?? lineOf(nearest), hinted ?? settling);
}

function refusalOfBoth(task: Task, both: [Replay, Replay], replays: readonly Replay[]): InputError {
	const words = `the jumps can be read in two ways, as ${both.map(outcomeOf).join(' and as ')}`;
	const [one, other] = both.map(({reading}) => reading.naming);
	if (one !== other && one.form === other.form) {
		const choices = [one.notation, other.notation];
		return new InputError(words, {line: lineOf(both[1])}, {code: 'unclear-notation', choices});
	}
	// A format is advice only if its verdict would be sure.
	const nearest =
		both.findLast(each => formatOf(each, replays) && !doubtAbout(task, each)) ?? both[1];
	return refusal(task, nearest, doubtAbout(task, nearest) ?? {words}, formatOf(nearest, replays));
}

/** `(2,0) (0,0)` is one jump if that is legal. So is `13-33`, on a board with no hole 33. */
function isInPairs(replay: Replay, own: Replay): boolean {
	const {named} = replay.opening[0];
	const isPair = named.from.includes(',') || own.reading.naming.strangerIn(named) !== undefined;
	const {form} = replay.reading.naming;
	return replay.isAllTyped && statusOf(replay) !== 'illegal' && form === 'pair' && isPair;
}

/** The reading to go by, of some that are given the commoner first. Throws if there are two. */
export function bestOf(task: Task, replays: readonly Replay[]): Replay {
	const {notation} = task.inUse;
	// Numbers from 1 change what `--empty 4` means, so they are suggested and never assumed.
	const isFromOne = ({reading: {naming, by}}: Replay): boolean =>
		naming.notation === 'index1' && notation !== 'index1' && by !== 'own';
	const [fromOne] = replays.filter(isFromOne).sort(betterFirst);
	const others = replays.filter(each => !isFromOne(each));
	const hasWords = replays.some(isInWords);
	const ranked = others
		.filter(({reading}) => !hasWords || reading.by !== 'pictures')
		.sort(betterFirst);
	const top = ranked.filter(each => betterFirst(each, ranked[0]) === 0);

	// Jumps that are typed in the user's own names yield only to a reading with a game behind it.
	const own = others.find(each => isTypedIn([notation, 'grid'], each));
	const isOwnBest =
		own && (top.includes(own) || (reachOf(top[0]) < leastLegal && !isInPairs(top[0], own)));
	const best = isOwnBest ? own : (top.find(each => !doubtAbout(task, each)) ?? top[0]);
	if (fromOne && (!best || (betterFirst(fromOne, best) < 0 && !isTakenAtItsWord(best))))
		throw refusal(task, fromOne, {words: 'the holes seem to be numbered from 1'});
	if (isOwnBest && statusOf(best) !== 'incomplete') return best;

	// A fault in the first jumps leaves too little to prefer a naming to a commoner one.
	const commonest = others
		.filter(each => each.isAllTyped || each.reading.naming.form === best.reading.naming.form)
		.find(each => each === best || fitsAsWell(each, best))!;
	const rival =
		failsEarly(best) && commonest.reading.naming !== best.reading.naming
			? commonest
			: others.find(each => isRival(task, each, best));
	if (rival) throw refusalOfBoth(task, [best, rival], replays);
	return best;
}
