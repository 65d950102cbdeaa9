import {jumpsByOrigin, type Hole, type Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {scramble} from '../random.js';
import {hasPeg, wholeMove, type Patches, type Patterns} from './estimate.js';

/** The outlook of a finished game: worse than any other, yet a small integer to V8. */
export const noMove = 2 ** 29;

/** A position that the beam has kept, and the line that led to it. */
export type Visit = {
	readonly parent: Visit | undefined;
	readonly move: readonly Jump[];
	readonly moves: number;
	readonly hash: number;
	readonly pegs: number;
	readonly patterns: Patterns;
	/** The least estimate of any position one move on. */
	outlook: number;
};

/** A position that the beam may keep. Most are dropped, so it is not built yet. */
type MoveCandidate = Omit<Visit, 'pegs' | 'patterns' | 'outlook'> & {
	/** The moves made, plus the estimate of those to come. */
	readonly score: number;
};

/** The best `width` candidates of one peg count. The beam proves nothing, so a hash tells them apart. */
class Candidates {
	/** A candidate must score less than this to have a chance. */
	cutoff = noMove;
	private waiting: MoveCandidate[] = [];

	constructor(private readonly width: number) {}

	add(candidate: MoveCandidate): void {
		if (this.waiting.push(candidate) >= 2 * this.width) this.best();
	}

	best(): readonly MoveCandidate[] {
		const chosen = new Map<number, MoveCandidate>();
		for (const candidate of this.waiting.sort((a, b) => a.score - b.score)) {
			if (!chosen.has(candidate.hash)) chosen.set(candidate.hash, candidate);
			if (chosen.size < this.width) continue;
			this.cutoff = candidate.score;
			break;
		}
		this.waiting = [...chosen.values()];
		return this.waiting;
	}
}

// On a ragged board one peg has millions of moves, so two limits cut them short.
/** A move is not carried on from an estimate that is this far above the best move's. */
const margin = 2 * wholeMove;
const mostMovesOfOnePeg = 500;

const isOpen = (patterns: Patterns, {over, into}: Jump): boolean =>
	hasPeg(patterns, over) && !hasPeg(patterns, into);

/** One beam search by whole moves. It goes a peg count at a time, and keeps the best `width` of each. */
export class MoveBeam {
	/** Made so far. */
	positions = 0;
	private readonly jumpsFrom: readonly Jump[][];
	/** Each hole's share of a position's hash, small enough for V8 to hold unboxed. */
	private readonly hashes: Int32Array;
	private readonly levels: Candidates[];
	/** No move from so few pegs can meet the goal. */
	private readonly lastPegs: number;
	/** The jumps of the move in hand. */
	private readonly trail: Jump[] = [];
	private movesLeft = 0;

	constructor(
		private readonly puzzle: Puzzle,
		private readonly patches: Patches,
		private readonly weights: Int32Array,
		width: number,
	) {
		const {board, start, goal} = puzzle;
		this.jumpsFrom = jumpsByOrigin(board);
		this.hashes = Int32Array.from(board.cells.keys(), hole => scramble(hole + 1) >> 2);
		this.levels = Array.from({length: start.length + 1}, () => new Candidates(width));
		this.lastPegs = 'finish' in goal ? goal.finish.length : 1;
	}

	/** Each position that is kept, after its parent. */
	*visits(): Generator<Visit, void, void> {
		const {levels} = this;
		levels[levels.length - 1].add({parent: undefined, move: [], moves: 0, hash: 0, score: 0});
		for (let pegs = levels.length - 1; pegs >= this.lastPegs; pegs--) {
			for (const candidate of levels[pegs].best()) {
				const {parent, move, moves, hash} = candidate;
				const patterns = this.build(candidate);
				const visit = {parent, move, moves, hash, pegs, patterns, outlook: noMove};
				if (pegs > this.lastPegs) this.expand(visit);
				yield visit;
			}
		}
	}

	private build({parent, move}: MoveCandidate): Patterns {
		const {patches} = this;
		const patterns = parent?.patterns.slice() ?? patches.patternsOf(this.puzzle.start);
		for (const {from, over, into} of move) {
			patches.flip(patterns, from);
			patches.flip(patterns, over);
			patches.flip(patterns, into);
		}
		return patterns;
	}

	private expand(visit: Visit): void {
		const {patches, weights, jumpsFrom} = this;
		const {patterns} = visit;
		const estimate = patterns.reduce((sum, pattern) => sum + weights[pattern], 0);
		for (let hole = 0; hole < patterns.length; hole++) {
			if (!hasPeg(patterns, hole) || !jumpsFrom[hole].some(jump => isOpen(patterns, jump)))
				continue;
			const lifted = estimate + patches.weighFlip(patterns, hole, weights);
			this.movesLeft = mostMovesOfOnePeg;
			patches.flip(patterns, hole);
			this.moveOn(visit, hole, 1, lifted, visit.hash ^ this.hashes[hole]);
			patches.flip(patterns, hole);
		}
	}

	/** Offers each move that goes on from this hole. The estimate and the hash leave out the moving peg. */
	private moveOn(parent: Visit, hole: Hole, length: number, estimate: number, hash: number): void {
		const {patches, weights, hashes, trail} = this;
		const {patterns} = parent;
		const moves = parent.moves + 1;
		const pegs = parent.pegs - length;
		const level = this.levels[pegs];
		for (const jump of this.jumpsFrom[hole]) {
			if (!isOpen(patterns, jump)) continue;
			const {over, into} = jump;
			const taken = estimate + patches.weighFlip(patterns, over, weights);
			patches.flip(patterns, over);
			const landed = taken + patches.weighFlip(patterns, into, weights);
			const score = moves * wholeMove + landed;
			trail[length - 1] = jump;
			this.positions++;
			parent.outlook = Math.min(parent.outlook, landed);
			if (score < level.cutoff) {
				const move = trail.slice(0, length);
				level.add({parent, move, moves, hash: hash ^ hashes[over] ^ hashes[into], score});
			}
			if (--this.movesLeft > 0 && pegs > this.lastPegs && landed < parent.outlook + margin) {
				this.moveOn(parent, into, length + 1, taken, hash ^ hashes[over]);
			}
			patches.flip(patterns, over);
		}
	}
}
