// Follows a trace as a program would have made it, up to the first step that it could not have taken.
import {sameJump, type Jump} from '../board.js';
import {pegsAllowed, type Puzzle} from '../puzzle.js';
import {Explored, type Remembering} from './explored.js';
import {bitsOf, pegsIn, tableFor, type JumpTable, type Program, type TableRow} from './program.js';
import type {TraceFault, TraceStep} from './steps.js';

type OpenCall = {
	readonly number: number;
	/** The board as the call found it. */
	readonly entry: bigint;
	readonly isGoal: boolean;
	/** The last of them is on the move stack, unless this is the innermost call. */
	readonly tried: TableRow[];
	/** The options that it has yet to try, or else to have an excuse for. */
	untried: TableRow[];
	isSolved: boolean;
	/** It is a goal, or its latest option led to one: a search for one solution may return now. */
	mayStop: boolean;
};

export class TraceReplay {
	/** The board as the program has it. */
	pegs: bigint;
	calls = 0;
	solutions = 0;
	remembers: Remembering = 'nothing';
	/** It has searched on from a position that had failed before, so it keeps no list of those. */
	hasForgotten = false;
	/** It has left out a jump to a position that it had solved, which no pruning would do. */
	hasRecalledSolved = false;
	/** The line from which the trace tells of something else, as a second search. */
	endLine: number | undefined;
	/** With `missing-jump`: the options that were left untried. */
	readonly lacking = new Set<Jump>();
	readonly explored: Explored;

	private readonly open: OpenCall[] = [];
	private readonly table: JumpTable;
	private readonly finish: bigint | undefined;
	/** The call that met the latest goal, until a later call makes a jump. */
	private goalCall: number | undefined;
	/** Options skipped since that goal. They are faults only if the search turns out to go on. */
	private readonly skips: TraceFault[] = [];
	/** How many jumps of the stack have been printed again at a goal. */
	private retold = 0;
	private hasStoppedEarly = false;

	constructor(
		private readonly puzzle: Puzzle,
		private readonly program: Program = {},
	) {
		this.table = tableFor(puzzle.board, program.slip);
		this.explored = new Explored(puzzle);
		this.finish = 'finish' in puzzle.goal ? bitsOf(puzzle.goal.finish) : undefined;
		this.pegs = bitsOf(puzzle.start);
		this.enter();
	}

	get call(): OpenCall {
		return this.open[this.open.length - 1];
	}

	get depth(): number {
		return this.open.length - 1;
	}

	/** The top of the move stack. */
	get latestJump(): Jump {
		return this.jumpAt(this.depth - 1);
	}

	/** Whether the whole tree has been searched: no call stopped at a solution, and the root is done. */
	get isExhausted(): boolean {
		const isKnown = (row: TableRow): boolean =>
			this.remembers !== 'nothing' && this.explored.recall(row.make(this.pegs)) !== undefined;
		const hasStopped = this.hasStoppedEarly || this.skips.length > 0;
		return !hasStopped && this.depth === 0 && this.call.untried.every(isKnown);
	}

	take(step: TraceStep): TraceFault | undefined {
		if (this.endLine !== undefined) return undefined;
		return step.kind === 'make' ? this.make(step.jump, step.line) : this.undo(step.jump, step.line);
	}

	private make(jump: Jump, line: number): TraceFault | undefined {
		const {call, program} = this;
		const row = this.table.rowOf(jump);
		const isAllowed =
			row?.isAllowed(program.listsOptions ? call.entry : this.pegs) &&
			(program.slip !== 'first-option-only' || call.tried.length === 0 || call.mayStop);
		if (!row || !isAllowed || call.tried.includes(row))
			return this.isAfterSearch(jump, line)
				? undefined
				: this.fault(isAllowed ? 'repeated' : 'illegal', jump, line);

		if (call.number > (this.goalCall ?? Infinity)) this.goalCall = undefined;
		const skip = this.firstSkip();
		if (skip) return skip;
		if (call.tried.length === 0) this.hasForgotten ||= this.explored.hasFailed(call.entry);
		// On a spoilt board a position can come again beneath itself.
		if (program.slip) this.remember(call.entry);
		call.tried.push(row);
		call.untried = call.untried.filter(other => other !== row);
		this.pegs = row.make(this.pegs);
		this.enter();
		return undefined;
	}

	/** With a solution in hand, a program may print it in the words of its makes, or search anew. */
	private isAfterSearch(jump: Jump, line: number): boolean {
		const {isGoal, isSolved} = this.call;
		if (isGoal && this.retold < this.depth && sameJump(jump, this.jumpAt(this.retold))) {
			this.retold++;
			return true;
		}
		if (isGoal || (this.depth === 0 && isSolved)) this.endLine = line;
		return this.endLine !== undefined;
	}

	private enter(): void {
		const {pegs, puzzle, finish} = this;
		const options = this.table.rows.filter(row => row.isAllowed(pegs));
		// A program may keep a count of its pegs, or count them. On a spoilt board the two differ.
		const counted = this.program.slip ? pegsIn(pegs).length : Infinity;
		const pegsLeft = Math.min(counted, puzzle.start.length - this.open.length);
		const isDeepest = pegsLeft <= pegsAllowed(puzzle.goal);
		const isGoal = isDeepest && (finish === undefined || (pegs & finish) === finish);
		this.open.push({
			number: ++this.calls,
			entry: pegs,
			isGoal,
			tried: [],
			untried: isDeepest ? [] : options,
			isSolved: isGoal,
			mayStop: isGoal,
		});
		if (!isGoal) return;
		if (finish !== undefined || options.length === 0) this.solutions++;
		this.goalCall = this.calls;
		this.retold = 0;
	}

	private undo(jump: Jump | undefined, line: number): TraceFault | undefined {
		const {call, depth, program} = this;
		if (jump && (depth === 0 || !sameJump(jump, this.latestJump)))
			return this.fault('bad-undo', jump, line);
		// A line that each call prints as it returns is printed by the root too.
		if (depth === 0) return undefined;
		for (const row of this.skippedOptions()) this.skips.push(this.fault('skipped', row.jump, line));
		const skip = this.firstSkip();
		if (skip) return skip;

		this.remember(call.entry);
		if (this.pegs !== call.entry) this.remember(this.pegs);
		this.open.pop();
		const caller = this.call;
		caller.mayStop = call.isSolved;
		caller.isSolved ||= call.isSolved;
		const row = caller.tried[caller.tried.length - 1];
		this.pegs = program.copiesBoard ? caller.entry : row.undo(this.pegs);
		if (this.pegs !== caller.entry) this.allowForSpoiltBoard();
		return undefined;
	}

	private firstSkip(): TraceFault | undefined {
		if (this.skips.length === 0 || this.goalCall !== undefined) return undefined;
		const skips = this.skips.splice(0);
		if (this.program.slip !== 'missing-jump')
			return skips.find(skip => !this.program.prunes?.(skip));
		for (const {jump} of skips) this.lacking.add(jump);
		return undefined;
	}

	/** The program's loop may come to any option now, and find it forbidden or known. */
	private allowForSpoiltBoard(): void {
		const {call, pegs, program} = this;
		call.untried = call.untried.filter(
			row => (program.listsOptions || row.isAllowed(pegs)) && !this.explored.recall(row.make(pegs)),
		);
	}

	/** The options that the innermost call, if it returned now, would have no excuse for leaving. */
	private skippedOptions(): TableRow[] {
		const {entry, tried, untried, mayStop} = this.call;
		if (untried.length === 0) return [];
		if (mayStop) {
			this.hasStoppedEarly ||=
				this.remembers === 'nothing' ||
				!untried.every(row => this.explored.recall(row.make(entry)));
			return [];
		}
		if (tried.length > 0 && this.program.slip === 'first-option-only') return [];
		if (tried.length === 0 && this.isRemembered(entry)) return [];
		return untried.filter(row => !this.isRemembered(row.make(entry)));
	}

	private remember(pegs: bigint): void {
		if (!this.program.forgets) this.explored.add(pegs, this.call.isSolved);
	}

	private isRemembered(pegs: bigint): boolean {
		const recalled = this.explored.recall(pegs);
		if (!recalled) return false;
		this.call.isSolved ||= recalled.isSolved;
		if (this.goalCall !== undefined) return true;
		if (this.remembers !== 'images') this.remembers = recalled.by;
		this.hasRecalledSolved ||= recalled.isSolved;
		return true;
	}

	private jumpAt(depth: number): Jump {
		const {tried} = this.open[depth];
		return tried[tried.length - 1].jump;
	}

	private fault(kind: TraceFault['kind'], jump: Jump, line: number): TraceFault {
		const stack = Array.from({length: this.depth}, (_, depth) => this.jumpAt(depth));
		const {number: call, tried} = this.call;
		return {kind, line, call, jump, position: pegsIn(this.pegs), stack, tried: tried.length};
	}
}
