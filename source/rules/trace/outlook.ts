// Whether a solution lies behind a position, as far as a small search can tell.
import {classOf, possibleFinishes} from '../position-class.js';
import type {Position} from '../position.js';
import {pegsAllowed, type Puzzle} from '../puzzle.js';
import {bitsOf, tableFor} from './program.js';

export type Prospect = 'wins' | 'loses' | 'unknown';

/** For all the questions about one trace. The triangle has fewer, and these take about a second. */
const mostPositions = 300_000;

export class Outlook {
	private readonly known = new Map<bigint, Prospect>();
	private readonly finish: bigint | undefined;
	private readonly isOutOfClass: boolean;

	constructor(private readonly puzzle: Puzzle) {
		const {board, start, goal} = puzzle;
		this.finish = 'finish' in goal ? bitsOf(goal.finish) : undefined;
		this.isOutOfClass =
			'finish' in goal
				? classOf(board, start) !== classOf(board, goal.finish)
				: goal.maxPegs === 1 && possibleFinishes(board, start).length === 0;
	}

	/** The position must be one that the puzzle's start leads to. */
	of(position: Position): Prospect {
		return this.isOutOfClass ? 'loses' : this.search(bitsOf(position), position.length);
	}

	private search(pegs: bigint, count: number): Prospect {
		const {board, goal} = this.puzzle;
		// With few enough pegs, and no holes to end in, any way to play on is a solution.
		if (count <= pegsAllowed(goal)) return pegs === (this.finish ?? pegs) ? 'wins' : 'loses';
		const known = this.known.get(pegs);
		if (known) return known;
		if (this.known.size >= mostPositions) return 'unknown';
		let prospect: Prospect = 'loses';
		for (const row of tableFor(board).rows) {
			if (row.isAllowed(pegs)) prospect = this.search(row.make(pegs), count - 1);
			if (prospect !== 'loses') break;
		}
		this.known.set(pegs, prospect);
		return prospect;
	}
}
