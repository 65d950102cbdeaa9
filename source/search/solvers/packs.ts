import type {Puzzle} from '../../rules/puzzle.js';
import type {Lesson, Step} from '../../rules/steps.js';
import type {Budget} from '../budget.js';
import {solvedBy, withinLimits, type Impossible, type Solved, type Unknown} from '../outcome.js';
import {Planner} from '../packs/plan.js';
import {solve} from './solve.js';

export type Packed = Solved & Lesson;

/** A solution in a few steps. At worst, or if a limit comes early, each is a single jump. */
export function packs(puzzle: Puzzle, budget: Budget): Packed | Impossible | Unknown {
	const outcome = solve(puzzle, budget);
	if (outcome.status !== 'solved') return outcome;
	const planner = new Planner(puzzle, outcome, budget);
	withinLimits(() => planner.search());
	const {best} = planner;
	const steps = best.map(({kind, jumps, clears, helpers, form}, index): Step => {
		const first = best.findIndex(other => other.form === form);
		return {
			kind,
			jumps,
			clears,
			helpers,
			...(kind !== 'jump' && first < index && {repeats: first + 1}),
		};
	});
	return {
		...solvedBy(
			puzzle,
			steps.flatMap(({jumps}) => jumps),
		),
		steps,
	};
}
