import type {Random} from '../random.js';
import type {Beam, Guide} from './beam.js';
import {Border} from './border.js';
import type {Attempt} from './attempt.js';
import {Flow, type Aim} from './flow.js';
import {pegAt} from './row-packing.js';
import type {Adjacency} from './adjacency.js';

/** What each part of a score costs. Only the ratios matter; the sizes leave room for rounding. */
export type ScoreCosts = {
	/** For a peg or a gap with nothing like it around: its whole border. */
	readonly stray: number;
	/** For each unit of a peg's price in the flow. */
	readonly price: number;
	/** For each step between a peg and the holes where the game is to end. */
	readonly distance: number;
	/** Taken off for each neighbour of a peg's hole, so that edges and corners are cleared early. */
	readonly rim: number;
	/** The most that chance adds to a peg in any one hole. */
	readonly noise: number;
};

/** The flow is fitted to the mean of so many of a level's positions. */
const sampleSize = 32;
/** Steps of fitting before the first level. Each level then adds one, as the mean moves little. */
const firstFits = 8;
/** Along the outline of a goal pattern a border is wanted, so there it earns this share of its cost. */
const outlineCredit = 0.5;

function borderFor(adjacency: Adjacency, aim: Aim, {stray}: ScoreCosts): Border {
	const isPattern = aim.pegs > 1 && aim.pegs === aim.holes.length;
	const inPattern = new Uint8Array(adjacency.neighbours.length);
	if (isPattern) for (const hole of aim.holes) inPattern[hole] = 1;
	const side = stray / Math.max(1, ...adjacency.neighbours.map(around => around.length));
	const cost = Math.round(side);
	const credit = Math.round(side * outlineCredit);
	return new Border(adjacency, (a, b) => (inPattern[a] === inPattern[b] ? cost : -credit));
}

/** Scores a position by its border, plus a weight for each peg that is revised at each level. */
export class Scoring implements Guide {
	private readonly border: Border;
	private readonly flow: Flow;
	private readonly fixedWeights: readonly number[];
	private readonly weights: Int32Array;
	/** How much each weight changed when it was last revised. */
	private readonly revisions: Int32Array;
	private readonly jumpWeights: Int32Array;
	private readonly mean: Float64Array;

	constructor(
		private readonly adjacency: Adjacency,
		{aim, focus}: Attempt,
		private readonly costs: ScoreCosts,
		random: Random,
	) {
		const {board, neighbours} = adjacency;
		const holes = neighbours.length;
		this.border = borderFor(adjacency, aim, costs);
		this.flow = new Flow(board, aim);
		this.fixedWeights = adjacency
			.distancesTo(focus)
			.map(
				(steps, hole) =>
					costs.distance * steps - costs.rim * neighbours[hole].length + random(costs.noise + 1),
			);
		this.weights = new Int32Array(holes);
		this.revisions = new Int32Array(holes);
		this.jumpWeights = new Int32Array(board.jumps.length);
		this.mean = new Float64Array(holes);
	}

	startLevel(beam: Beam): void {
		const {flow, weights, revisions, jumpWeights, fixedWeights, costs} = this;
		this.sampleMean(beam);
		for (let fits = beam.level === 0 ? firstFits : 1; fits > 0; fits--) flow.fit(this.mean);
		for (let hole = 0; hole < weights.length; hole++) {
			const weight = Math.round(costs.price * flow.priceOf(hole) + fixedWeights[hole]);
			revisions[hole] = weight - weights[hole];
			weights[hole] = weight;
		}
		const {jumps} = this.adjacency.board;
		for (let jump = 0; jump < jumps.length; jump++) {
			const {from, over, into} = jumps[jump];
			jumpWeights[jump] = weights[into] - weights[from] - weights[over];
		}
	}

	offerChildren(beam: Beam, parent: number, jumpCount: number): void {
		const {rows, legal, shortlist} = beam;
		const row = parent * beam.packing.stride;
		const score = this.revisedScore(beam, parent);
		for (let index = 0; index < jumpCount; index++) {
			shortlist.offer(score + this.change(rows, row, legal[index]), parent, legal[index]);
		}
	}

	/** A position's score, brought up to this level's weights. */
	revisedScore({rows, scores, packing}: Beam, index: number): number {
		const {revisions} = this;
		let score = scores[index];
		for (let word = 0; word < packing.pegWords; word++) {
			for (let pegs = rows[index * packing.stride + word]; pegs !== 0; pegs &= pegs - 1) {
				score += revisions[32 * word + 31 - Math.clz32(pegs & -pegs)];
			}
		}
		return score;
	}

	/** What a legal jump adds to the score of a row. */
	change(rows: Int32Array, row: number, jump: number): number {
		return this.jumpWeights[jump] + this.border.change(rows, row, jump);
	}

	private sampleMean({rows, count, packing}: Beam): void {
		const {mean} = this;
		const samples = Math.min(count, sampleSize);
		mean.fill(0);
		for (let sample = 0; sample < samples; sample++) {
			const row = Math.floor((sample * count) / samples) * packing.stride;
			for (let hole = 0; hole < mean.length; hole++) mean[hole] += pegAt(rows, row, hole);
		}
		for (let hole = 0; hole < mean.length; hole++) mean[hole] /= samples;
	}
}
