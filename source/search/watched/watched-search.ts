import {meetsGoal, type Goal, type Puzzle} from '../../rules/puzzle.js';
import {lineKey, type Solution} from '../../rules/solution.js';
import {solvedBy, type Impossible, type Solved} from '../outcome.js';
import {backtrack, jumpsOf, type SearchEvent} from './backtrack.js';
import {Game} from './game.js';
import {unwind} from './recursion.js';

/** An event with the counts at that moment. `calls` includes the root call. */
export type Step = {readonly event: SearchEvent; readonly calls: number; readonly undos: number};

/** How many calls the recursion gets for one question before the fast solver takes over. */
export const callsPerQuestion = 200_000;

/** Fewer pegs than the last solution left; at one peg, or for an exact goal, the same goal. */
const betterGoal = (goal: Goal, last: Solution): Goal =>
	'finish' in goal ? goal : {maxPegs: Math.max(1, last.finish.length - 1)};

/** The recursion, suspended between steps, and the series of questions that it is asked. */
export class WatchedSearch {
	step: Step = {event: {kind: 'start', top: undefined}, calls: 1, undos: 0};
	/** The answer to the current question, once the recursion has one. */
	outcome: Solved | Impossible | undefined;
	private readonly game: Game;
	private readonly events: Generator<SearchEvent, void, void>;
	private readonly shown = new Map<string, Solution>();
	private callsWhenAsked = 0;

	constructor(private readonly puzzle: Puzzle) {
		this.game = new Game(puzzle);
		this.events = unwind(backtrack(this.game));
	}

	/** The puzzle, with the goal as it now stands. */
	get question(): Puzzle {
		return {...this.puzzle, goal: this.game.goal};
	}

	/** The solutions shown so far that meet the goal as it now stands: the answer must differ from them. */
	get rivals(): Solution[] {
		return [...this.shown.values()].filter(({finish}) => meetsGoal(this.question, finish));
	}

	get isOverBudget(): boolean {
		return this.step.calls - this.callsWhenAsked >= callsPerQuestion;
	}

	/** Takes one step, unless the question is answered. */
	advance(): Step | undefined {
		if (this.outcome) return undefined;
		const {calls, undos} = this.step;
		const next = this.events.next();
		if (next.done) {
			this.outcome = {status: 'impossible', reason: 'exhausted', positions: calls};
			return undefined;
		}
		const event = next.value.kind === 'solution' ? this.consider(next.value) : next.value;
		this.step = {
			event,
			calls: calls + Number(event.kind === 'make'),
			undos: undos + Number(event.kind === 'undo'),
		};
		return this.step;
	}

	/** Resumes for something better than `last`, whichever solver found that. */
	askForBetter(last: Solution): void {
		this.shown.set(lineKey(last.jumps), last);
		this.game.goal = betterGoal(this.puzzle.goal, last);
		this.callsWhenAsked = this.step.calls;
		this.outcome = undefined;
	}

	/** A solution that the fast solver has already shown is no news. */
	private consider(solution: SearchEvent): SearchEvent {
		const jumps = jumpsOf(solution.top);
		if (this.shown.has(lineKey(jumps))) return {kind: 'dead-end', top: solution.top};
		this.outcome = solvedBy(this.question, jumps);
		return solution;
	}
}
