import {holesOf, type Board, type Hole} from '../../rules/board.js';

/** A way from one position to another, by what it needs and what it changes. */
export type Step = {
	readonly needsPegs: readonly Hole[];
	readonly needsEmpty: readonly Hole[];
	readonly flips: readonly Hole[];
};

/** Making jumps, undoing them, taking the complement, or (`across`) a jump and then the complement. */
export type Direction = 'forward' | 'backward' | 'complement' | 'across';

const reversals = new WeakMap<readonly Step[], readonly Step[]>();

/** The steps that undo these, in the same order. */
export function reversed(steps: readonly Step[]): readonly Step[] {
	const undoing =
		reversals.get(steps) ??
		steps.map(({needsPegs, needsEmpty, flips}) => {
			const holes = [...needsPegs, ...needsEmpty];
			const endsPegged = (hole: Hole): boolean => needsPegs.includes(hole) !== flips.includes(hole);
			return {
				needsPegs: holes.filter(endsPegged),
				needsEmpty: holes.filter(hole => !endsPegged(hole)),
				flips,
			};
		});
	reversals.set(steps, undoing).set(undoing, steps);
	return undoing;
}

/** Except for the complement, one step for each of the board's jumps, in their order. */
export function stepsOf(board: Board, direction: Direction): Step[] {
	const holes = holesOf(board);
	if (direction === 'complement') return [{needsPegs: [], needsEmpty: [], flips: holes}];
	return board.jumps.map(({from, over, into}) => {
		const line = [from, over, into];
		if (direction === 'backward') return {needsPegs: [into], needsEmpty: [from, over], flips: line};
		const flips = direction === 'across' ? holes.filter(hole => !line.includes(hole)) : line;
		return {needsPegs: [from, over], needsEmpty: [into], flips};
	});
}

export function pegsAfter({cells}: Board, pegs: number, direction: Direction): number {
	if (direction === 'forward') return pegs - 1;
	if (direction === 'backward') return pegs + 1;
	return cells.length - pegs + (direction === 'across' ? 1 : 0);
}
