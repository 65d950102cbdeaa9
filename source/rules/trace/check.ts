import {sameJump} from '../board.js';
import {makeJump} from '../position.js';
import type {Puzzle} from '../puzzle.js';
import {causesOf, type Cause} from './causes.js';
import type {Remembering} from './explored.js';
import {Outlook, type Prospect} from './outlook.js';
import {tableFor} from './program.js';
import {TraceReplay} from './replay.js';
import type {TraceFault, TraceStep, TraceSteps} from './steps.js';

export type SoundTrace = {
	readonly status: 'sound';
	/** The makes, plus one for the root. */
	readonly calls: number;
	readonly solutions: number;
	readonly remembers: Remembering;
	/** It went through the whole tree, and was not cut off or stopped by a solution. */
	readonly complete: boolean;
	/** The line from which the trace goes on after the search has ended. */
	readonly endLine?: number;
};

/** A sound search may still mislead its program. These tell where to look. */
export type Clues = {
	/** The first of the jumps that it skips, none of which loses a solution. */
	readonly firstSkip?: TraceFault;
	/** The line of the first goal, if the search goes on from it though none can be better. */
	readonly passesGoalAt?: number;
	/** The pegs that are left, if the trace ends in a call that has no jump to try. */
	readonly endsStuckWith?: number;
};

export type FaultyTrace = {
	readonly status: 'faulty';
	readonly calls: number;
	readonly fault: TraceFault;
	readonly causes: readonly Cause[];
	/** The last make before the fault, if no other follows: the search took it for a solution. */
	readonly stopsAt?: {readonly line: number; readonly pegs: number};
	/** The first make, anywhere in the trace, of a jump that the board lacks. */
	readonly stray?: TraceStep & {readonly kind: 'make'};
	/** Whether the trace makes the fault's jump anywhere. */
	readonly isEverMade: boolean;
	/** It only skips jumps, and a small search cannot tell whether that loses a solution. */
	readonly mayPrune: boolean;
};

export type TraceVerdict = (SoundTrace & Clues) | FaultyTrace;

/** About what a position takes in the table of those explored. */
const bytesPerPosition = 100;

/** A search that skips only losing jumps prunes. Any other is faulty at its first departure. */
export function checkSteps(
	puzzle: Puzzle,
	steps: TraceSteps,
	reserve: (bytes: number) => void = () => {},
): TraceVerdict {
	const outlook = new Outlook(puzzle);
	let firstSkip: TraceFault | undefined;
	let lastProspect: Prospect | undefined;
	function prunes(skip: TraceFault): boolean {
		firstSkip ??= skip;
		lastProspect = outlook.of(makeJump(skip.position, skip.jump));
		return lastProspect === 'loses';
	}

	const replay = new TraceReplay(puzzle, {prunes});
	let firstGoal: {line: number; calls: number} | undefined;
	let reserved = 0;
	for (const step of steps()) {
		const fault = replay.take(step);
		if (fault) return faultyTrace(puzzle, steps, firstSkip ?? fault, lastProspect === 'unknown');
		if (replay.solutions > 0) firstGoal ??= {line: step.line, calls: replay.calls};
		for (; reserved < replay.explored.size; reserved += 1000) reserve(1000 * bytesPerPosition);
	}

	const {calls, solutions, isExhausted: complete, endLine, call, depth} = replay;
	// A program that prunes skips failed positions too, with no need to remember them.
	const isMemory = !replay.hasForgotten && (!firstSkip || replay.hasRecalledSolved);
	const canBeBettered = 'maxPegs' in puzzle.goal && puzzle.goal.maxPegs > 1;
	const clues: Clues = {
		firstSkip,
		passesGoalAt:
			firstGoal && firstGoal.calls < calls && !canBeBettered ? firstGoal.line : undefined,
		endsStuckWith:
			call.tried.length + call.untried.length === 0 ? puzzle.start.length - depth : undefined,
	};
	const remembers = isMemory ? replay.remembers : 'nothing';
	return {status: 'sound', calls, solutions, remembers, complete, endLine, ...clues};
}

function faultyTrace(
	puzzle: Puzzle,
	steps: TraceSteps,
	fault: TraceFault,
	mayPrune: boolean,
): FaultyTrace {
	const table = tableFor(puzzle.board);
	let calls = 1;
	let isEverMade = false;
	let stopsAt: FaultyTrace['stopsAt'];
	let stray: FaultyTrace['stray'];
	let pegs = puzzle.start.length;
	for (const step of steps()) {
		pegs += step.kind === 'make' ? -1 : 1;
		if (step.kind === 'undo') continue;
		calls++;
		stopsAt = step.line < fault.line ? {line: step.line, pegs} : undefined;
		isEverMade ||= sameJump(step.jump, fault.jump);
		if (!table.rowOf(step.jump)) stray ??= step;
	}
	const causes = causesOf(puzzle, steps, fault);
	return {status: 'faulty', calls, fault, causes, stopsAt, stray, isEverMade, mayPrune};
}
