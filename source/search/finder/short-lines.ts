import type {Board} from '../../rules/board.js';
import type {Puzzle} from '../../rules/puzzle.js';
import {movesOf} from '../../rules/solution.js';
import type {Budget} from '../budget.js';
import {Beam, type Guide} from './beam.js';
import {Compactness} from './compactness.js';
import {coursesOf, depthOf, solutionIn} from './course.js';
import type {Round} from './find.js';
import {Packing} from './packing.js';
import {distancesTo, neighboursOf} from './terrain.js';

const workCap = 2e8;
const moveCost = 24;

function fewMoves({jumps}: Board, shape: Compactness, isDual: boolean): Guide {
	return {
		offerChildren({rows, legal, shortlist, scores, tags, packing}, parent, jumpCount): void {
			for (let index = 0; index < jumpCount; index++) {
				const jump = legal[index];
				const {from, into} = jumps[jump];
				const cost = tags[parent] === 1 + (isDual ? into : from) ? 0 : moveCost;
				const score = scores[parent] + cost + shape.change(rows, parent * packing.stride, jump);
				shortlist.offer(score, parent, jump, 1 + (isDual ? from : into));
			}
		},
	};
}

/** Looks for solutions with ever fewer moves. It proves nothing. */
export function* shortLineRounds(puzzle: Puzzle, budget: Budget): Generator<Round, void, void> {
	const {board} = puzzle;
	const packing = new Packing(board);
	const neighbours = neighboursOf(board);
	const courses = coursesOf(puzzle);
	let positions = 0;
	let fewest = Infinity;
	for (let round = 0; courses.length > 0 && positions < workCap; round++) {
		const course = courses[round % courses.length];
		const size = {width: Math.ceil(64 * 1.5 ** round), depth: depthOf(course)};
		const bytes = Beam.bytesFor(packing, size);
		if (bytes > budget.freeBytes) return;
		const shape = new Compactness(board, neighbours, 4, distancesTo(neighbours, course.aim));
		const guide = fewMoves(board, shape, course.isDual);
		const before = positions;
		const {jumps, overflowed} = budget.scoped(() => {
			budget.reserve(bytes);
			const beam = new Beam(packing, course.start, size, work => {
				positions += work;
				budget.check({task: 'Looking for fewer moves', positions});
			});
			while (beam.level < size.depth && beam.advance(guide));
			return {jumps: solutionIn(beam, course), overflowed: beam.shortlist.overflowed};
		});
		const moves = jumps ? movesOf(jumps).length : Infinity;
		yield {jumps: moves < fewest ? jumps : undefined, work: positions - before};
		fewest = Math.min(fewest, moves);
		if (!overflowed && !course.isDual) return;
	}
}
