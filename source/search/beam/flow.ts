import type {Board, Hole} from '../../rules/board.js';

/** Where the last pegs are to stand: so many of them, somewhere among these holes. */
export type Aim = {readonly holes: readonly Hole[]; readonly pegs: number};

/** Pegs may appear and vanish at this rate, so that prices stay finite when no flow fits. */
const leak = 0.01;

/**
 * The puzzle with order forgotten: each jump is made some fraction of times, so that every hole
 * loses as many pegs as it must. Of all such flows, the most evenly spread gives each hole a
 * factor, and makes each jump at the rate `from * over / into` of those factors. A high factor
 * marks a peg that is hard to be rid of, a low one a peg that will be needed: a pagoda function
 * with soft edges.
 */
export class Flow {
	private readonly factors: Float64Array;
	private readonly rates: Float64Array;
	/** For each hole, the jumps that empty it and then those that fill it, between `bounds`. */
	private readonly touching: Uint16Array;
	private readonly bounds: Int32Array;
	/** The pegs that each hole keeps to the end. */
	private readonly kept: Float64Array;

	constructor(
		{cells, jumps}: Board,
		private readonly aim: Aim,
	) {
		const lists = Array.from({length: 2 * cells.length}, (): number[] => []);
		jumps.forEach(({from, over, into}, jump) => {
			lists[2 * from].push(jump);
			lists[2 * over].push(jump);
			lists[2 * into + 1].push(jump);
		});
		this.touching = new Uint16Array(3 * jumps.length);
		this.bounds = new Int32Array(lists.length + 1);
		lists.forEach((list, index) => {
			this.touching.set(list, this.bounds[index]);
			this.bounds[index + 1] = this.bounds[index] + list.length;
		});
		this.factors = new Float64Array(cells.length).fill(1);
		this.rates = new Float64Array(jumps.length).fill(1);
		this.kept = new Float64Array(cells.length);
	}

	priceOf(hole: Hole): number {
		return Math.log(this.factors[hole]);
	}

	/** One step towards the flow from a position, given as each hole's chance of holding a peg. */
	fit(pegs: Float64Array): void {
		this.shareOutLastPegs();
		for (let hole = 0; hole < pegs.length; hole++) this.balance(hole, pegs[hole] - this.kept[hole]);
	}

	/** Where there is a choice, the last pegs stay in the holes that are hardest to empty. */
	private shareOutLastPegs(): void {
		const {factors, kept} = this;
		const {holes, pegs} = this.aim;
		let total = 0;
		for (const hole of holes) total += factors[hole];
		for (const hole of holes) {
			const share = Math.min(1, (pegs * factors[hole]) / total);
			// Going only half way keeps the shares and the factors from chasing each other.
			kept[hole] = pegs < holes.length ? (kept[hole] + share) / 2 : 1;
		}
	}

	/** Scales one hole's factor so that it loses `surplus` more pegs than it gains. */
	private balance(hole: Hole, surplus: number): void {
		const {factors, rates, touching, bounds} = this;
		const first = bounds[2 * hole];
		const middle = bounds[2 * hole + 1];
		const end = bounds[2 * hole + 2];
		let lost = leak * factors[hole];
		let gained = leak / factors[hole];
		for (let at = first; at < middle; at++) lost += rates[touching[at]];
		for (let at = middle; at < end; at++) gained += rates[touching[at]];
		// The positive root of: lost * scale - gained / scale = surplus.
		const scale = (surplus + Math.sqrt(surplus * surplus + 4 * lost * gained)) / (2 * lost);
		factors[hole] *= scale;
		for (let at = first; at < middle; at++) rates[touching[at]] *= scale;
		for (let at = middle; at < end; at++) rates[touching[at]] /= scale;
	}
}
