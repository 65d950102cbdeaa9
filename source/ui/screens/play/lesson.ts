// Where a game stands in the lesson that it practises.
import type {Jump} from '../../../rules/board.js';
import {positionsAlong, samePosition} from '../../../rules/position.js';
import {stepStarts, type Step} from '../../../rules/steps.js';
import {stepTitles} from '../../../text/steps-in-words.js';
import type {Play} from '../../model/game.js';
import {jumpsMade} from '../../model/history.js';

type StepAtHand = {
	readonly step: Step;
	readonly index: number;
	readonly title: string;
	readonly isLit: boolean;
	readonly hasBegun: boolean;
	/** The lesson's own next jump, unless the user is clearing the pack in another way. */
	readonly next?: Jump;
};

/** Nothing once the game has left the lesson, or come to its end. */
export function stepAtHand({
	puzzle,
	lesson,
	turns,
	isGuided,
	revealed,
}: Play): StepAtHand | undefined {
	if (!lesson) return undefined;
	const {steps} = lesson;
	const along = positionsAlong(lesson.start, lesson.jumps);
	const agreesAt = (made: number): boolean =>
		samePosition(along[made], turns.states[made].position);
	const starts = stepStarts(steps);
	const index = starts.findLastIndex(made => made <= turns.at);
	const step = steps.at(index);
	if (!step || !agreesAt(starts[index])) return undefined;
	const holes = [...step.clears, ...step.helpers];
	const made = jumpsMade(turns).slice(starts[index]);
	if (!made.every(({from, into}) => holes.includes(from) && holes.includes(into))) return undefined;
	return {
		step,
		index,
		title: `Step ${index + 1} of ${steps.length}: ${stepTitles(puzzle.board, steps)[index]}.`,
		isLit: isGuided || revealed === index,
		hasBegun: made.length > 0,
		next: agreesAt(turns.at) ? lesson.jumps[turns.at] : undefined,
	};
}
