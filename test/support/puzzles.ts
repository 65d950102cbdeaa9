import fc from 'fast-check';
import {makeBoard} from '../../source/rules/board.js';
import {cellKey, lattices, rowStep} from '../../source/rules/lattice.js';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {withEmptyHoles} from '../../source/rules/puzzle.js';
import {Budget} from '../../source/search/budget.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';

export const unlimited = () => new Budget({timeLimit: 0, maxMemory: 2048});

/** A catalogue puzzle, with another empty hole or goal if they are given. */
export function named(name, empty?, goal?) {
	const own = cataloguePuzzle(name);
	const puzzle = empty === undefined ? own : withEmptyHoles(own, [empty]);
	return {...puzzle, goal: goal ?? puzzle.goal};
}

/** Plays the jumps that the numbers pick, until they or the jumps run out. */
export function playOut({board, start}, picks) {
	const jumps = [];
	let finish = start;
	for (const pick of picks) {
		const legal = legalJumps(board, finish);
		if (legal.length === 0) break;
		jumps.push(legal[pick % legal.length]);
		finish = makeJump(finish, jumps.at(-1));
	}
	return {start, jumps, finish};
}

export const picks = (most, least = 0) =>
	fc.array(fc.nat(999), {minLength: least, maxLength: most, size: 'max'});

/** Boards of up to `most` holes, cut from a box. Half are mirrored, so that symmetry is exercised. */
export const boards = (columns, rows, most) =>
	fc
		.tuple(fc.constantFrom(...lattices), picks(4), fc.boolean())
		.map(([lattice, cuts, isMirrored]) => {
			const step = rowStep(lattice);
			const box = Array.from({length: columns * rows}, (_, index) => {
				const y = Math.floor(index / columns);
				return {x: (index % columns) * step + (y % step), y};
			}).filter(({x}) => x <= (columns - 1) * step);
			const cut = cuts.map(pick => box[pick % box.length]);
			const mirrored = isMirrored ? cut.map(({x, y}) => ({x: (columns - 1) * step - x, y})) : [];
			const walls = new Set([...cut, ...mirrored].map(cellKey));
			return makeBoard(lattice, box.filter(cell => !walls.has(cellKey(cell))).slice(0, most));
		})
		.filter(board => board.jumps.length > 0);

/** Small puzzles on all three lattices, with every kind of goal, solvable or not. */
export const smallPuzzles = fc
	.tuple(
		fc.oneof(boards(4, 4, 15), boards(5, 3, 15), boards(3, 4, 12), boards(7, 2, 14)),
		picks(5, 1),
		picks(12),
		fc.nat(6),
	)
	.map(([board, emptied, line, kind]) => {
		const holes = emptied.map(pick => pick % board.cells.length);
		const puzzle = withEmptyHoles({board}, kind === 6 ? holes.slice(0, 1) : holes);
		const reached = playOut(puzzle, line).finish;
		const shifted = [...new Set(reached.map(hole => (hole + 3) % board.cells.length))].sort(
			(a, b) => a - b,
		);
		const goals = [
			{maxPegs: 1},
			{maxPegs: 2},
			{maxPegs: 4},
			{finish: reached},
			{finish: shifted},
			{finish: holes.slice(-1)},
		];
		// The last kind is its own dual.
		return {...puzzle, goal: goals[kind] ?? {finish: holes.slice(0, 1)}};
	});

/** A few pegs close together on a board whose keys take several words. */
export const widePuzzles = fc
	.tuple(fc.oneof(boards(7, 7, 49), boards(9, 9, 81)), picks(9, 6), fc.nat(30), fc.nat(2))
	.map(([board, spots, corner, kind]) => {
		const origin = board.cells[corner];
		const near = [...board.cells.keys()].filter(hole => {
			const {x, y} = board.cells[hole];
			return Math.abs(x - origin.x) <= rowStep(board.lattice) * 1.5 && Math.abs(y - origin.y) <= 1;
		});
		const start = [...new Set(spots.map(pick => near[pick % near.length]))].sort((a, b) => a - b);
		const goal = [
			{maxPegs: 1},
			{maxPegs: 3},
			{finish: playOut({board, start}, spots.slice(3)).finish},
		][kind];
		return {board, start, goal};
	});

export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, {seed: 20_261_225, numRuns});
