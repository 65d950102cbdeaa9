// What the coach knows about a puzzle's positions. It says only what a search has proved.
import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, undoJump, type Position} from '../../rules/position.js';
import {meetsGoal, type Puzzle} from '../../rules/puzzle.js';
import type {Judgement, SolutionsBehind} from '../../search/index.js';

export type Knowledge = {
	readonly puzzle: Puzzle;
	/** Whether a position can be won, by its key, as far as the fast solver has got. */
	readonly judgements: ReadonlyMap<string, Judgement>;
	/** Knows every position, once the sweep is done. Null if the sweep does not fit. */
	readonly behind?: SolutionsBehind | null;
	/** Where that is not to be had: a sweep from a later position, which had so many pegs. */
	readonly later?: {readonly pegs: number; readonly behind: SolutionsBehind};
};

export type Prospect = {
	readonly position: Position;
	/** Undefined while that is not known. */
	readonly canWin?: boolean;
	readonly solutions?: bigint;
};

export type Option = Prospect & {readonly jump: Jump};

export const positionKey = (position: Position): string => position.join();

/** A later sweep knows its winning positions, and those one jump on. It may never have met another. */
function laterSolutions({puzzle, later}: Knowledge, position: Position): bigint | undefined {
	if (!later || position.length > later.pegs) return undefined;
	const solutions = later.behind(position);
	const followsWinning = (jump: Jump): boolean =>
		position.includes(jump.into) &&
		!position.includes(jump.from) &&
		!position.includes(jump.over) &&
		later.behind(undoJump(position, jump)) > 0n;
	return solutions > 0n || puzzle.board.jumps.some(followsWinning) ? solutions : undefined;
}

export function prospectOf(known: Knowledge, position: Position): Prospect {
	const {puzzle, behind, judgements} = known;
	const solutions = behind ? behind(position) : laterSolutions(known, position);
	if (solutions !== undefined) return {position, canWin: solutions > 0n, solutions};
	const canWin = meetsGoal(puzzle, position) || judgements.get(positionKey(position))?.canWin;
	return {position, canWin};
}

/** The legal jumps; none once the goal is met. What follows a lost position is lost. */
export function optionsAt(known: Knowledge, {position, canWin}: Prospect): Option[] {
	if (meetsGoal(known.puzzle, position)) return [];
	return legalJumps(known.puzzle.board, position).map(jump => ({
		jump,
		...prospectOf(known, makeJump(position, jump)),
		...(canWin === false && {canWin}),
	}));
}

/** Whether a position that is not the goal can be won, as far as its options tell. */
export function canWinBy(options: readonly Prospect[]): boolean | undefined {
	if (options.some(({canWin}) => canWin)) return true;
	return options.every(({canWin}) => canWin === false) ? false : undefined;
}

/** The positions that the fast solver has neither judged nor given up. */
export const yetToJudge = ({judgements}: Knowledge, wanted: readonly Prospect[]): Position[] =>
	wanted.map(({position}) => position).filter(each => !judgements.has(positionKey(each)));
