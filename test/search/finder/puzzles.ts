import {holesOf, makeBoard} from '../../../source/rules/board.js';
import {lattices, rowStep} from '../../../source/rules/lattice.js';
import {complement, legalJumps, makeJump} from '../../../source/rules/position.js';
import {meetsGoal} from '../../../source/rules/puzzle.js';
import {pick, seededRandom} from '../../../source/search/random.js';
import {cataloguePuzzle} from '../../../source/text/catalogue.js';

export function block(lattice, columns, rows) {
	const cells = Array.from({length: columns * rows}, (_, index) => {
		const y = Math.floor(index / columns);
		return {x: (index % columns) * rowStep(lattice) + (lattice === 'triangular' ? y % 2 : 0), y};
	});
	return makeBoard(lattice, cells);
}

export function vacancy(name, empty, goal) {
	const {board} = cataloguePuzzle(name);
	return {board, start: complement(board, [empty]), goal};
}

/** Where up to so many random jumps lead. */
export function playedOut(board, start, jumps, random) {
	const legal = legalJumps(board, start);
	if (jumps === 0 || legal.length === 0) return start;
	return playedOut(board, makeJump(start, pick(legal, random)), jumps - 1, random);
}

/** Puzzles on all lattices and with both kinds of goal, solvable or not, small enough to exhaust. */
export function smallPuzzles(count, seed) {
	const random = seededRandom(seed);
	return Array.from({length: count}, () => {
		const board = block(pick(lattices, random), 3 + random(2), 3);
		const start = holesOf(board).filter(() => random(4) > 0);
		const goals = [
			{maxPegs: 1 + random(4)},
			{finish: playedOut(board, start, random(9), random)},
			{finish: [random(board.cells.length)]},
		];
		return {board, start, goal: pick(goals, random)};
	});
}

/** By plain recursion; infinite when there is no solution. */
export function fewestMoves(puzzle) {
	const known = new Map();
	const from = (position, mover) => {
		if (meetsGoal(puzzle, position)) return 0;
		const key = `${mover} ${position.join()}`;
		if (!known.has(key)) {
			const costs = legalJumps(puzzle.board, position).map(
				jump => Number(jump.from !== mover) + from(makeJump(position, jump), jump.into),
			);
			known.set(key, Math.min(...costs));
		}
		return known.get(key);
	};
	return from(puzzle.start, -1);
}
