// Another program's search, from its trace, as the same moments that our own recursion gives.
import {sameJump, type Jump} from '../../rules/board.js';
import {pegsAllowed, type Puzzle} from '../../rules/puzzle.js';
import {TraceReplay} from '../../rules/trace/replay.js';
import type {TraceFault, TraceSteps} from '../../rules/trace/steps.js';
import type {SearchEvent} from './backtrack.js';
import {firstMoment, momentAfter, type Moment} from './calls.js';
import {Game} from './game.js';
import type {MomentSource} from './tape.js';

type Told = {readonly event: SearchEvent; readonly line: number};

/** A trace tells only of makes and undos. The true board tells of the goals and dead ends between. */
function* eventsOf(
	puzzle: Puzzle,
	steps: TraceSteps,
	fault?: TraceFault,
): Generator<Told, void, void> {
	const game = new Game(puzzle);
	// Any skip before the fault was found to be harmless.
	const replay = new TraceReplay(puzzle, {prunes: () => true});
	/** The jumps that each open call has made. */
	const made: Jump[][] = [[]];
	let hasMetGoal = false;

	/** The innermost call's options: in the program's own order, as far as that is known. */
	function options(): Jump[] {
		const tried = made[made.length - 1];
		return [
			...tried,
			...game.legalJumps().filter(jump => !tried.some(each => sameJump(each, jump))),
		];
	}

	function returning(isExplored: boolean): SearchEvent {
		const jumps = options();
		if (jumps.length === 0) return {kind: game.isGoal() ? 'return' : 'dead-end'};
		const hasPegsToSpare = puzzle.start.length - made.length >= pegsAllowed(puzzle.goal);
		const isSeen =
			isExplored && made[made.length - 1].length === 0 && hasPegsToSpare && !hasMetGoal;
		return isSeen ? {kind: 'seen'} : {kind: 'return', jumps};
	}

	for (const step of steps()) {
		const {line} = step;
		if (line === fault?.line) return yield {event: {kind: 'fault', jumps: options()}, line};
		const {depth} = replay;
		const isExplored = step.kind === 'undo' && replay.explored.recall(replay.pegs) !== undefined;
		replay.take(step);
		// Some lines are no step, as when a solution is printed in the words of the makes.
		if (replay.depth > depth) {
			const jump = replay.latestJump;
			made[depth].push(jump);
			yield {event: {kind: 'make', jump, jumps: options()}, line};
			made.push([]);
			game.make(jump);
			if (game.isGoal()) yield {event: {kind: 'solution'}, line};
			hasMetGoal ||= game.isGoal();
		} else if (replay.depth < depth) {
			yield {event: returning(isExplored), line};
			made.pop();
			const jump = made[depth - 1].at(-1)!;
			game.undo(jump);
			yield {event: {kind: 'undo', jump}, line};
		}
	}
}

/** It ends at the fault, if there is one: after that the program's board is not the true one. */
export class TracedSearch implements MomentSource {
	now: Moment = firstMoment;
	readonly isOverBudget = false;
	private readonly events: Generator<Told, void, void>;
	private next: Told | void;

	constructor(
		private readonly puzzle: Puzzle,
		private readonly steps: TraceSteps,
		private readonly fault?: TraceFault,
	) {
		this.events = eventsOf(puzzle, steps, fault);
		this.next = this.events.next().value;
	}

	get hasEnded(): boolean {
		return this.next === undefined;
	}

	advance(): Moment | undefined {
		if (!this.next) return undefined;
		this.now = {...momentAfter(this.now, this.next.event), line: this.next.line};
		this.next = this.events.next().value;
		return this.now;
	}

	rerun(): TracedSearch {
		return new TracedSearch(this.puzzle, this.steps, this.fault);
	}
}
