// What the coach makes of a game in play, and where it stands in a lesson.
import type {Jump} from '../../../rules/board.js';
import {legalJumps, positionsAlong, samePosition, type Position} from '../../../rules/position.js';
import {meetsGoal} from '../../../rules/puzzle.js';
import {stepAt, type Step} from '../../../rules/steps.js';
import {isSmallSpace, type Impossible} from '../../../search/index.js';
import {canWinBy, optionsAt, positionKey, prospectOf, yetToJudge} from '../../model/coach.js';
import type {Option} from '../../model/coach.js';
import type {Play} from '../../model/game.js';
import {jumpsMade, present} from '../../model/history.js';

export const isWon = ({puzzle, turns}: Play): boolean => meetsGoal(puzzle, present(turns).position);

/** For each turn up to the present: whether the game could still be won. */
function lineVerdicts(play: Play): Array<boolean | undefined> {
	const {states, at} = play.turns;
	const verdicts = states.slice(0, at + 1).map(({position}) => prospectOf(play, position).canWin);
	// What follows a lost position is lost, and what leads to a winnable one is winnable.
	const lastWon = verdicts.lastIndexOf(true);
	const firstLost = verdicts.indexOf(false);
	return verdicts.map((_, turn) => {
		if (turn <= lastWon) return true;
		return firstLost >= 0 && turn >= firstLost ? false : undefined;
	});
}

export const optionsOf = (play: Play): Option[] =>
	optionsAt(play, {...present(play.turns), canWin: lineVerdicts(play).at(-1)});

export const isOver = (play: Play): boolean => optionsOf(play).length === 0;

export const whyOver = (play: Play): string | undefined =>
	isOver(play) ? 'The game is over. u undoes a jump; r starts again.' : undefined;

export const canStillWin = (play: Play): boolean | undefined =>
	lineVerdicts(play).at(-1) ?? canWinBy(optionsOf(play));

/** In a lost game, the first turn that was lost: 0 if the start was. Undefined while that is not known. */
export function firstLostTurn(play: Play): number | undefined {
	const verdicts = lineVerdicts(play).with(-1, canStillWin(play));
	const first = verdicts.indexOf(false);
	return first === 0 || verdicts[first - 1] ? first : undefined;
}

/** The positions that the coach has yet to judge. */
export function toJudgeIn(play: Play): Position[] {
	const {turns} = play;
	const verdict = canStillWin(play);
	const verdicts = lineVerdicts(play).with(-1, verdict);
	// Earlier positions matter only in a lost game, to find the jump that lost it.
	const line = turns.states.filter(
		(_, turn) =>
			turn <= turns.at && verdicts[turn] === undefined && (turn === turns.at || verdict === false),
	);
	const options = optionsOf(play).filter(({canWin}) => canWin === undefined);
	// The sweep gives a verdict, but no reason for it.
	const reasonFor = verdict === false ? [present(turns)] : [];
	return yetToJudge(play, [...line.toReversed(), ...options, ...reasonFor]);
}

/** Whether all that the coach does not know yet is beyond its memory. */
export const hasGivenUp = (play: Play): boolean =>
	play.behind === null && toJudgeIn(play).length === 0;

/** A coach that is off says nothing, unless it is asked for a hint. */
export const isListening = ({coach, wantsHint}: Play): boolean =>
	coach !== 'off' || Boolean(wantsHint);

/** Why the present position is lost, once the fast solver has said. */
export function proofOf({judgements, turns}: Play): Impossible | undefined {
	const judgement = judgements.get(positionKey(present(turns).position));
	return judgement?.canWin === false ? judgement.proof : undefined;
}

/** In a lost game, the rest of the best way on, once that is known. */
export function bestWayOn({salvage, turns}: Play): readonly Jump[] | undefined {
	const {position} = present(turns);
	const along = salvage ? positionsAlong(salvage.start, salvage.jumps) : [];
	const made = along.findIndex(each => samePosition(each, position));
	return made < 0 ? undefined : salvage?.jumps.slice(made);
}

/** Why the coach cannot speak of a lost game, if it cannot. */
function whyNotLost(play: Play, isKnown: boolean): string | undefined {
	if (!isListening(play)) return 'That needs the coach: c.';
	if (canStillWin(play)) return isWon(play) ? 'The game is won.' : 'The game can still be won.';
	if (isKnown) return undefined;
	return hasGivenUp(play)
		? 'The coach has run out of memory.'
		: 'The coach is still thinking: ask again in a moment.';
}

export function whyNoRewind(play: Play): string | undefined {
	const lost = firstLostTurn(play);
	const wasAlwaysLost = lost === 0 ? 'This puzzle could not be won from the start.' : undefined;
	return whyNotLost(play, lost !== undefined) ?? wasAlwaysLost;
}

export function whyNoProof(play: Play): string | undefined {
	if (isOver(play) && !isWon(play)) return 'No jump is left, and the goal is not met.';
	const isJudged = yetToJudge(play, [present(play.turns)]).length === 0;
	const tooLong = proofOf(play) ? undefined : 'The coach has too little memory for the proof.';
	return whyNotLost(play, canStillWin(play) === false && isJudged) ?? tooLong;
}

/** The winning jump with the most solutions behind it or, where they cannot be counted, the most jumps. */
function mostForgiving(play: Play): Jump | undefined {
	const {board} = play.puzzle;
	if (play.behind === undefined && isSmallSpace(board)) return undefined;
	const ways = ({solutions, position}: Option): number =>
		Number(solutions ?? legalJumps(board, position).length);
	const winning = optionsOf(play).filter(({canWin}) => canWin);
	return winning.sort((a, b) => ways(b) - ways(a)).at(0)?.jump;
}

/** In a lost game, a hint plays for the fewest pegs. */
export const jumpToHint = (play: Play): Jump | undefined =>
	stepAtHand(play)?.next ??
	(canStillWin(play) === false ? bestWayOn(play)?.[0] : mostForgiving(play));

type StepAtHand = {
	readonly step: Step;
	readonly index: number;
	readonly isLit: boolean;
	/** The lesson's own next jump, unless the user is clearing the pack in another way. */
	readonly next?: Jump;
};

/** Nothing once the game has left the lesson, or come to its end. */
export function stepAtHand({lesson, turns, isGuided, revealed}: Play): StepAtHand | undefined {
	if (!lesson) return undefined;
	const along = positionsAlong(lesson.start, lesson.jumps);
	const agreesAt = (made: number): boolean =>
		samePosition(along[made], turns.states[made].position);
	const {index, start, step} = stepAt(lesson, turns.at);
	if (!step || !agreesAt(start)) return undefined;
	const holes = [...step.clears, ...step.helpers];
	const made = jumpsMade(turns).slice(start);
	if (!made.every(({from, into}) => holes.includes(from) && holes.includes(into))) return undefined;
	const next = agreesAt(turns.at) ? lesson.jumps[turns.at] : undefined;
	return {step, index, next, isLit: isGuided || revealed === index};
}
