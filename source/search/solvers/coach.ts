import {makeJump, type Position} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import type {Impossible} from '../outcome.js';
import {solve} from './solve.js';

export type Judgement = {readonly position: Position} & (
	| {readonly canWin: true}
	| {readonly canWin: false; readonly proof: Impossible}
	/** Given up: more time would not help. */
	| {readonly canWin: undefined; readonly reason: 'memory-limit'}
);

export type ToJudge = {readonly puzzle: Puzzle; readonly positions: readonly Position[]};

const firstSliceSeconds = 0.05;

/**
 * Judges positions one by one with the fast solver, for a board too large to sweep. Each gets a
 * slice of time that grows with every pass, so that a hard one never holds up the easy ones.
 */
export function judge(
	{puzzle, positions}: ToJudge,
	budget: Budget,
	report: (judgement: Judgement) => void,
): void {
	let open = positions;
	for (let seconds = firstSliceSeconds; open.length > 0; seconds *= 4) {
		open = open.filter(position => {
			budget.checkLimits();
			const outcome = solve({...puzzle, start: position}, budget.slice(seconds));
			if (outcome.status === 'unknown') {
				if (outcome.reason !== 'memory-limit') return true;
				report({position, canWin: undefined, reason: outcome.reason});
			} else if (outcome.status === 'impossible') {
				report({position, canWin: false, proof: outcome});
			} else {
				report({position, canWin: true});
				const [first] = outcome.jumps;
				if (first) report({position: makeJump(position, first), canWin: true});
			}
			return false;
		});
	}
}
