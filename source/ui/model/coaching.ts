// What the coach knows about a game in play. It says only what a search has proved.
import type {Jump} from '../../rules/board.js';
import {legalJumps, makeJump, type Position} from '../../rules/position.js';
import {meetsGoal} from '../../rules/puzzle.js';
import type {ToJudge} from '../../search/index.js';
import {present} from './history.js';
import type {Play} from './state.js';

export type Option = {
	readonly jump: Jump;
	readonly position: Position;
	/** Undefined while that is not known. */
	readonly canWin?: boolean;
	readonly solutions?: bigint;
};

export const positionKey = (position: Position): string => position.join();

function judged({puzzle, behind, judgements}: Play, position: Position): boolean | undefined {
	if (behind) return behind(position) > 0n;
	return meetsGoal(puzzle, position) || judgements.get(positionKey(position));
}

/** For each turn up to the present: whether the game could still be won. */
function lineVerdicts(play: Play): Array<boolean | undefined> {
	const {states, at} = play.turns;
	const verdicts = states.slice(0, at + 1).map(({position}) => judged(play, position));
	// What follows a lost position is lost, and what leads to a winnable one is winnable.
	const [lastWon, firstLost] = [verdicts.lastIndexOf(true), verdicts.indexOf(false)];
	return verdicts.map((_, turn) => {
		if (turn <= lastWon) return true;
		return firstLost >= 0 && turn >= firstLost ? false : undefined;
	});
}

/** The legal jumps; none once the goal is met. */
export function optionsOf(play: Play): Option[] {
	const now = present(play.turns).position;
	if (meetsGoal(play.puzzle, now)) return [];
	const isLost = lineVerdicts(play).at(-1) === false;
	return legalJumps(play.puzzle.board, now).map(jump => {
		const position = makeJump(now, jump);
		return {
			jump,
			position,
			canWin: !isLost && judged(play, position),
			solutions: play.behind?.(position),
		};
	});
}

export function canStillWin(play: Play): boolean | undefined {
	const known = lineVerdicts(play).at(-1);
	if (known !== undefined) return known;
	const options = optionsOf(play);
	if (options.some(({canWin}) => canWin)) return true;
	return options.every(({canWin}) => canWin === false) ? false : undefined;
}

/** In a lost game, the first turn that was lost: 0 if the start was. Undefined while that is not known. */
export function firstLostTurn(play: Play): number | undefined {
	const verdicts = lineVerdicts(play).with(-1, canStillWin(play));
	const first = verdicts.indexOf(false);
	return first === 0 || verdicts[first - 1] ? first : undefined;
}

/** The positions that the coach has yet to judge. */
export function toJudgeIn(play: Play): ToJudge {
	const {puzzle, turns} = play;
	const verdict = canStillWin(play);
	const verdicts = lineVerdicts(play).with(-1, verdict);
	// Earlier positions matter only in a lost game, to find the jump that lost it.
	const line = turns.states.filter(
		(_, turn) =>
			turn <= turns.at && verdicts[turn] === undefined && (turn === turns.at || verdict === false),
	);
	const options = optionsOf(play).filter(({canWin}) => canWin === undefined);
	return {puzzle, positions: [...line.toReversed(), ...options].map(({position}) => position)};
}
