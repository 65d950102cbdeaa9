import type {Hole} from '../../../rules/board.js';
import {pegsAllowed} from '../../../rules/puzzle.js';
import type {Winning} from '../winning.js';
import {pathsFrom, type Paths} from './paths.js';
import {countAt} from './tally.js';
import type {Links} from '../sweep.js';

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

function pathsThrough({sweep, levels}: Winning): Generator<Paths> {
	const none = sweep.levelOf(0, []);
	return pathsFrom(sweep, levels[0] ?? none, level => levels[levels.indexOf(level) + 1] ?? none);
}

/**
 * When a puzzle is its own dual, the ways from a position to the goal are the ways from the start
 * to its complement. So counting to the middle is enough.
 */
function countFromBothEnds(winning: Winning): bigint {
	const {sweep, levels} = winning;
	const early = levels[(levels.length - 1) >> 1];
	const late = levels[levels.length >> 1];
	let solutions = 0n;
	for (const {level, tally, onward} of pathsThrough(winning)) {
		if (level !== early) continue;
		const [toEarly, toLate] = [tally.counts, (late === early ? tally : onward).counts];
		const multiplicities = sweep.multiplicities(early);
		const join = ({count, parents, children}: Links): void => {
			for (let link = 0; link < count; link++) {
				const each = countAt(toEarly, parents[link]) / BigInt(multiplicities[parents[link]]);
				solutions += each * countAt(toLate, children[link]);
			}
		};
		sweep.forEachLink(early, late, join, 'complement');
		break;
	}
	return solutions;
}

function addUp(winning: Winning): Count {
	const {goal} = winning.puzzle;
	const allowed = pegsAllowed(goal);
	let solutions = 0n;
	let finishes: Array<[Hole, bigint]> = [];
	if (winning.isMirrored && 'finish' in goal) {
		solutions = countFromBothEnds(winning);
		finishes = [[goal.finish[0], solutions]];
	} else {
		for (const paths of pathsThrough(winning)) {
			if (paths.level.pegs <= allowed) solutions += paths.tally.total(paths.isEnd);
			if (paths.level.pegs === 1) finishes = finishesOf(winning, paths);
		}
	}
	return {status: 'counted', solutions, ...(allowed === 1 && {byFinish: new Map(finishes)})};
}

export const countSolutions = (winning: Winning): Count =>
	winning.sweep.during('Counting the solutions', () => addUp(winning));
