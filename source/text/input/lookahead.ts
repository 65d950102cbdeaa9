/** The next few items of a sequence that is too long to hold. */
export class Lookahead<Item> {
	private readonly source: Iterator<Item>;
	private readonly held: Item[] = [];

	constructor(items: Iterable<Item>) {
		this.source = items[Symbol.iterator]();
	}

	/** The item so many places on, from 0. */
	peek(ahead = 0): Item | undefined {
		while (this.held.length <= ahead) {
			const {done, value} = this.source.next();
			if (done) return undefined;
			this.held.push(value);
		}
		return this.held[ahead];
	}

	take(): Item | undefined {
		return this.peek() && this.held.shift();
	}
}
