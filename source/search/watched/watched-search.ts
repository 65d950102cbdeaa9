import {meetsGoal, type Goal, type Puzzle} from '../../rules/puzzle.js';
import {lineKey, type Solution} from '../../rules/solution.js';
import {solvedBy, type Impossible, type Solved} from '../outcome.js';
import {backtrack, type SearchEvent} from './backtrack.js';
import {firstMoment, jumpsUnder, momentAfter, type Moment} from './calls.js';
import {Game} from './game.js';
import {unwind} from './recursion.js';
import {DeadPositions, type WatchOptions} from './strategy.js';
import type {MomentSource} from './tape.js';

/** How many calls the recursion gets for one question before the fast solver takes over. */
export const callsPerQuestion = 200_000;

/** Fewer pegs than the last solution left; at one peg, or for an exact goal, the same goal. */
const betterGoal = (goal: Goal, last: Solution): Goal =>
	'finish' in goal ? goal : {maxPegs: Math.max(1, last.finish.length - 1)};

/** That something better than `last` was asked for, at the moment with this index. */
type Request = {readonly index: number; readonly last: Solution};

/** The recursion, suspended between steps, and the series of questions that it is asked. */
export class WatchedSearch implements MomentSource {
	now: Moment = firstMoment;
	/** The answer to the current question, once the recursion has one. */
	outcome: Solved | Impossible | undefined;
	private readonly game: Game;
	private readonly events: Generator<SearchEvent, void, void>;
	private readonly shown = new Map<string, Solution>();
	private readonly requests: Request[] = [];
	/** In a rerun, the requests that it has yet to come to. */
	private script: Request[] = [];
	private callsWhenAsked = 0;

	constructor(
		private readonly puzzle: Puzzle,
		readonly options: WatchOptions = {strategy: 'plain', maxMemory: 0},
	) {
		const dead = options.strategy === 'plain' ? undefined : new DeadPositions(puzzle, options);
		this.game = new Game(puzzle);
		this.events = unwind(backtrack(this.game, dead));
	}

	/** The puzzle, with the goal as it now stands. */
	get question(): Puzzle {
		return {...this.puzzle, goal: this.game.goal};
	}

	/** The same, as it stood just after the moment with this index. */
	questionAt(index: number): Puzzle {
		const {puzzle} = this;
		const request = this.requests.findLast(each => each.index <= index);
		return request ? {...puzzle, goal: betterGoal(puzzle.goal, request.last)} : puzzle;
	}

	/** The solutions shown so far that meet the goal as it now stands: the answer must differ from them. */
	get rivals(): Solution[] {
		return [...this.shown.values()].filter(({finish}) => meetsGoal(this.question, finish));
	}

	get hasEnded(): boolean {
		return this.outcome !== undefined;
	}

	get isOverBudget(): boolean {
		return this.now.calls - this.callsWhenAsked >= callsPerQuestion;
	}

	/** Takes one step, unless the question is answered. */
	advance(): Moment | undefined {
		while (this.script[0]?.index === this.now.index)
			this.askForBetter(this.script.splice(0, 1)[0].last);
		if (this.outcome) return undefined;
		const next = this.events.next();
		if (next.done) {
			this.outcome = {status: 'impossible', reason: 'exhausted', positions: this.now.calls};
			return undefined;
		}
		this.now = momentAfter(this.now, next.value);
		if (next.value.kind === 'solution') this.consider();
		return this.now;
	}

	/** Resumes for something better than `last`, whichever solver found that. */
	askForBetter(last: Solution): void {
		this.shown.set(lineKey(last.jumps), last);
		// A solution that was reached and then not looked at is still the next answer.
		if (this.outcome?.status === 'solved' && !this.shown.has(lineKey(this.outcome.jumps))) return;
		this.requests.push({index: this.now.index, last});
		this.game.goal = betterGoal(this.puzzle.goal, last);
		this.callsWhenAsked = this.now.calls;
		this.outcome = undefined;
	}

	rerun(): WatchedSearch {
		const again = new WatchedSearch(this.puzzle, this.options);
		again.script = [...this.requests];
		return again;
	}

	/** A solution that the fast solver has already shown is no news. */
	private consider(): void {
		const jumps = jumpsUnder(this.now.call);
		if (!this.shown.has(lineKey(jumps))) this.outcome = solvedBy(this.question, jumps);
	}
}
