// Replays the jumps of one reading, and cuts them into games.
import {holesOf, type Jump} from '../../rules/board.js';
import {meetsGoal, pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import {verify, type Verdict} from '../../rules/solution.js';
import {InputError} from '../input-error.js';
import type {Line} from '../input/lines.js';
import {Lookahead} from '../input/lookahead.js';
import type {Written} from './format.js';
import type {Naming} from './namings.js';

export type Game = {
	readonly written: readonly Written[];
	/** The lines with no jump: those before each jump, and then those after the last. */
	readonly unread: ReadonlyArray<readonly Line[]>;
	readonly isTitled: boolean;
	/** Nothing but their jumps tells it from the next game. */
	readonly runsOn: boolean;
	readonly verdict: Verdict;
	/** It could go on, by the rules. */
	readonly hasJumpLeft: boolean;
	/** It is as good as a solution, but from another empty hole. */
	readonly isFromElsewhere: boolean;
};

/** A jump, with what parts it from the one before. */
type Entry = {
	readonly written: Written;
	readonly unread: readonly Line[];
	readonly linesDown: number;
	readonly isTitled: boolean;
};

export const mostJunk = {lines: 50_000, characters: 2 ** 19, jumps: 2000, games: 700};

export const endlessJunk = (line: number): InputError =>
	new InputError(
		'the input goes on and on with no game that gets halfway; give the solutions with less round them',
		{line},
	);

export const title = /^\W*solution\s*#?(\d+)/i;

const none: readonly Line[] = [];

/** `after` gets the lines that follow the last jump. */
function* entriesOf(items: Iterable<Line | Written>, after: Line[]): Generator<Entry> {
	let lastLine = 0;
	let lastTitle: string | undefined;
	let isTitled = false;
	let characters = 0;
	for (const item of items) {
		const line = 'named' in item ? item.line : item;
		const count = line.number === lastLine ? undefined : title.exec(line.text)?.[1];
		isTitled ||= count !== undefined && count !== lastTitle;
		lastTitle = count ?? lastTitle;
		if ('named' in item) {
			const unread = after.length > 0 ? after.splice(0) : none;
			const linesDown = line.number - lastLine;
			yield {written: item, unread, linesDown, isTitled: isTitled || item.isFirst === true};
			lastLine = line.number;
			isTitled = false;
			characters = 0;
			continue;
		}
		characters += line.text.length;
		if (after.push(line) > mostJunk.lines || characters > mostJunk.characters)
			throw endlessJunk(line.number);
	}
}

/** A written jump that the board lacks is `undefined`. */
export const isLegalGame = (puzzle: Puzzle, jumps: ReadonlyArray<Jump | undefined>): boolean =>
	jumps.every(jump => jump !== undefined) && verify(puzzle, jumps).status !== 'illegal';

/** A board to play on: millions of jumps may have to be replayed. */
type Pegs = boolean[];

const allows = (pegs: Pegs, jump: Jump | undefined): boolean =>
	jump !== undefined && pegs[jump.from] && pegs[jump.over] && !pegs[jump.into];

/** Makes the jump, if it is legal. */
function make(pegs: Pegs, jump: Jump | undefined): boolean {
	if (!jump || !allows(pegs, jump)) return false;
	pegs[jump.from] = pegs[jump.over] = false;
	pegs[jump.into] = true;
	return true;
}

/** So many legal jumps in a row are no chance: where a game is expected, and anywhere. */
export const leastLegal = 3;
export const surelyLegal = 5;

export function* gamesIn(
	puzzle: Puzzle,
	naming: Naming,
	items: Iterable<Line | Written>,
): Generator<Game> {
	const {board, start} = puzzle;
	const holes = holesOf(board);
	const ourStart = holes.map(hole => start.includes(hole));
	const after: Line[] = [];
	const entries = new Lookahead(entriesOf(items, after));
	const canGoOn = (pegs: Pegs): boolean => board.jumps.some(jump => allows(pegs, jump));

	/** The puzzle's start; or, for a first jump that it forbids, the full board but for one hole. */
	const startFor = (jump?: Jump): Pegs =>
		allows(ourStart, jump) ? [...ourStart] : holes.map(hole => hole !== jump?.into);

	/** How many of the coming jumps are legal on this board, which is used up. */
	function reachOn(pegs: Pegs): number {
		let count = 0;
		while (count < surelyLegal && make(pegs, entries.peek(count)?.written.jump)) count++;
		return count;
	}

	/** Whether the same jumps follow in reverse order. That is the game's dual, and no attempt. */
	const isDualNext = (played: readonly Entry[]): boolean =>
		played.length > 1 &&
		played
			.toReversed()
			.every(({written: {jump}}, at) => jump && jump === entries.peek(at)?.written.jump);

	/** Whether the next jump is further down from the last than the jumps beside it are. */
	function isNextSetOff(played: readonly Entry[]): boolean {
		const usual = played.length > 1 ? played[played.length - 1] : entries.peek(1);
		return entries.peek()!.linesDown > (usual?.linesDown ?? 1);
	}

	/** Whether the next jump starts another game. There are no `pegs` once a jump was illegal. */
	function startsAnother(played: readonly Entry[], pegs: Pegs | undefined): boolean {
		const {written, linesDown, isTitled} = entries.peek()!;
		if (isTitled) return true;
		const isSetOff = isNextSetOff(played);
		if (pegs && !isSetOff && allows(pegs, written.jump)) return false;
		if (isDualNext(played)) return true;
		const isOpening = allows(ourStart, written.jump);
		const afresh = reachOn(startFor(written.jump));
		if (pegs && !canGoOn(pegs)) return linesDown > 0 || isOpening || afresh >= leastLegal;
		if (pegs && afresh <= reachOn([...pegs])) return false;
		if (!isOpening) return isSetOff && afresh >= surelyLegal;
		if (!isSetOff) return afresh >= surelyLegal && played.length >= leastLegal;
		return afresh >= leastLegal || (afresh > 1 && !entries.peek(afresh));
	}

	while (entries.peek()) {
		const first = entries.peek()!;
		const pegs = startFor(first.written.jump);
		const played: Entry[] = [];
		let isLegal = true;
		do {
			const entry = entries.take()!;
			isLegal &&= make(pegs, entry.written.jump);
			if (played.push(entry) > mostJunk.jumps) throw endlessJunk(entry.written.line.number);
		} while (entries.peek() && !startsAnother(played, isLegal ? pegs : undefined));

		const runsOn = entries.peek()?.isTitled === false && !isNextSetOff(played);
		const dual = isDualNext(played) ? played.flatMap(() => entries.take()!.unread) : [];
		const written = played.map(entry => entry.written);
		const jumps = written.map(({jump, named}) => jump ?? naming.attemptNamed(named));
		const finish = holes.filter(hole => pegs[hole]);
		const isOurs = allows(ourStart, first.written.jump);
		const hasJumpLeft = canGoOn(pegs);
		const status = meetsGoal(puzzle, finish) ? 'solved' : 'incomplete';
		yield {
			written,
			unread: [
				...played.map(entry => entry.unread),
				[...dual, ...(entries.peek()?.unread ?? after)],
			],
			isTitled: first.isTitled,
			runsOn,
			verdict: isLegal && isOurs ? {status, start, jumps, finish} : verify(puzzle, jumps),
			hasJumpLeft,
			isFromElsewhere:
				isLegal && !isOurs && !hasJumpLeft && finish.length <= pegsAllowed(puzzle.goal),
		};
	}
}
