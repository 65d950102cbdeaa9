// The reasons not to trust the verdict of one reading. Each is a reason to refuse.
import type {Jump} from '../../rules/board.js';
import {isFinished} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {lineKey} from '../../rules/solution.js';
import type {Line} from '../input/lines.js';
import {quoted} from '../printable.js';
import {isLegalGame, leastLegal, surelyLegal, type Game} from './games.js';
import {noSuchHole} from './in-words.js';
import {holesIn, mendingLine} from './mends.js';
import {namingsFor} from './namings.js';
import {leastShare} from './propose.js';
import type {Replay} from './replay.js';
import type {Task} from './task.js';

export type Doubt = {
	readonly words: string;
	/** Where it arises, unless at the fault. */
	readonly line?: Line;
	/** No format would settle it. */
	readonly isLasting?: boolean;
};

type Reason = (replay: Replay, task: Task) => Doubt | undefined;

/** So few typed jumps are no evidence for any naming, and are read in the usual one. */
export const isTakenAtItsWord = ({isAllTyped, deciding}: Replay): boolean =>
	isAllTyped && deciding.written.length < surelyLegal;

export const isOpeningOf = (part: readonly Jump[], whole: readonly Jump[]): boolean =>
	lineKey(whole.slice(0, part.length)) === lineKey(part);

/** Whether some start makes the jumps legal. It must be empty just where a peg first lands. */
function isGameFromSomeStart(puzzle: Puzzle, {written}: Game): boolean {
	const jumps = written.flatMap(({jump}) => jump ?? []);
	const firstAt = (hole: number): Jump => jumps.find(jump => Object.values(jump).includes(hole))!;
	const empty = jumps.map(({into}) => into).filter(hole => firstAt(hole).into === hole);
	return jumps.length === written.length && isLegalGame(withEmptyHoles(puzzle, empty), jumps);
}

const strangeHole: Reason = ({deciding, reading: {naming}}) => {
	const jump = deciding.written.find(({named}) => naming.strangerIn(named));
	return (
		jump && {
			words: noSuchHole(naming, naming.strangerIn(jump.named)!),
			line: jump.line,
			isLasting: true,
		}
	);
};

const otherStart: Reason = (
	{deciding, solutions, fromElsewhere, reading, isAllTyped},
	{puzzle},
) => {
	const legal = deciding.verdict.jumps.length;
	const isAlone = solutions.length + fromElsewhere === 1;
	if (isAlone || deciding.verdict.status !== 'illegal' || legal >= leastLegal) return undefined;
	const isSurelyJumps = reading.by === 'given' || isAllTyped || legal > 0;
	if (isSurelyJumps && !isGameFromSomeStart(puzzle, deciding)) return undefined;
	return {
		words: 'this game is not legal from the start of the puzzle, and may belong to another',
		isLasting: true,
	};
};

/** A game that stops short may be an example, the path so far, or one with a jump left out. */
const beginningOfNext: Reason = ({
	deciding: {verdict, isTitled, runsOn},
	solutions,
	isAllTyped,
}) => {
	const next = solutions[solutions.findIndex(each => each.verdict === verdict) + 1];
	if (!next || verdict.status === 'illegal') return undefined;
	const isMeant = isTitled || (isAllTyped && verdict.jumps.length > 1);
	if (!runsOn && (isMeant || !isOpeningOf(verdict.jumps, next.verdict.jumps))) return undefined;
	return {words: 'cannot tell whether this is a solution, or the beginning of the next'};
};

const otherNaming: Reason = (replay, {chosen}) => {
	const {reading, deciding} = replay;
	const {length} = deciding.written;
	const fitting = deciding.written.filter(({jump}) => jump).length;
	if (isTakenAtItsWord(replay) || (replay.isAllTyped && reading.naming.notation === chosen))
		return undefined;
	if (fitting >= length - 1 || deciding.verdict.jumps.length >= surelyLegal) return undefined;
	const words = `cannot tell how the holes are named: only ${fitting} of these ${length} are jumps of this board`;
	return {words, isLasting: reading.by === 'typed'};
};

/** A jump or two may be legal by chance: in a remark, in a mirror, or with the ends exchanged. */
const mereChance: Reason = ({deciding: {written, verdict}, reading, hints, unread}) => {
	const {naming, format = '', by} = reading;
	const legal = verdict.jumps.length;
	const isBackwards = hints.some(({settings}) => !settings);
	const hasNoMirror =
		/^(?:index|letters|hex)/.test(naming.notation) && !/\{into\}.*\{from\}/.test(format);
	const isAlone = unread !== 'numbers' && (by === 'typed' || verdict.status !== 'illegal');
	const needed = isAlone || (hasNoMirror && written.length > 6) ? 1 : leastLegal;
	if (legal >= needed || isBackwards) return undefined;
	return {words: 'too few jumps are legal to show that they were read rightly'};
};

const misreadLine: Reason = ({deciding, reading}, {puzzle}) => {
	const {written, verdict} = deciding;
	if (written.length > puzzle.start.length + 1)
		return {words: 'these are more jumps than a game can have'};
	const isAfterEnd = verdict.status === 'illegal' && isFinished(puzzle.board, verdict.finish);
	const line = isAfterEnd
		? written[verdict.jumps.length].line
		: mendingLine(reading.naming, deciding);
	return line && {words: `cannot tell whether ${quoted(line.text.trim())} is a jump`, line};
};

/** A program may draw the board only now and then, or leave out the last one. */
const missingPicture: Reason = ({deciding: {written, unread, verdict, hasJumpLeft}}) => {
	const legal = verdict.jumps.length;
	const isSure =
		verdict.status === 'illegal'
			? written[legal].taken === 1 && legal > 1
			: !hasJumpLeft || unread.at(-1)!.every(({text}) => text === '');
	return isSure ? undefined : {words: 'the boards do not make a whole game, one jump at a time'};
};

/** Pictures do not vouch for jumps that are told beside them: short lines that name the peg. */
const unreadCaptions: Reason = ({deciding: {written, unread}}, {inUse}) => {
	for (const naming of namingsFor(inUse)) {
		const captions = written.flatMap(({jump}, at) => {
			const isCaption = ({text}: Line): boolean => {
				const holes = holesIn(text, naming, naming.form === 'pair' ? 2 : 1);
				return holes.length < 8 && holes.includes(jump?.from ?? -1);
			};
			return [...unread[at].slice(-5), ...unread[at + 1].slice(0, 5)].find(isCaption) ?? [];
		});
		if (captions.length <= Math.max(leastLegal, leastShare * written.length)) continue;
		const words =
			'the boards come with jumps that cannot be read; give their format, or the boards alone';
		return {words, line: captions[1], isLasting: true};
	}
	return undefined;
};

const stated = [strangeHole, otherStart];
const typed = [...stated, beginningOfNext, otherNaming];
const guessed = [...typed, mereChance, misreadLine];

/** The less the user has said, the more there is to doubt. A legal game to the goal is no chance. */
function reasonsFor({reading: {by}, deciding, isAllTyped}: Replay): Reason[] {
	const isSolved = deciding.verdict.status === 'solved';
	if (by === 'pictures')
		return [unreadCaptions, ...(isSolved ? [] : [otherStart, beginningOfNext, missingPicture])];
	if (by === 'own' || isSolved) return [];
	if (by === 'given') return stated;
	return isAllTyped ? typed : guessed;
}

/** Nothing, if the verdict of this reading is sure. */
export function doubtAbout(task: Task, replay: Replay): Doubt | undefined {
	for (const reason of reasonsFor(replay)) {
		const doubt = reason(replay, task);
		if (doubt) return doubt;
	}
	return undefined;
}
