// A program's input gets the same care as a user's: each fault is named, as an InputError.
import {makePosition, type Position} from '../rules/position.js';
import type {Puzzle} from '../rules/puzzle.js';
import {InputError} from '../text/input-error.js';
import type {Jump} from '../rules/board.js';
import {listed} from '../text/phrases.js';

/** A caller's puzzle with its holes in order, or an error that says what is wrong with it. */
export function checked(puzzle: Puzzle): Puzzle {
	if (!puzzle?.board?.jumps || !puzzle.goal) {
		throw new InputError(
			'that is not a puzzle; get one from cataloguePuzzle(name) or parsePuzzle(text).puzzle',
		);
	}
	const {board, start, goal} = puzzle;
	function position(field: string, holes: Position): Position {
		const {length} = board.cells;
		const isHole = (hole: number): boolean => Number.isInteger(hole) && hole >= 0 && hole < length;
		if (Array.isArray(holes) && holes.every(isHole)) return makePosition(holes);
		throw new InputError(`${field} must be a list of holes from 0 to ${length - 1}`);
	}
	if (!('finish' in goal) && !(Number.isInteger(goal.maxPegs) && goal.maxPegs >= 1)) {
		throw new InputError(
			'goal must be {finish: holes}, or {maxPegs} with a whole number, 1 or more',
		);
	}
	return {
		...puzzle,
		start: position('start', start),
		goal: 'finish' in goal ? {finish: position('goal.finish', goal.finish)} : goal,
	};
}

/** A jump as an object, or as `solve --json` prints it. */
export type GivenJump = Jump | readonly [from: number, over: number, into: number];

export function checkedJumps(jumps: readonly GivenJump[]): Jump[] {
	const mend = 'jumps must be a list of {from, over, into} or of [from, over, into]';
	if (!Array.isArray(jumps)) throw new InputError(mend);
	return jumps.map((jump: GivenJump) => {
		const holes = Array.isArray(jump)
			? jump
			: (['from', 'over', 'into'] as const).map(part => (jump as Jump)?.[part]);
		if (holes.length !== 3 || !holes.every(Number.isInteger)) throw new InputError(mend);
		const [from, over, into] = holes as number[];
		return {from, over, into};
	});
}

export function checkChoice(
	name: string,
	value: string | undefined,
	choices: readonly string[],
): void {
	if (value !== undefined && !choices.includes(value))
		throw new InputError(`${name} must be ${listed(choices, 'or')}`);
}
