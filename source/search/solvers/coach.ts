import {makeJump, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {solve} from './solve.js';

export type Judgement = {readonly position: Position; readonly canWin: boolean};

export type Lesson = {readonly puzzle: Puzzle; readonly positions: readonly Position[]};

const firstSliceSeconds = 0.05;

/**
 * Judges positions one by one with the fast solver, for a board too large to sweep. Each gets a
 * slice of time that grows with every pass, so that a hard one never holds up the easy ones.
 */
export function judge(
	{puzzle, positions}: Lesson,
	budget: Budget,
	report: (judgement: Judgement) => void,
): void {
	let open = positions;
	for (let seconds = firstSliceSeconds; open.length > 0; seconds *= 4) {
		open = open.filter(position => {
			budget.checkLimits();
			const outcome = solve({...puzzle, start: position}, budget.slice(seconds));
			if (outcome.status === 'unknown') return outcome.reason !== 'memory-limit';
			report({position, canWin: outcome.status === 'solved'});
			if (outcome.status === 'solved' && outcome.jumps.length > 0) {
				report({position: makeJump(position, outcome.jumps[0]), canWin: true});
			}
			return false;
		});
	}
}
