import type {Board} from '../../rules/board.js';
import {pegsAllowed} from '../../rules/puzzle.js';
import type {Beam, Guide} from './beam.js';
import {Chains} from './chains.js';
import type {Course} from './course.js';
import {RegionTally} from './region-tally.js';
import type {Region} from './regions.js';
import type {Scoring} from './scoring.js';
import {identityBits} from './shortlist.js';

/** What moves cost, on the scale of a `Taste`. */
export const K = {moveCost: 32, owedCost: 16, openMoveBonus: 12};

export type MoveTarget = {
	/** Only lines with fewer moves than this are of interest. */
	readonly toBeat: number;
	/** Regions that cannot stay full from the start to the end. */
	readonly regions: readonly Region[];
};

/**
 * Adds moves, made and owed, to the score of a position's shape, and refuses the children that
 * cannot beat the target. A tag holds the moves made and, as its identity, 1 + the hole from which
 * the last of them can go on, or 0.
 */
export class MoveScoring implements Guide {
	private readonly chains: Chains;
	private readonly tally: RegionTally;
	/** Where several pegs may be left anywhere, so many regions might never be opened. */
	private readonly spared: number;
	/** The jumps that any solution needs. */
	private readonly leastJumps: number;

	constructor(
		private readonly board: Board,
		{start, goal, isDual}: Course,
		private readonly target: MoveTarget,
		private readonly shape: Scoring,
	) {
		this.chains = new Chains(board, isDual);
		this.tally = new RegionTally(board, target.regions, isDual);
		this.spared = 'maxPegs' in goal ? Math.min(goal.maxPegs, start.length) - 1 : 0;
		this.leastJumps = start.length - pegsAllowed(goal);
	}

	startLevel(beam: Beam): void {
		this.shape.startLevel(beam);
	}

	offerChildren(beam: Beam, parent: number, jumpCount: number): void {
		const {rows, legal, shortlist} = beam;
		const {chains, tally, shape} = this;
		const {moveCost, owedCost, openMoveBonus} = K;
		const row = parent * beam.packing.stride;
		const moves = beam.tags[parent] >>> identityBits;
		const mover = beam.tags[parent] - (moves << identityBits) - 1;
		const mayEnd = beam.level + 1 >= this.leastJumps;
		tally.read(rows, row);
		const base =
			shape.revisedScore(beam, parent) - owedCost * tally.owed + (mover < 0 ? 0 : openMoveBonus);
		for (let index = 0; index < jumpCount; index++) {
			const jump = legal[index];
			const begun = chains.entries[jump] === mover ? 0 : 1;
			const goesOn = chains.goesOn(rows, row, jump);
			const exit = chains.exits[jump];
			tally.play(this.board.jumps[jump], 1);
			const {owed} = tally;
			const prepaid = goesOn && tally.couldPayFrom(exit) ? 1 : 0;
			tally.play(this.board.jumps[jump], -1);
			const toCome = mayEnd ? 0 : Math.max(goesOn ? 0 : 1, owed - prepaid - this.spared);
			if (moves + begun + toCome >= this.target.toBeat) continue;
			const score =
				base +
				shape.change(rows, row, jump) +
				moveCost * begun +
				owedCost * owed -
				(goesOn ? openMoveBonus : 0);
			shortlist.offer(
				score,
				parent,
				jump,
				((moves + begun) << identityBits) | (goesOn ? exit + 1 : 0),
			);
		}
	}
}
