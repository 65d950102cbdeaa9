/** Work that can be put aside. Before each part it yields what that part will cost. */
export type Resumable<Result> = Generator<number, Result, void>;

/** Runs resumable work as far as it has been paid for. Costs are counts, not times, so runs repeat exactly. */
export class Paced<Result> {
	isDone = false;
	result: Result | undefined;
	private credit = 0;

	constructor(private readonly work: Resumable<Result>) {}

	pay(amount: number): Result | undefined {
		for (this.credit += amount; !this.isDone && this.credit >= 0;) {
			const part = this.work.next();
			this.isDone = part.done === true;
			if (part.done) this.result = part.value;
			else this.credit -= part.value;
		}
		return this.result;
	}

	/** Lets the work clean up, if it has not ended. */
	drop(): void {
		this.work.return(undefined as Result);
	}
}

export function finish<Result>(work: Resumable<Result>): Result {
	for (;;) {
		const {done, value} = work.next();
		if (done) return value;
	}
}
