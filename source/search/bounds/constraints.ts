/** The variables in `added`, less those in `taken`, come to at most `limit`. */
export type Constraint = {
	readonly added: readonly number[];
	readonly taken: readonly number[];
	readonly limit: number;
};

/** A list of constraints, laid flat, since the simplex method reads them all at each step. */
export class Constraints {
	/** How far below its limit each was, when last measured or moved. */
	readonly slacks: Float64Array;
	/** How fast each rises along the direction last given to `aim`. */
	readonly rates: Float64Array;
	/** The variables of each in turn: those added up to one end, and those taken up to the next. */
	private readonly terms: Int32Array;
	private readonly ends: Int32Array;

	constructor(
		readonly list: readonly Constraint[],
		point: Float64Array,
	) {
		const terms: number[] = [];
		this.ends = new Int32Array(2 * list.length + 1);
		this.rates = new Float64Array(list.length);
		for (let index = 0; index < list.length; index++) {
			this.ends[2 * index + 1] = terms.push(...list[index].added);
			this.ends[2 * index + 2] = terms.push(...list[index].taken);
		}
		this.terms = new Int32Array(terms);
		this.slacks = this.rates.map((_, index) => list[index].limit - this.total(index, point));
	}

	total(index: number, values: Float64Array): number {
		const {terms, ends} = this;
		let sum = 0;
		let term = ends[2 * index];
		for (const end = ends[2 * index + 1]; term < end; term++) sum += values[terms[term]];
		for (const end = ends[2 * index + 2]; term < end; term++) sum -= values[terms[term]];
		return sum;
	}

	aim(direction: Float64Array): void {
		const {rates} = this;
		for (let index = 0; index < rates.length; index++) rates[index] = this.total(index, direction);
	}
}
