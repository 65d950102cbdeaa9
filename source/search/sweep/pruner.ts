import type {Board} from '../../rules/board.js';
import {complement, legalJumps, makeJump, type Position} from '../../rules/position.js';
import {imageOf} from '../../rules/symmetry.js';
import {leastWeight, programmeCost, refutingPagoda, weightOf} from '../bounds/pagoda.js';
import {fitsInAByte, mostBounds, type Bound, type Level, type Sweep} from './sweep.js';

export type Way = 'forward' | 'backward';

const sampleCount = 200;
/** The samples stand for the levels a few jumps ahead, which is where the work will be. */
const jumpsAhead = 4;
const mostProgrammes = 40;
/** The bounds are sought again once a frontier has grown by this much. */
const growthFactor = 16;

/** Plays on from a position. Which jumps it takes is arbitrary, but the same every time. */
function playedOn(board: Board, start: Position, variant: number): Position {
	let position = start;
	for (let made = 0; made < jumpsAhead; made++) {
		const jumps = legalJumps(board, position);
		if (jumps.length === 0) break;
		position = makeJump(position, jumps[(variant * 7919 + made ** 3) % jumps.length]);
	}
	return position;
}

const breaks = (position: Position, {weights, least}: Bound): boolean =>
	weightOf(weights, position) < least;

/** As many bounds as a sweep takes, each the one that refutes the most samples still standing. */
function strongest(candidates: readonly Bound[], samples: readonly Position[]): Bound[] {
	const chosen: Bound[] = [];
	let rest = candidates.map(bound => ({
		bound,
		refuted: samples.filter(sample => breaks(sample, bound)),
	}));
	while (rest.length > 0 && chosen.length < mostBounds) {
		const [best, ...others] = rest.sort((a, b) => b.refuted.length - a.refuted.length);
		chosen.push(best.bound);
		const gone = new Set(best.refuted);
		rest = others.map(({bound, refuted}) => ({
			bound,
			refuted: refuted.filter(each => !gone.has(each)),
		}));
	}
	return chosen;
}

/** The same bound, said of the complement. */
const onComplement = ({weights, least}: Bound): Bound => ({
	weights: weights.map(weight => -weight),
	least: weights.reduce((rest, weight) => rest - weight, least),
});

/** Finds pagoda functions for a sweep, once a frontier is wide enough to repay the search for them. */
export class Pruner {
	private readonly lastSizes = {forward: 0, backward: 0};
	private readonly bounds: Record<Way, Bound[]> = {forward: [], backward: []};
	private readonly candidates: Record<Way, Bound[]> = {forward: [], backward: []};

	constructor(
		private readonly sweep: Sweep,
		private readonly start: Position,
		private readonly targets: readonly Position[],
	) {}

	/** What the level after the frontier must keep to, if it is to lie on a solution. */
	boundsAfter(frontier: Level, way: Way): readonly Bound[] {
		const {pagodasFrom} = this.sweep.shortcuts;
		if (frontier.classes >= Math.max(1, pagodasFrom, growthFactor * this.lastSizes[way])) {
			this.lastSizes[way] = frontier.classes;
			this.bounds[way] = this.sought(frontier, way);
		}
		return this.bounds[way];
	}

	private sought(frontier: Level, way: Way): Bound[] {
		const {sweep, start, targets} = this;
		const {board, symmetries} = sweep;
		// Going backwards is playing the dual, in which pegs and holes have changed places.
		const asPlayed = (position: Position): Position =>
			way === 'forward' ? position : complement(board, position);
		const ends = way === 'forward' ? targets : symmetries.map(each => imageOf(each, start));
		const count = Math.min(sampleCount, frontier.size);
		const samples = Array.from({length: count}, (_, index) =>
			playedOn(
				board,
				asPlayed(sweep.positionAt(frontier, Math.floor((index * frontier.size) / count))),
				index,
			),
		);
		// Sweeping the frontier and the next few costs about as much as so many programmes.
		const programmes = Math.min(
			mostProgrammes,
			Math.ceil((2 * sweep.costOf(frontier)) / programmeCost(board)),
		);
		this.addCandidates(this.candidates[way], samples, ends.map(asPlayed), programmes);
		const bounds = strongest(this.candidates[way], samples);
		return way === 'forward' ? bounds : bounds.map(onComplement);
	}

	/** For samples that nothing refutes yet, asks for a function that does, and takes its images too. */
	private addCandidates(
		candidates: Bound[],
		samples: readonly Position[],
		goals: readonly Position[],
		programmes: number,
	): void {
		const {board, symmetries, arena} = this.sweep;
		let solved = 0;
		for (const sample of samples) {
			if (candidates.some(bound => breaks(sample, bound))) continue;
			if (solved++ === programmes) return;
			arena.budget.checkLimits();
			const pagoda = refutingPagoda(board, sample, goals);
			if (!pagoda || !fitsInAByte(pagoda)) continue;
			const images = symmetries.map(symmetry => symmetry.map(hole => pagoda[hole]));
			for (const weights of new Map(images.map(image => [image.join(), image])).values()) {
				candidates.push({weights, least: leastWeight(weights, goals)});
			}
		}
	}
}
