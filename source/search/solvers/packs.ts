import type {Puzzle} from '../../rules/puzzle.js';
import type {Lesson, Step} from '../../rules/steps.js';
import type {Budget} from '../budget.js';
import {solvedBy, withinLimits, type Impossible, type Solved, type Unknown} from '../outcome.js';
import {plans} from '../packs/plan.js';
import {single, type Placed} from '../packs/steps.js';
import {solve} from './solve.js';

export type Packed = Solved & Lesson;

/** A solution in a few steps. At worst, or if a limit comes early, each is a single jump. */
export function packs(puzzle: Puzzle, budget: Budget): Packed | Impossible | Unknown {
	const outcome = solve(puzzle, budget);
	if (outcome.status !== 'solved') return outcome;
	let best: readonly Placed[] = outcome.jumps.map(single);
	function improve(solution: Solved): void {
		for (const plan of plans(puzzle, solution, budget)) best = plan;
	}
	withinLimits(() => budget.scoped(() => improve(outcome)));
	const steps = best.map(({kind, jumps, clears, helpers, form}, index): Step => {
		const first = best.findIndex(other => other.form === form);
		const repetition = kind !== 'jump' && first < index && {repeats: first + 1};
		return {kind, jumps, clears, helpers, ...repetition};
	});
	const line = steps.flatMap(({jumps}) => jumps);
	return {...solvedBy(puzzle, line), steps};
}
