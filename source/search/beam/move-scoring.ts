import {pegsAllowed} from '../../rules/puzzle.js';
import type {Beam, Guide} from './beam.js';
import type {Approach} from './approach.js';
import type {RowPacking} from './row-packing.js';
import type {RegionTally} from './region-tally.js';
import {longestRun, Runs} from './runs.js';
import type {Scoring} from './scoring.js';
import {identityBits, identityMask} from './shortlist.js';

/** What a move costs, on the scale of a `ScoreMix`. */
const moveCost = 32;

export type MoveMix = {
	/** The cost of each region that still owes a move. */
	readonly owed: number;
	/** The credit for each jump that the current move could go on to make. */
	readonly run: number;
};

export type MoveTarget = {
	readonly mix: MoveMix;
	/** Only lines with fewer moves than this are of interest. */
	readonly toBeat: number;
	/** Of the regions that cannot stay full from the start to the end. */
	readonly tally: RegionTally;
};

// From the top, a tag holds the moves made; the outlook, which is the part of the score that the
// next jump replaces; and as its identity 1 + the hole from which the move can go on, or 0.
const outlookBits = 13;
const outlookMask = (1 << outlookBits) - 1;
const movesShift = identityBits + outlookBits;

/**
 * Adds moves, made and owed, to the score of a position's shape, and refuses the children that
 * cannot beat the target.
 */
export class MoveScoring implements Guide {
	private readonly runs: Runs;
	/** Where several pegs may be left anywhere, so many regions might never be opened. */
	private readonly spared: number;
	/** The jumps that any solution needs. */
	private readonly leastJumps: number;

	constructor(
		packing: RowPacking,
		{start, goal, isDual}: Approach,
		private readonly target: MoveTarget,
		private readonly shape: Scoring,
	) {
		this.runs = new Runs(packing, isDual);
		this.spared = 'maxPegs' in goal ? Math.min(goal.maxPegs, start.length) - 1 : 0;
		this.leastJumps = start.length - pegsAllowed(goal);
	}

	startLevel(beam: Beam): void {
		this.shape.startLevel(beam);
	}

	offerChildren(beam: Beam, parent: number, jumpCount: number): void {
		const {rows, legal, shortlist} = beam;
		const {runs, shape} = this;
		const {mix, toBeat, tally} = this.target;
		const row = parent * beam.packing.stride;
		const tag = beam.tags[parent];
		const mover = (tag & identityMask) - 1;
		const mayEnd = beam.level + 1 >= this.leastJumps;
		const base = shape.revisedScore(beam, parent) - ((tag >>> identityBits) & outlookMask);
		const affordable = this.keepAffordable(beam, parent, jumpCount);
		for (let index = 0; index < affordable; index++) {
			const jump = legal[index];
			const begun = runs.entries[jump] === mover ? 0 : 1;
			const score = base + shape.change(rows, row, jump) + moveCost * begun;
			if (score >= shortlist.cutoff) continue;
			const moves = (tag >>> movesShift) + begun;
			const exit = runs.exits[jump];
			const run = runs.after(rows, row, jump);
			let outlook = mix.run * (longestRun - run);
			if (score + outlook >= shortlist.cutoff) continue;
			let owed = tally.owedAfter(rows, row, jump);
			if (owed > 0 && run > 0 && tally.couldPayFrom(exit)) owed--;
			const toCome = mayEnd ? 0 : Math.max(run > 0 ? 0 : 1, owed - this.spared);
			if (moves + toCome >= toBeat) continue;
			outlook += mix.owed * owed;
			const identity = run > 0 ? exit + 1 : 0;
			shortlist.offer(
				score + outlook,
				parent,
				jump,
				(moves << movesShift) | (outlook << identityBits) | identity,
			);
		}
	}

	/** Strikes from `beam.legal` the new moves that the parent's tally rules out; counts the rest. */
	private keepAffordable(
		{rows, tags, legal, packing}: Beam,
		parent: number,
		jumpCount: number,
	): number {
		const {runs} = this;
		const {toBeat, tally} = this.target;
		const mover = (tags[parent] & identityMask) - 1;
		const owed = tally.owedIn(rows, parent * packing.stride) - this.spared;
		const spare = toBeat - 1 - (tags[parent] >>> movesShift) - owed;
		let kept = 0;
		for (let index = 0; index < jumpCount; index++) {
			const entry = runs.entries[legal[index]];
			const mayBegin = spare > 0 || (spare === 0 && tally.couldPayFrom(entry));
			if (mayBegin || entry === mover) legal[kept++] = legal[index];
		}
		return kept;
	}
}
