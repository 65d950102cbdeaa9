import type {Level} from '../level.js';
import type {Sweep} from '../sweep.js';
import {Tally} from './tally.js';

export type Paths = {
	readonly level: Level;
	/** For each position, the ways to reach it or one equivalent to it from the start. */
	readonly tally: Tally;
	/** The same for the next level. */
	readonly onward: Tally;
	/** 1 for each position from which no jump leads into the next level. */
	readonly isEnd: Uint8Array;
};

/** Counts the paths from the start, one level after another. `nextOf` ends them with an empty one. */
export function* pathsFrom(
	sweep: Sweep,
	start: Level,
	nextOf: (level: Level) => Level,
): Generator<Paths> {
	const {arena} = sweep;
	let level = start;
	let tally = new Tally(arena, 1);
	tally.raiseZerosToOne();
	while (level.size > 0) {
		const next = nextOf(level);
		const [source, sums] = [tally, new Tally(arena, next.size, tally.counts.width)];
		const isEnd = arena.allocate(Uint8Array, level.size).fill(1);
		sweep.forEachLink(level, next, ({count, parents, children}) => {
			sums.add(source, count, parents, children);
			for (let link = 0; link < count; link++) isEnd[parents[link]] = 0;
		});
		sums.carry();
		yield {level, tally, onward: sums, isEnd};
		tally.free();
		arena.free(isEnd);
		[level, tally] = [next, sums];
	}
}
