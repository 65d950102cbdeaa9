// The reasons not to blame a program. A fault that one reading finds may be the reading's own.
import type {Hole, Jump} from '../../rules/board.js';
import {legalJumps, makeJump, positionsAlong, type Position} from '../../rules/position.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {lineKey, verify} from '../../rules/solution.js';
import type {Line} from '../input/lines.js';
import {quoted} from '../printable.js';
import {comment, type Written} from './format.js';
import type {Game} from './games.js';
import {noSuchHole} from './in-words.js';
import {namingsFor, tokens, type Naming} from './namings.js';
import {leastShare} from './propose.js';
import type {Replay} from './replay.js';
import type {Task} from './task.js';

export type Doubt = {
	readonly line: Line;
	readonly words: string;
	/** It would be there even if the user had given the format. */
	readonly isLasting?: boolean;
};

/** No more typed jumps than this are taken at their word, since they are no evidence for any naming. */
const mostTyped = 4;

/** Whether the text is nothing but typed jumps. */
export const isAllTyped = ({reading, unread}: Replay): boolean =>
	reading.by === 'typed' && unread === 'nothing';

export const isTakenAtItsWord = (replay: Replay): boolean =>
	isAllTyped(replay) && replay.deciding.written.length <= mostTyped;

export const isOpeningOf = (part: readonly Jump[], whole: readonly Jump[]): boolean =>
	lineKey(whole.slice(0, part.length)) === lineKey(part);

/** Whether some start makes the jumps legal. It must be empty just where a peg first lands. */
export function isGameFromSomeStart(puzzle: Puzzle, {written}: Game): boolean {
	const jumps = written.flatMap(({jump}) => jump ?? []);
	const firstAt = (hole: number): Jump => jumps.find(jump => Object.values(jump).includes(hole))!;
	const empty = jumps.map(({into}) => into).filter(hole => firstAt(hole).into === hole);
	return (
		jumps.length === written.length &&
		verify(withEmptyHoles(puzzle, empty), jumps).status !== 'illegal'
	);
}

/** The hole, if any, that is named at each place in a text. */
function holesIn(text: string, naming: Naming, size: number): Array<Hole | undefined> {
	const found = text.split(comment)[0].match(new RegExp(tokens[naming.form], 'gu')) ?? [];
	return found.map((_, at) => naming.holeNamed(found.slice(at, at + size).join()));
}

/** A short line beside a picture that names the peg that jumps, if most pictures have one. */
function captionIn({written, unread}: Game, namings: readonly Naming[]): Line | undefined {
	for (const naming of namings) {
		const captions = written.flatMap(({jump}, at) => {
			const isCaption = ({text}: Line): boolean => {
				const holes = holesIn(text, naming, naming.form === 'pair' ? 2 : 1);
				return jump !== undefined && holes.length < 8 && holes.includes(jump.from);
			};
			return [...unread[at].slice(-5), ...unread[at + 1].slice(0, 5)].find(isCaption) ?? [];
		});
		if (captions.length > Math.max(3, leastShare * written.length)) return captions[0];
	}
	return undefined;
}

/** Every jump that some text may tell of: two holes close together, or one where directions are used. */
function jumpsHintedAt(text: string, naming: Naming, {named}: Written): Jump[] {
	const size = named.from.includes(',') ? 2 : 1;
	const holes = holesIn(text, naming, size);
	return naming.board.jumps.filter(({from, into}) =>
		holes.some((hole, at) => {
			const near = [-2, -1, 1, 2].map(step => holes[at + step * size]);
			return hole === from && (named.direction !== undefined || near.includes(into));
		}),
	);
}

/** What a line is made of beside its numbers and its jumps. Lines from one `print` have one look. */
function looksOf(written: readonly Written[]): string[] {
	return written.map(({line, at}) => {
		if (at < 0) return '';
		const jumps = written.filter(each => each.line === line);
		const rest = jumps.reduce((text, jump) => text.replace(jump.text, ''), line.text);
		return [...new Set(rest.replaceAll(/[\d\s,.()[\]{}]/g, ''))].sort().join('');
	});
}

/** The jumps that look unlike most of those that are legal. */
function oddJumps({written, verdict}: Game): Set<Written> {
	const looks = looksOf(written);
	const count = (look: string): number => looks.filter(each => each === look).length;
	const [usual] = looks.slice(0, verdict.jumps.length).sort((a, b) => count(b) - count(a));
	return new Set(written.filter((_, at) => usual !== undefined && looks[at] !== usual));
}

/** The text that was passed over before a jump, or after the last. */
function unreadBefore({written, unread}: Game, at: number): Line[] {
	const last: Written | undefined = written[at - 1];
	const next: Written | undefined = written[at];
	const lines = at === 0 ? unread[0].slice(-3) : [...unread[at]];
	if (last && last.at >= 0) {
		// It may be a chain, in which the same peg goes on.
		const end = next?.line === last.line ? next.at : undefined;
		const rest = last.line.text.slice(last.at + last.text.length, end);
		lines.unshift({...last.line, text: `${last.named.into ?? ''} ${rest}`});
	}
	if (next && next.at > 0 && next.line !== last?.line)
		lines.push({...next.line, text: next.line.text.slice(0, next.at)});
	return lines;
}

/**
 * A line that could mend the game: as a jump that was missed, as an undo, or as a remark that was
 * taken for a jump. All these stories are followed at once, each as the position that it leads to.
 */
function mendingLine(puzzle: Puzzle, naming: Naming, game: Game): number | undefined {
	const {written, unread, verdict} = game;
	const legal = verdict.jumps.length;
	const odd = oddJumps(game);
	if (odd.has(written[legal])) return written[legal].line.number;
	const positions = positionsAlong(puzzle.start, verdict.jumps);
	const fewestLines = Math.min(...unread.slice(1, -1).map(lines => lines.length));

	type Story = {position: Position; line?: number};
	let stories = new Map<string, Story>();
	function tell(position: Position, line?: number): void {
		if (!stories.has(position.join())) stories.set(position.join(), {position, line});
	}
	function play(earlier: readonly Story[], jump: Jump | undefined, line?: number): void {
		for (const story of earlier)
			if (legalJumps({...puzzle.board, jumps: jump ? [jump] : []}, story.position).length > 0)
				tell(makeJump(story.position, jump!), story.line ?? line);
	}

	tell(puzzle.start);
	// A story must outlast the fault by two jumps.
	for (let at = 0; at <= written.length && at < legal + 3; at++) {
		for (const {text, number} of unreadBefore(game, at)) {
			for (const jump of jumpsHintedAt(text, naming, written[0]))
				play([...stories.values()], jump, number);
			if (stories.size > 1000) return number;
		}
		if (at === written.length) break;
		if (at > 0 && unread[at].length > fewestLines)
			for (const position of positions.slice(0, at)) tell(position, unread[at][0].number);
		const earlier = [...stories.values()];
		stories = new Map();
		play(earlier, written[at].jump);
		if (odd.has(written[at]))
			for (const story of earlier) tell(story.position, story.line ?? written[at].line.number);
	}
	const isBetter = ({position}: Story): boolean =>
		verdict.status === 'illegal' || position.length < verdict.finish.length;
	return [...stories.values()].find(isBetter)?.line;
}

/** A line that starts as the jump before it does, but is no jump: `5 ->`. */
function halfJump({written, unread, verdict}: Game): Line | undefined {
	const wordingOf = (text: string): string => text.replaceAll(/\d+/g, '0').replaceAll(/\s/g, '');
	return written.slice(0, verdict.jumps.length).flatMap(({line, text}, at) => {
		const upToEnd = line.text.slice(0, line.text.indexOf(text) + text.length);
		const stem = wordingOf(upToEnd).replace(/0\D*$/, '');
		return /0[^0]/.test(stem)
			? unread[at + 1].filter(each => wordingOf(each.text).startsWith(stem))
			: [];
	})[0];
}

/** Whether so much of the game is legal, or at least on the board, that the reading is no chance. */
function isBorneOut(replay: Replay): boolean {
	const {written, verdict} = replay.deciding;
	const legal = verdict.jumps.length;
	if (isAllTyped(replay) || replay.hints.some(hint => !hint.settings)) return true;
	// A jump or two may be legal by chance under a mirrored naming, or with the ends exchanged.
	const {naming, format = ''} = replay.reading;
	const isUsual =
		/^(?:index|letters|hex)/.test(naming.notation) && !/\{into\}.*\{from\}/.test(format);
	if (legal > 2 || (legal > 0 && written.length > 6 && isUsual)) return true;
	// In a text with no other numbers, a short game needs less.
	const isPlain = replay.reading.by === 'typed' || verdict.status !== 'illegal';
	return legal > 0 && isPlain && replay.unread !== 'numbers';
}

const isAJump = (line: Line): Doubt => ({
	line,
	words: `cannot tell whether ${quoted(line.text.trim())} is a jump`,
});

/** Why the deciding game may not be as faulty as it looks. Nothing, if its verdict is sure. */
export function doubtAbout({puzzle, chosen, inUse}: Task, replay: Replay): Doubt | undefined {
	const {reading, deciding, solutions, fromElsewhere} = replay;
	const {written, unread, verdict, isTitled} = deciding;
	const {by, naming} = reading;
	const caption = by === 'pictures' && captionIn(deciding, namingsFor(inUse));
	if (caption)
		return {
			line: caption,
			words: `the boards come with jumps that cannot be read, such as ${quoted(caption.text.trim())}; give their format, or the boards alone`,
			isLasting: true,
		};
	if (verdict.status === 'solved' || by === 'own') return undefined;
	const legal = verdict.jumps.length;
	const {line, taken} = written[legal] ?? written[0];

	for (const each of written) {
		const stranger = naming.strangerIn(each.named);
		if (stranger) return {line: each.line, words: noSuchHole(naming, stranger), isLasting: true};
	}
	const isStated = by === 'given' || isAllTyped(replay);
	if (
		legal === 0 &&
		solutions.length + fromElsewhere > 1 &&
		(!isStated || isGameFromSomeStart(puzzle, deciding))
	)
		return {
			line,
			words: `${quoted(written[0].text)} cannot start a game of this puzzle, and may belong to another`,
			isLasting: true,
		};
	if (by === 'given') return undefined;

	const next = solutions[solutions.findIndex(each => each.verdict === verdict) + 1];
	if (
		next &&
		!isTitled &&
		verdict.status === 'incomplete' &&
		(!isStated || legal === 1) &&
		isOpeningOf(verdict.jumps, next.verdict.jumps)
	)
		return {line, words: 'cannot tell whether this is a solution, or the beginning of the next'};
	if (isTakenAtItsWord(replay) || (isStated && naming.notation === chosen)) return undefined;

	if (by === 'pictures') {
		const isCutShort =
			verdict.status === 'incomplete' &&
			deciding.hasJumpLeft &&
			unread.at(-1)!.some(each => each.text);
		const isSure = verdict.status === 'illegal' ? taken === 1 && legal > 1 : !isCutShort;
		return isSure
			? undefined
			: {line, words: 'the boards do not make a whole game, one jump at a time'};
	}
	const fitting = written.filter(({jump}) => jump).length;
	if (fitting < written.length - 1 && legal < 5)
		return {
			line,
			words: `cannot tell how the holes are named: only ${fitting} of these ${written.length} are jumps of this board`,
			isLasting: by === 'typed',
		};
	if (!isBorneOut(replay))
		return {line, words: 'too few jumps are legal to show that they were read rightly'};
	if (isStated) return undefined;
	if (written.length > puzzle.start.length + 1)
		return {line, words: 'these are more jumps than a game can have'};
	if (verdict.status === 'illegal' && legalJumps(puzzle.board, verdict.finish).length === 0)
		return isAJump(line);

	const mending = halfJump(deciding)?.number ?? mendingLine(puzzle, naming, deciding);
	const doubtful = [...unread.flat(), ...written.map(each => each.line)].find(
		({number}) => number === mending,
	);
	return doubtful && isAJump(doubtful);
}
