import type {Step, WatchedSearch} from './watched-search.js';

/** How many steps back a viewer can go. Older ones are dropped, so that memory stays flat. */
export const stepsKept = 4096;

/** The steps of one question by number. Asking for a later one runs the search that far. */
export class Tape {
	newest = 0;
	private readonly ring: Step[];

	constructor(readonly search: WatchedSearch) {
		this.ring = [search.step];
	}

	get oldest(): number {
		return Math.max(0, this.newest - stepsKept + 1);
	}

	/** The number of the step nearest to `wanted` that there is. */
	seek(wanted: number, {keepToBudget}: {keepToBudget: boolean}): number {
		while (this.newest < wanted && !(keepToBudget && this.search.isOverBudget)) {
			const step = this.search.advance();
			if (!step) break;
			this.ring[++this.newest % stepsKept] = step;
		}
		return Math.min(Math.max(wanted, this.oldest), this.newest);
	}

	at(index: number): Step {
		return this.ring[index % stepsKept];
	}
}
