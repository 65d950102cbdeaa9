import type {Jump} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Budget} from '../budget.js';
import {seededRandom} from '../random.js';
import {Beam} from './beam.js';
import {Compactness} from './compactness.js';
import {coursesOf, depthOf, solutionIn} from './course.js';
import {Packing} from './packing.js';
import {distancesTo, neighboursOf} from './terrain.js';

export type Round = {
	/** A solution, when the round found one. */
	readonly jumps?: readonly Jump[];
	/** Positions generated in this round. */
	readonly work: number;
};

/** Looks for a solution with ever wider beams. It proves nothing, and the caller stops it. */
export function* findRounds(
	puzzle: Puzzle,
	budget: Budget,
	seed = 0,
): Generator<Round, void, void> {
	const {board} = puzzle;
	const packing = new Packing(board);
	const neighbours = neighboursOf(board);
	const courses = coursesOf(puzzle);
	const random = seededRandom(seed);
	let positions = 0;
	for (let round = 0; courses.length > 0; round++) {
		const course = courses[round % courses.length];
		const size = {width: Math.ceil(8 * 1.3 ** round), depth: depthOf(course)};
		const bytes = Beam.bytesFor(packing, size);
		if (bytes > budget.freeBytes) return;
		const pull = random(5);
		const weights = distancesTo(neighbours, course.aim).map(
			(distance, hole) => pull * distance + random(4) - (course.aim.includes(hole) ? 4 : 0),
		);
		const guide = new Compactness(board, neighbours, 8, weights);
		const before = positions;
		const {jumps, overflowed} = budget.scoped(() => {
			budget.reserve(bytes);
			const beam = new Beam(packing, course.start, size, work => {
				positions += work;
				budget.check({task: 'Looking for a solution', positions});
			});
			while (beam.level < size.depth && beam.advance(guide));
			return {jumps: solutionIn(beam, course), overflowed: beam.shortlist.overflowed};
		});
		yield {jumps, work: positions - before};
		if (!overflowed && (!course.isDual || 'finish' in puzzle.goal)) return;
	}
}
