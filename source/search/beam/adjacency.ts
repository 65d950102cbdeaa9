import {holesOf, type Board, type Hole} from '../../rules/board.js';

/** How a board's holes hang together, as its jumps tell it. */
export class Adjacency {
	/** The holes next to each hole. Holes that share no jump do not touch. */
	readonly neighbours: readonly (readonly Hole[])[];

	constructor(readonly board: Board) {
		const neighbours = board.cells.map((): Hole[] => []);
		for (const {from, over} of board.jumps) {
			if (neighbours[from].includes(over)) continue;
			neighbours[from].push(over);
			neighbours[over].push(from);
		}
		this.neighbours = neighbours;
	}

	/** Steps from each hole to the nearest of `holes`, round any walls; 0 where there is no way. */
	distancesTo(holes: readonly Hole[]): number[] {
		const distances = holesOf(this.board).fill(-1);
		for (const hole of holes) distances[hole] = 0;
		const queue = [...holes];
		for (const hole of queue) {
			for (const next of this.neighbours[hole]) {
				if (distances[next] >= 0) continue;
				distances[next] = distances[hole] + 1;
				queue.push(next);
			}
		}
		return distances.map(distance => Math.max(distance, 0));
	}
}
