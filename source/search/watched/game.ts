import {jumpsByOrigin, type Jump} from '../../rules/board.js';
import type {Goal, Puzzle} from '../../rules/puzzle.js';

/** The one board that the recursion changes in place. */
export class Game {
	/** May be tightened while the search is suspended. */
	goal: Goal;
	private readonly jumpsFrom: readonly Jump[][];
	readonly pegged: Uint8Array;
	private pegs: number;

	constructor({board, start, goal}: Puzzle) {
		this.goal = goal;
		this.jumpsFrom = jumpsByOrigin(board);
		this.pegged = Uint8Array.from(board.cells, (_, hole) => Number(start.includes(hole)));
		this.pegs = start.length;
	}

	/** In ascending order of (from, over). */
	legalJumps(): Jump[] {
		const {pegged, jumpsFrom} = this;
		const legal: Jump[] = [];
		for (let from = 0; from < pegged.length; from++) {
			if (!pegged[from]) continue;
			for (const jump of jumpsFrom[from]) {
				if (pegged[jump.over] && !pegged[jump.into]) legal.push(jump);
			}
		}
		return legal;
	}

	isGoal(): boolean {
		const {goal, pegs, pegged} = this;
		return 'finish' in goal
			? pegs === goal.finish.length && goal.finish.every(hole => pegged[hole])
			: pegs <= goal.maxPegs && this.legalJumps().length === 0;
	}

	make(jump: Jump): void {
		this.flip(jump);
		this.pegs--;
	}

	undo(jump: Jump): void {
		this.flip(jump);
		this.pegs++;
	}

	private flip({from, over, into}: Jump): void {
		this.pegged[from] ^= 1;
		this.pegged[over] ^= 1;
		this.pegged[into] ^= 1;
	}
}
