import type {Hole} from '../../rules/board.js';
import {pegsAllowed} from '../../rules/puzzle.js';
import type {Winning} from '../sweep/winning.js';
import {pathsFrom, type Paths} from './paths.js';
import {countAt} from './tally.js';

export type Count = {
	readonly status: 'counted';
	readonly solutions: bigint;
	/** For a goal of one peg: the solutions that end in each hole, in ascending order, without zeros. */
	readonly byFinish?: ReadonlyMap<Hole, bigint>;
};

/** Equivalent finishing holes share their paths evenly: their symmetries keep the start. */
function finishesOf({sweep}: Winning, {level, tally}: Paths): Array<[Hole, bigint]> {
	return Array.from({length: level.size}, (_, index) => {
		const [hole] = sweep.positionAt(level, index);
		const holes = new Set(sweep.packing.symmetries.map(symmetry => symmetry[hole]));
		return [...holes].map((each): [Hole, bigint] => [
			each,
			countAt(tally.counts, index) / BigInt(holes.size),
		]);
	})
		.flat()
		.sort(([a], [b]) => a - b);
}

export function countSolutions(winning: Winning): Count {
	const {puzzle, sweep, levels} = winning;
	const allowed = pegsAllowed(puzzle.goal);
	const none = sweep.levelOf(0, []);
	let solutions = 0n;
	let finishes: Array<[Hole, bigint]> = [];
	sweep.task = 'Counting the solutions';
	for (const paths of pathsFrom(
		sweep,
		levels[0] ?? none,
		level => levels[levels.indexOf(level) + 1] ?? none,
	)) {
		if (paths.level.pegs <= allowed) solutions += paths.tally.total(paths.isEnd);
		if (paths.level.pegs === 1) finishes = finishesOf(winning, paths);
	}
	return {status: 'counted', solutions, ...(allowed === 1 && {byFinish: new Map(finishes)})};
}
