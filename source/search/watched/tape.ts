import type {Moment} from './calls.js';

/** A search that is taken a step at a time: our own recursion, or the trace of another. */
export type MomentSource = {
	readonly now: Moment;
	/** No step follows `now`, at least until it is asked something new. */
	readonly hasEnded: boolean;
	readonly isOverBudget: boolean;
	advance(): Moment | undefined;
	/** A search that goes through the very same moments again, from the first. */
	rerun(): MomentSource;
};

/** How many moments are kept, so that memory stays flat. An older one is reached by a rerun. */
export const momentsKept = 4096;

/** Where a run through the search is to stop. */
export type Stop =
	| {readonly kind: 'moment'; readonly index: number}
	| {readonly kind: 'call'; readonly number: number}
	/** When the move stack has come down to this height. */
	| {readonly kind: 'depth'; readonly depth: number}
	| {readonly kind: 'dead-end'};

export function isAt(stop: Stop, {index, event, call, calls}: Moment): boolean {
	switch (stop.kind) {
		case 'moment':
			return index === stop.index;
		case 'call':
			return calls === stop.number && (event.kind === 'make' || event.kind === 'start');
		case 'depth':
			return call.depth === stop.depth;
		case 'dead-end':
			return event.kind === 'dead-end';
	}
}

/** The moments of a search in order, with a way back to any of them. */
export class Tape {
	private ring: Moment[] = [];
	private oldestKept: number;
	/** The search itself, or a rerun that has yet to catch up with it. */
	private source: MomentSource;

	/** With an `end`, the tape stops at that index, where the search has been already. */
	constructor(
		readonly search: MomentSource,
		private readonly end = Infinity,
	) {
		this.source = search;
		this.oldestKept = this.keep(search.now).index;
	}

	/** The index of the last moment so far. */
	get newest(): number {
		return Math.min(this.end, this.search.now.index);
	}

	/** Whether this is the moment at which the recursion has its answer, or a trace ends. */
	endsAt({index}: Moment): boolean {
		return index === this.end || (this.search.hasEnded && index === this.search.now.index);
	}

	/** The next moment; none once the question is answered. */
	after({index}: Moment): Moment | undefined {
		if (index === this.end) return undefined;
		if (index < this.source.now.index) return this.ring[(index + 1) % momentsKept];
		if (index === this.search.now.index) this.source = this.search;
		const next = this.source.advance();
		return next && this.keep(next);
	}

	/** For a stop that lies behind: the stop itself if it is kept, else the first moment of a rerun. */
	rewind(stop: Stop): Moment {
		const {index: newest} = this.source.now;
		const oldest = Math.max(this.oldestKept, newest - momentsKept + 1);
		for (let index = newest; index >= oldest; index--) {
			if (isAt(stop, this.ring[index % momentsKept])) return this.ring[index % momentsKept];
		}
		this.source = this.search.rerun();
		this.oldestKept = 0;
		return this.keep(this.source.now);
	}

	private keep(moment: Moment): Moment {
		this.ring[moment.index % momentsKept] = moment;
		return moment;
	}
}
