// Judge: of all the readings of a text, take the one that the game bears out best. Its verdict
// stands only if it leaves no doubt, and no other reading has a claim to another.
import {InputError} from '../input-error.js';
import {formOf} from '../notation.js';
import {listed, plural} from '../phrases.js';
import {
	doubtAbout,
	isAllTyped,
	isGameFromSomeStart,
	isOpeningOf,
	isTakenAtItsWord,
	type Doubt,
} from './doubts.js';
import type {Written} from './format.js';
import type {Replay} from './replay.js';
import {Unsure, type Task} from './task.js';

const statusOf = ({deciding}: Replay): string => deciding.verdict.status;
const legalIn = ({solutions}: Replay): number[] =>
	solutions.map(({verdict}) => verdict.jumps.length);

/** Its longest run of legal jumps. A long game that a hint makes legal is no chance either. */
function reachOf(replay: Replay): number {
	const {length} = replay.deciding.written;
	const isExplained = length > 3 && replay.hints.some(({settings}) => !settings?.notation);
	return Math.max(...legalIn(replay), isExplained ? length : 0);
}

const totalOf = (replay: Replay): number => legalIn(replay).reduce((a, b) => a + b);

/** Below 0 if `a` is the better. */
const compare = (a: Replay, b: Replay): number =>
	reachOf(b) - reachOf(a) ||
	Number(statusOf(a) === 'illegal') - Number(statusOf(b) === 'illegal') ||
	totalOf(b) - totalOf(a);

/** Equal for readings that find the same jumps in the same places. */
const findingsOf = ({opening}: Replay): string =>
	opening.map(({line, jump}) => [line.number, jump?.from, jump?.into]).join();

/** Whether a reading that does no better than the best still has a claim to another verdict. */
function isRival(task: Task, other: Replay, best: Replay): boolean {
	if (statusOf(other) === statusOf(best)) return false;
	const {written, verdict} = other.deciding;
	const legal = verdict.jumps.length;
	const lines = new Set(best.opening.map(({line}) => line.number));
	const isOnBestLines = ({line}: Written): boolean => lines.has(line.number);
	const isOpening = best.solutions.some(each => isOpeningOf(verdict.jumps, each.verdict.jumps));

	if (other.reading.naming === best.reading.naming && verdict.status === 'illegal') {
		// The best may owe its verdict to a jump that it skips, or to reading a typed one backwards.
		const surplus =
			other.opening.filter(each => each.jump && isOnBestLines(each)).length - best.opening.length;
		const isTyped = other.reading.by === 'typed' && isOnBestLines(written[legal]);
		const goesOn = statusOf(best) === 'incomplete' && isOpening && legal === reachOf(best);
		if (surplus > 0 || (surplus === 0 && isTyped) || goesOn) return true;
		if (isAllTyped(other) && !doubtAbout(task, other)) return true;
	}
	if (Math.max(...legalIn(other)) < Math.min(3, reachOf(best))) return false;
	const isOnSameLines = written.slice(0, legal + 1).every(isOnBestLines);
	if (verdict.status !== 'illegal')
		return !isOpening && (isOnSameLines || !doubtAbout(task, other));
	// The best may be only the last of several solutions, told again in other words.
	const isAmongSolutions =
		other.solutions.some(each => each.verdict.status === 'solved') &&
		written.length <= task.puzzle.start.length &&
		written.length > reachOf(best) / 2 &&
		!isGameFromSomeStart(task.puzzle, other.deciding);
	return !isOnSameLines && (isAmongSolutions || (legal > 2 && !doubtAbout(task, other)));
}

/** A format that finds what this reading finds. */
export function formatOf(replay: Replay, replays: readonly Replay[]): string | undefined {
	const isAlike = (other: Replay): boolean =>
		other.reading.naming === replay.reading.naming && findingsOf(other) === findingsOf(replay);
	return replays.find(each => each.reading.by === 'proposed' && isAlike(each))?.reading.format;
}

/** Says what the nearest reading found, and what would settle it. */
export function refusal({inUse}: Task, nearest: Replay, doubt: Doubt, format?: string): InputError {
	const {reading, deciding, hints} = nearest;
	const {written, verdict} = deciding;
	const hinted = hints.find(hint => hint.settings)?.settings;
	const notation = reading.naming.notation === inUse.notation ? undefined : reading.naming.notation;
	const legal = verdict.status === 'illegal' ? `${verdict.jumps.length} legal` : 'all legal';
	const how =
		hints.length > 0
			? `legal ${listed(
					hints.map(hint => hint.words),
					'or',
				)}`
			: legal;
	const words = `${doubt.words}. The nearest reading has ${plural(written.length, 'jump')}, ${how}`;
	if (notation === 'index1') return new Unsure(words, doubt.line.number, {notation, ...hinted});
	return new Unsure(
		words,
		doubt.line.number,
		hinted ?? (doubt.isLasting ? {} : {format, notation}),
	);
}

const outcomeOf = ({deciding: {verdict}}: Replay): string =>
	verdict.status === 'illegal' ? `illegal at jump ${verdict.at}` : verdict.status;

function refuseBoth(task: Task, best: Replay, rival: Replay, replays: readonly Replay[]): never {
	const {written, verdict} = rival.deciding;
	const {line} = written[verdict.jumps.length] ?? written[0];
	const words = `the jumps can be read in two ways, as ${outcomeOf(best)} and as ${outcomeOf(rival)}`;
	const choices = [best, rival].map(({reading}) => reading.naming.notation);
	const nearest = formatOf(best, replays) ? best : rival;
	if (choices[0] === choices[1] || formOf(choices[0]) !== formOf(choices[1]))
		throw refusal(task, nearest, {line, words}, formatOf(nearest, replays));
	throw new InputError(words, {line: line.number}, {code: 'unclear-notation', choices});
}

/** The reading to go by, of some that are given the commoner first. Throws if there are two. */
export function bestOf(task: Task, replays: readonly Replay[]): Replay {
	const {notation} = task.inUse;
	// Numbers from 1 change what `--empty 4` means, so they are suggested and never assumed.
	const isSuggestion = ({reading: {naming, by}}: Replay): boolean =>
		naming.notation === 'index1' && notation !== 'index1' && by !== 'own';
	const [suggestion] = replays.filter(isSuggestion).sort(compare);
	const ranked = replays.filter(each => !isSuggestion(each)).sort(compare);
	const top = ranked.filter(each => compare(each, ranked[0]) === 0);

	// Jumps that are typed in the user's own names yield only to a reading with a game behind it.
	const allTyped = replays.filter(each => isAllTyped(each) && !isSuggestion(each));
	const typed = allTyped.find(({reading}) => [notation, 'grid'].includes(reading.naming.notation));
	const commonest = allTyped.find(({opening}) => opening.every(({jump}) => jump));
	let best = top.find(each => !doubtAbout(task, each)) ?? top[0];
	if (typed && (top.includes(typed) || reachOf(best) < 3)) best = typed;
	if (suggestion && (!best || (reachOf(suggestion) > reachOf(best) && !isTakenAtItsWord(best)))) {
		const [{line}] = suggestion.deciding.written;
		throw refusal(task, suggestion, {line, words: 'the holes seem to be numbered from 1'});
	}
	if (best === typed && statusOf(best) !== 'incomplete') return best;
	// A fault in the first jumps leaves too little to prefer a naming to a commoner one.
	const isEarly = statusOf(best) === 'illegal' && reachOf(best) < 3 && isAllTyped(best);
	const rival =
		isEarly && commonest !== best ? commonest : ranked.find(each => isRival(task, each, best));
	return rival ? refuseBoth(task, best, rival, replays) : best;
}
