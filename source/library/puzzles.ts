// The functions of the library that answer at once, on checked input.
import type {Board, Hole, Jump} from '../rules/board.js';
import {lattices} from '../rules/lattice.js';
import * as positions from '../rules/position.js';
import type {Position} from '../rules/position.js';
import {onePegAnywhere, type Puzzle} from '../rules/puzzle.js';
import * as solutions from '../rules/solution.js';
import type {Solution, Verdict} from '../rules/solution.js';
import {strategies, type WatchOptions} from '../search/watched/strategy.js';
import {watch as watchSearch, type WatchStep} from '../search/watched/watch.js';
import {formatPuzzle as format} from '../text/boards/format-puzzle.js';
import {parsePuzzle as parse, type Reading, type ReadOptions} from '../text/boards/parse-puzzle.js';
import {cataloguePuzzle as lookUp, type CatalogueName} from '../text/catalogue.js';
import {decode} from '../text/decode.js';
import {InputError} from '../text/input-error.js';
import {refuseTooManyBytes} from '../text/limits.js';
import {holeNames, notations, parseHoles, type Notation} from '../text/notation.js';
import type {Names} from '../text/phrases.js';
import {jumpRows} from '../text/reports.js';
import {checkTrace} from '../text/trace/read-trace.js';
import {summaryOf, type TraceSummary} from '../text/trace/summary.js';
import {checkSolutions} from '../text/verify/check.js';
import type {Formats} from '../text/verify/task.js';
import {
	checkedBoard,
	checkedJump,
	checkedJumps,
	checkedNamedPuzzle,
	checkedOptions,
	checkedPosition,
	checkedPuzzle,
	choiceOption,
	megabytes,
	numberOption,
	onItsLattice,
	switchOption,
	wholeFrom,
	type GivenJump,
} from './checked.js';

type WithMoves<Line> = Line & {readonly moves: number};

const withMoves = <Line extends Solution>(line: Line): WithMoves<Line> => ({
	...line,
	moves: solutions.movesOf(line.jumps).length,
});

/** The built-in puzzle with this name. */
export function cataloguePuzzle(name: CatalogueName): Puzzle;
/** The built-in puzzle with this name, if there is one. */
export function cataloguePuzzle(name: string): Puzzle | undefined;
export function cataloguePuzzle(name: string): Puzzle | undefined {
	if (typeof name === 'string') return lookUp(name);
	throw new InputError("cataloguePuzzle takes a name, such as 'english'");
}

export type ParseOptions = Pick<ReadOptions, 'lattice' | 'legend' | 'pick'> & {
	/** False takes only a `finish:`, `max-pegs:` or `goal:` for the goal; else it is one peg anywhere. */
	readonly inferGoal?: boolean;
	/** True if the caller will place the pegs: the text then need only show the holes. */
	readonly boardOnly?: boolean;
};

/** Reads a puzzle in any notation, from text or a file's bytes. The notes say what had to be inferred. */
export function parsePuzzle(input: string | Uint8Array, options?: ParseOptions): Reading {
	if (typeof input !== 'string' && !(input instanceof Uint8Array))
		throw new InputError('a puzzle is read from text or bytes');
	refuseTooManyBytes(input);
	const {lattice, legend, pick, inferGoal, boardOnly} = checkedOptions(options, [
		'lattice',
		'legend',
		'pick',
		'inferGoal',
		'boardOnly',
	]);
	if (legend !== undefined && typeof legend !== 'string')
		throw new InputError("legend must be text, as in 'peg=*,empty=o,wall=.'");
	return parse(typeof input === 'string' ? input : decode(input), {
		lattice: choiceOption('lattice', lattice, lattices),
		legend,
		pick: numberOption('pick', pick, wholeFrom(1)),
		hasOwnGoal: switchOption('inferGoal', inferGoal) === false,
		changesStart: switchOption('boardOnly', boardOnly) ? () => false : undefined,
	});
}

/** The text of a board file. */
export const formatPuzzle = (puzzle: Puzzle): string => format(checkedNamedPuzzle(puzzle));

const checkedNotation = (notation?: Notation): Notation =>
	choiceOption('notation', notation, notations) ?? 'index0';

const namesOn = (board: Board, notation?: Notation): Names =>
	holeNames(checkedBoard(board), checkedNotation(notation));

/** What a hole is called, such as `d4` under the notation `grid`. */
export function formatHole(board: Board, hole: Hole, notation?: Notation): string {
	const names = namesOn(board, notation);
	if (Number.isInteger(hole) && hole in names) return names[hole];
	throw new InputError(`a hole must be a whole number from 0 to ${names.length - 1}`);
}

/** The hole with this name. `a1` and `center` are understood in every notation. */
export function parseHole(board: Board, name: string, notation?: Notation): Hole {
	if (typeof name !== 'string') throw new InputError("a hole's name must be text, such as 'd4'");
	const [hole, ...more] = parseHoles(checkedBoard(board), name, checkedNotation(notation));
	if (more.length > 0) throw new InputError('name just one hole');
	return hole;
}

/** A numbered line for each jump, as `solve` prints them. */
export function formatSolution(
	board: Board,
	solution: {readonly jumps: readonly GivenJump[]},
	notation?: Notation,
): string {
	const names = namesOn(board, notation);
	if (!solution?.jumps)
		throw new InputError(
			'formatSolution takes a board and a solution; only a solved outcome is one',
		);
	const jumps = checkedJumps(solution.jumps);
	for (const {from, over, into} of jumps) checkedPosition('a jump', [from, over, into], board);
	return jumpRows(names, {jumps}).join('\n');
}

/** The jumps that can be made, in the order of `board.jumps`. With none, the game is finished. */
export const legalJumps = (board: Board, position: Position): Jump[] =>
	positions.legalJumps(checkedBoard(board), checkedPosition('position', position, board));

/** The position after one of its `legalJumps`. The given position is not changed. */
export function makeJump(position: Position, jump: GivenJump): Position {
	const pegs = checkedPosition('position', position);
	const {from, over, into} = checkedJump(jump);
	const refusal = (cause: string): InputError =>
		new InputError(`${from} cannot jump over ${over} into ${into}: ${cause}`);
	if (checkedPosition('a jump', [from, over, into]).length < 3) throw refusal('two are one hole');
	const empty = [from, over].find(hole => !pegs.includes(hole));
	if (empty !== undefined) throw refusal(`${empty} is empty`);
	if (pegs.includes(into)) throw refusal(`${into} holds a peg`);
	return positions.makeJump(pegs, {from, over, into});
}

/** A notation by itself will do for the options. */
function checkedFormats(given: Notation | Formats | undefined, names: readonly string[]): Formats {
	const options: Formats =
		typeof given === 'string' ? {notation: given} : checkedOptions(given, names);
	const {notation, format, undoFormat} = options;
	if ([format, undoFormat].some(each => each !== undefined && typeof each !== 'string'))
		throw new InputError("a format must be text, as in '{from} to {into}'");
	return {notation: choiceOption('notation', notation, notations), format, undoFormat};
}

/** Replays jumps, which may be text such as `3-0 5-3`, and says what they amount to. */
export function verify(
	puzzle: Puzzle,
	jumps: readonly GivenJump[] | string,
	options?: Notation | Omit<Formats, 'undoFormat'>,
): WithMoves<Verdict> {
	const valid = checkedPuzzle(puzzle);
	const formats = checkedFormats(options, ['notation', 'format']);
	return withMoves(
		typeof jumps === 'string'
			? checkSolutions(valid, jumps, formats).deciding.verdict
			: solutions.verify(valid, checkedJumps(jumps)),
	);
}

/** Checks what a backtracking program printed as it made and undid jumps, and names its first fault. */
export function verifyTrace(
	puzzle: Puzzle,
	trace: string,
	options?: Notation | Formats,
): TraceSummary {
	const valid = checkedPuzzle(puzzle);
	const formats = checkedFormats(options, ['notation', 'format', 'undoFormat']);
	if (typeof trace !== 'string') throw new InputError('verifyTrace takes the trace as text');
	return summaryOf(checkTrace(valid, trace, formats).verdict);
}

/** The same jumps in reverse order, from the complement of the finish to the complement of the start. */
export function dual(
	board: Board,
	solution: Omit<Solution, 'finish'> & Partial<Solution>,
): WithMoves<Solution> {
	if (!solution?.jumps)
		throw new InputError('dual takes a board and a solution; only a solved outcome is one');
	const start = checkedPosition('start', solution.start, checkedBoard(board));
	const played = solutions.verify(
		{board, start, goal: onePegAnywhere},
		checkedJumps(solution.jumps),
	);
	const finish = checkedPosition('finish', solution.finish ?? played.finish, board);
	if (played.status !== 'illegal' && positions.samePosition(finish, played.finish))
		return withMoves(solutions.dual(board, played));
	throw new InputError('on this board, those jumps do not lead from that start to that finish');
}

/** Steps through the textbook recursion. Going on after a solution looks for a better one. */
export function watch(
	puzzle: Puzzle,
	options?: Partial<WatchOptions>,
): Generator<WatchStep, void, void> {
	const {strategy, maxMemory} = checkedOptions(options, ['strategy', 'maxMemory']);
	const valid = checkedPuzzle(puzzle);
	// Only for its refusal: the options are tried in the caller's order.
	if (strategy === 'symmetry') onItsLattice(valid);
	return watchSearch(valid, {
		strategy: choiceOption('strategy', strategy, strategies) ?? 'plain',
		maxMemory: numberOption('maxMemory', maxMemory, megabytes) ?? Infinity,
	});
}
