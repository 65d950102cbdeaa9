import type {Jump} from '../../rules/board.js';
import {movesOf} from '../../rules/solution.js';

/** The fewest moves, as far as known: a line has `most`, and none can have under `least`. */
export class MoveRange {
	least: number;
	most: number;

	/** `onChange` hears each time that either end moves. */
	constructor(
		public line: readonly Jump[],
		private readonly onChange: () => void = () => {},
	) {
		this.most = movesOf(line).length;
		this.least = Math.min(1, this.most);
	}

	get isClosed(): boolean {
		return this.least >= this.most;
	}

	offer(line: readonly Jump[]): void {
		const moves = movesOf(line).length;
		if (moves < this.least) throw new Error(`A line of ${moves} moves was proved not to exist.`);
		if (moves >= this.most) return;
		this.line = line;
		this.most = moves;
		this.onChange();
	}

	/** Takes note that no solution has so few moves, or fewer. */
	ruleOut(moves: number): void {
		if (moves >= this.most)
			throw new Error(`A line of ${this.most} moves was proved not to exist.`);
		if (moves < this.least) return;
		this.least = moves + 1;
		this.onChange();
	}
}
