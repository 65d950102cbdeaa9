import type {Board, Hole} from '../../rules/board.js';
import type {Position} from '../../rules/position.js';

/** The holes next to each hole. Only lines count: holes that share no jump do not touch. */
export function neighboursOf({cells, jumps}: Board): Hole[][] {
	const neighbours = cells.map((): Hole[] => []);
	for (const {from, over} of jumps) {
		if (neighbours[from].includes(over)) continue;
		neighbours[from].push(over);
		neighbours[over].push(from);
	}
	return neighbours;
}

/** Steps from each hole to the nearest of `holes`, round any walls; 0 where there is no way. */
export function distancesTo(neighbours: readonly Hole[][], holes: Position): number[] {
	const distances = neighbours.map(() => -1);
	for (const hole of holes) distances[hole] = 0;
	const queue = [...holes];
	for (const hole of queue) {
		for (const next of neighbours[hole]) {
			if (distances[next] >= 0) continue;
			distances[next] = distances[hole] + 1;
			queue.push(next);
		}
	}
	return distances.map(distance => Math.max(distance, 0));
}
