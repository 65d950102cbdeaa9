/** The variables in `added`, less those in `taken`, come to at most `limit`. */
export type Constraint = {
	readonly added: readonly number[];
	readonly taken: readonly number[];
	readonly limit: number;
};

/** Some of the constraints that a point breaks; none only when it breaks none. */
export type Separation = (point: Float64Array) => Constraint[];

export const tolerance = 1e-7;
/** Constraints at hand, for each variable, before the slackest are put away. */
const constraintsPerVariable = 10;
/** Rounding errors build up in the edges, so after this many pivots the walk begins afresh. */
const pivotsPerWalk = 20_000;

function total({added, taken}: Constraint, values: Float64Array): number {
	let sum = 0;
	for (let term = 0; term < added.length; term++) sum += values[added[term]];
	for (let term = 0; term < taken.length; term++) sum -= values[taken[term]];
	return sum;
}

function addScaled(to: Float64Array, factor: number, values: Float64Array): void {
	for (let index = 0; index < to.length; index++) to[index] += factor * values[index];
}

function dot(a: Float64Array, b: Float64Array): number {
	let sum = 0;
	for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
	return sum;
}

/**
 * The simplex method, for many objectives over one set of constraints too large to write down.
 * It stands on a vertex, and each objective starts from where the last one ended, with the
 * constraints that have mattered lately. Its answers are suggestions: callers must check them.
 */
export class Simplex {
	/** Arithmetic done so far, roughly. */
	work = 0;
	private readonly point: Float64Array;
	/** For each constraint that meets at the vertex, the step that raises only it, by 1. */
	private readonly edges: Float64Array[];
	/** What each such step adds to the objective. At the best vertex none is negative. */
	private readonly gains: Float64Array;
	private readonly box: readonly Constraint[];
	private atHand: Constraint[] = [];
	private pivots = Infinity;

	/** `onPivot` may throw, to stop the work. */
	constructor(
		private readonly ranges: ReadonlyArray<readonly [number, number]>,
		private readonly separate: Separation,
		private readonly onPivot: () => void,
	) {
		this.point = new Float64Array(ranges.length);
		this.gains = new Float64Array(ranges.length);
		this.edges = ranges.map(() => new Float64Array(ranges.length));
		this.box = ranges.flatMap(([least, most], variable) => [
			{added: [variable], taken: [], limit: most},
			{added: [], taken: [variable], limit: -least},
		]);
	}

	/** The best point, which the next call overwrites; nothing if rounding errors led it astray. */
	maximise(objective: Float64Array): Float64Array | undefined {
		if (this.pivots >= pivotsPerWalk) this.startInCorner(objective);
		this.putAwaySlackest();
		for (const [edge, step] of this.edges.entries()) this.gains[edge] = dot(objective, step);
		while (this.climb());
		while (this.pivots < 2 * pivotsPerWalk) {
			while (this.retreat());
			const broken = this.separate(this.point);
			if (broken.length === 0) return this.point;
			this.atHand.push(...broken);
			this.pivots++;
		}
		return undefined;
	}

	/** The corner of the ranges that is best for the objective. */
	private startInCorner(objective: Float64Array): void {
		for (const [variable, range] of this.ranges.entries()) {
			const isHigh = objective[variable] > 0;
			this.point[variable] = range[isHigh ? 1 : 0];
			this.edges[variable].fill(0)[variable] = isHigh ? 1 : -1;
		}
		this.atHand = [...this.box, ...this.atHand.slice(this.box.length)];
		this.pivots = 0;
	}

	private slackOf(constraint: Constraint): number {
		return constraint.limit - total(constraint, this.point);
	}

	private putAwaySlackest(): void {
		const most = constraintsPerVariable * this.point.length;
		if (this.atHand.length <= most) return;
		const tightest = this.atHand
			.slice(this.box.length)
			.map(constraint => ({constraint, slack: this.slackOf(constraint)}))
			.sort((a, b) => a.slack - b.slack)
			.slice(0, most / 2);
		this.atHand = [...this.box, ...tightest.map(({constraint}) => constraint)];
	}

	/** Follows the steepest edge that improves the objective, as far as the first constraint. */
	private climb(): boolean {
		const {edges, gains, atHand} = this;
		let edge = -1;
		let steepest = 0;
		for (let index = 0; index < edges.length; index++) {
			if (gains[index] > -tolerance) continue;
			const slope = gains[index] ** 2 / dot(edges[index], edges[index]);
			if (slope > steepest) [edge, steepest] = [index, slope];
		}
		if (edge < 0) return false;
		let first: Constraint | undefined;
		let nearest = Infinity;
		for (const constraint of atHand) {
			const approach = -total(constraint, edges[edge]);
			if (approach < 1e-6) continue;
			const distance = (Math.max(this.slackOf(constraint), 0) + 1e-9) / approach;
			if (distance >= nearest) continue;
			first = constraint;
			nearest = distance;
		}
		return this.pivot(edge, first);
	}

	/** Steps back onto the most broken constraint, by the edge that loses least. */
	private retreat(): boolean {
		const {edges, gains, atHand} = this;
		let broken: Constraint | undefined;
		let worst = -tolerance / 2;
		for (const constraint of atHand) {
			const slack = this.slackOf(constraint);
			if (slack >= worst) continue;
			broken = constraint;
			worst = slack;
		}
		if (!broken) return false;
		let edge = -1;
		let least = Infinity;
		for (let index = 0; index < edges.length; index++) {
			const relief = total(broken, edges[index]);
			if (relief < 1e-6) continue;
			const loss = (Math.max(gains[index], 0) + 1e-9) / relief;
			if (loss >= least) continue;
			edge = index;
			least = loss;
		}
		return this.pivot(edge, broken);
	}

	/** Leaves the vertex by an edge, for the vertex where the edge meets the constraint. */
	private pivot(edge: number, constraint: Constraint | undefined): boolean {
		if (edge < 0 || !constraint) this.pivots = Infinity;
		if (!constraint || this.pivots++ >= 2 * pivotsPerWalk) return false;
		const {edges, gains, point} = this;
		const step = edges[edge];
		const rate = total(constraint, step);
		for (let variable = 0; variable < step.length; variable++) step[variable] /= rate;
		gains[edge] /= rate;
		addScaled(point, this.slackOf(constraint), step);
		for (let other = 0; other < edges.length; other++) {
			const share = total(constraint, edges[other]);
			if (other === edge || Math.abs(share) < 1e-12) continue;
			addScaled(edges[other], -share, step);
			gains[other] -= share * gains[edge];
		}
		this.work += edges.length ** 2 + 16 * this.atHand.length;
		this.onPivot();
		return true;
	}
}
