/** Work that can be put aside. Between its parts it yields a cost, and waits until others have spent as much. */
export type Resumable<Result> = Generator<number, Result, void>;

/**
 * Runs several searches by turns, always the one that has spent the least, until one returns an
 * answer. One that returns nothing drops out. Costs are counts, not times, so runs repeat exactly.
 */
export function takeTurns<Answer>(
	...searches: ReadonlyArray<Resumable<Answer | undefined>>
): Answer | undefined {
	const running = new Map(searches.map(search => [search, 0]));
	try {
		while (running.size > 0) {
			const [search, spent] = [...running].reduce((a, b) => (b[1] < a[1] ? b : a));
			const part = search.next();
			if (!part.done) running.set(search, spent + part.value);
			else if (part.value === undefined) running.delete(search);
			else return part.value;
		}
		return undefined;
	} finally {
		// Lets the others free their tables.
		for (const search of searches) search.return(undefined);
	}
}

export function finish<Result>(work: Resumable<Result>): Result {
	for (;;) {
		const {done, value} = work.next();
		if (done) return value;
	}
}
