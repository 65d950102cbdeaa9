// What a text amounts to under one reading, before anyone asks whether that reading is right.
import {makeBoard, type Hole} from '../../rules/board.js';
import {withEmptyHoles, type Puzzle} from '../../rules/puzzle.js';
import {lineKey, type Verdict} from '../../rules/solution.js';
import type {Line} from '../input/lines.js';
import {excerpt} from '../printable.js';
import {uncommented, type Written} from './format.js';
import {endlessJunk, gamesIn, isLegalGame, mostJunk, title, type Game} from './games.js';
import {whyIllegal} from './in-words.js';
import {Naming} from './namings.js';
import {otherStartHint, type Hint, type Task} from './task.js';

/** One way to find the jumps in a text. */
export type Reading = {
	/** A format that the user gave or that was proposed, pegwise's own output, typed jumps, or pictures. */
	readonly by: 'given' | 'proposed' | 'own' | 'typed' | 'pictures';
	readonly naming: Naming;
	readonly format?: string;
	readonly read: (lines: Iterable<Line>) => Iterable<Line | Written>;
};

export type SolutionCheck = {
	readonly verdict: Verdict;
	/** The line of the input at which it starts. */
	readonly line: number;
	/** Names the first illegal jump, as it was written, and says why. */
	readonly problem?: string;
	/** The holes of that jump, in order, as far as it names any. */
	readonly refused?: readonly Hole[];
};

export type Replay = {
	readonly reading: Reading;
	readonly solutions: readonly SolutionCheck[];
	/** The first illegal game; else the first that stops with a jump left; else the last. */
	readonly deciding: Game;
	readonly hints: readonly Hint[];
	/** The jumps of the first games: those that a trial reads. */
	readonly opening: readonly Written[];
	/** How many games were passed over, as they are from other empty holes. */
	readonly fromElsewhere: number;
	/** How many lines were passed over, and what the most doubtful of them has. */
	readonly passedOver: number;
	readonly unread: 'nothing' | 'words' | 'numbers';
	/** The text is nothing but typed jumps, titles and comments. */
	readonly isAllTyped: boolean;
};

/** The smallest changes to the question under which the whole game is legal. */
function hintsFor(task: Task, naming: Naming, {written, verdict}: Game): Hint[] {
	if (verdict.status !== 'illegal' || written.length < 2) return [];
	const isLegal = (other: Puzzle, under = naming, order = written): boolean =>
		isLegalGame(
			other,
			order.map(({named}) => under.jumpNamed(named)),
		);
	const {puzzle} = task;
	const {board} = puzzle;
	const hints: Hint[] = [];
	if (written.length > 2 && isLegal(puzzle, naming, written.toReversed()))
		hints.push({words: 'in reverse order'});
	const into = written[0].jump?.into;
	if (into !== undefined && isLegal(withEmptyHoles(puzzle, [into])))
		hints.push(otherStartHint(task, naming, into));
	if (naming.notation.startsWith('index')) {
		const notation = naming.notation === 'index0' ? 'index1' : 'index0';
		if (isLegal(puzzle, new Naming(board, notation)))
			hints.push({words: `with holes numbered from ${notation.at(-1)}`, settings: {notation}});
	}
	if (board.lattice === 'square') {
		const slanting = makeBoard('diagonal', board.cells);
		if (isLegal({...puzzle, board: slanting}, new Naming(slanting, naming.notation)))
			hints.push({words: 'if diagonal jumps are allowed', settings: {lattice: 'diagonal'}});
	}
	return hints;
}

function faultOf(naming: Naming, {verdict, written}: Game): Partial<SolutionCheck> | undefined {
	if (verdict.status !== 'illegal') return undefined;
	const illegal = written[verdict.at - 1];
	const {from, over = '', into = ''} = illegal.named;
	const text = excerpt(illegal.text.replaceAll(/\s+/g, ' ').replace(/^\(([^()]*)\)$/, '$1'), 40);
	return {
		problem: `jump ${verdict.at} (${text}): ${whyIllegal(naming, illegal, verdict.fault)}`,
		refused: illegal.jump
			? Object.values(illegal.jump)
			: [from, over, into].flatMap(name => naming.holeNamed(name) ?? []),
	};
}

const gravityOf = ({verdict: {status}, hasJumpLeft}: Game): number =>
	status === 'illegal' ? 2 : Number(status === 'incomplete' && hasJumpLeft);

const isOnOneLine = ({written}: Game): boolean => written[0].line === written.at(-1)!.line;

/** The same jumps as a list and one a line are one solution, told twice. */
const isRetold = (game: Game, last: Game): boolean =>
	!game.isTitled &&
	isOnOneLine(game) !== isOnOneLine(last) &&
	game.verdict.status === last.verdict.status &&
	lineKey(game.verdict.jumps) === lineKey(last.verdict.jumps);

/** A little more than a solution's record takes. */
const bytesFor = ({written}: Game): number => 400 + 8 * written.length;

const gamesInTrial = 20;

/** Nothing, if the reading finds no jump. */
export function replay(
	task: Task,
	reading: Reading,
	lines: Iterable<Line>,
	isTrial = false,
): Replay | undefined {
	const {puzzle, meter} = task;
	const {naming} = reading;
	const solutions: SolutionCheck[] = [];
	const opening: Written[] = [];
	let deciding: Game | undefined;
	let last: Game | undefined;
	let firstElsewhere: Game | undefined;
	let fromElsewhere = 0;
	let passedOver = 0;
	let unread: Replay['unread'] = 'nothing';
	let failures = 0;

	function passOver(gap: readonly Line[]): void {
		for (const {text} of gap) {
			if (uncommented(text).trim() === '' || title.test(text)) continue;
			passedOver++;
			if (unread !== 'numbers') unread = /\d/.test(text) ? 'numbers' : 'words';
		}
	}

	function count(game: Game): void {
		const {verdict, written} = game;
		solutions.push({verdict, line: written[0].line.number, ...faultOf(naming, game)});
		if (!deciding || gravityOf(deciding) === 0 || gravityOf(game) > gravityOf(deciding))
			deciding = game;
		meter.reserve(bytesFor(game));
	}

	for (const game of gamesIn(puzzle, naming, reading.read(lines))) {
		for (const gap of game.unread.slice(last ? 1 : 0)) passOver(gap);
		if (game.isFromElsewhere) {
			firstElsewhere ??= game;
			fromElsewhere++;
		} else if (!last || !isRetold(game, last)) count(game);
		const isGame =
			game.isFromElsewhere ||
			gravityOf(game) === 0 ||
			2 * game.verdict.jumps.length >= puzzle.start.length;
		failures = isGame ? 0 : failures + 1;
		if (failures > mostJunk.games) throw endlessJunk(game.written[0].line.number);
		last = game;
		if (solutions.length <= gamesInTrial) opening.push(...game.written);
		if (isTrial && solutions.length === gamesInTrial) break;
	}
	if (!deciding && firstElsewhere) {
		count(firstElsewhere);
		fromElsewhere--;
	}
	if (!deciding) return undefined;
	const hints = hintsFor(task, naming, deciding);
	const isAllTyped = reading.by === 'typed' && unread === 'nothing';
	return {
		reading,
		solutions,
		deciding,
		hints,
		opening,
		fromElsewhere,
		passedOver,
		unread,
		isAllTyped,
	};
}
