// Blocks against the plain sweep, on puzzles too large for a plain recursion.
import {expect, test} from 'vitest';
import {holesOf, makeBoard} from '../../source/rules/board.js';
import {makePosition} from '../../source/rules/position.js';
import {movesOf} from '../../source/rules/solution.js';
import {symmetriesOf} from '../../source/rules/symmetry.js';
import {seededRandom} from '../../source/search/random.js';
import {splitOf} from '../../source/search/sweep/blocks/blocks.js';
import {chanceToWin, countSolutions} from '../../source/search/sweep/reading/count.js';
import {shortestLine} from '../../source/search/sweep/reading/shortest.js';
import {surveyTree} from '../../source/search/sweep/reading/survey.js';
import {allShortcuts} from '../../source/search/sweep/sweep.js';
import {readWinning} from '../../source/search/sweep/winning.js';
import {parsePuzzle} from '../../source/text/boards/parse-puzzle.js';
import {named, playOut, unlimited} from '../support/puzzles.js';

const grid = (side, from = 0) =>
	Array.from({length: side * side}, (_, at) => ({
		x: from + (at % side),
		y: from + Math.floor(at / side),
	}));

const hexagon = radius =>
	grid(4 * radius + 1, -2 * radius).filter(
		({x, y}) =>
			(x + y) % 2 === 0 && Math.abs(y) <= radius && Math.abs(x) + Math.abs(y) <= 2 * radius,
	);

const boards = [
	...['english', 'french', 'wiegleb', 'triangle-7', 'triangle-10'].map(name => named(name).board),
	makeBoard('square', grid(8)),
	makeBoard('triangular', hexagon(4)),
	makeBoard('diagonal', grid(5)),
	makeBoard('diagonal', grid(8)),
];

/** Pegs round some hole; half the time with their images under a symmetry, which the sweep then uses. */
function randomPuzzle(board, pegs, random) {
	const symmetries = symmetriesOf(board);
	const symmetry = symmetries[random(2) * random(symmetries.length)];
	const middle = board.cells[random(board.cells.length)];
	const distances = board.cells.map(
		({x, y}) => Math.hypot(x - middle.x, y - middle.y) + random(9) / 8,
	);
	const holes = new Set();
	for (const hole of holesOf(board).sort((a, b) => distances[a] - distances[b])) {
		if (holes.size < pegs)
			for (let each = hole; !holes.has(each); each = symmetry[each]) holes.add(each);
	}
	const start = makePosition(holes);
	const {finish} = playOut(
		{board, start},
		start.map(() => random(1000)),
	);
	return {board, start, goal: [{finish}, {maxPegs: finish.length}, {maxPegs: 1}][random(3)]};
}

function figuresOf(puzzle, shortcuts) {
	const read = winning => ({
		...countSolutions(winning),
		chance: chanceToWin(winning),
		moves: movesOf(shortestLine(winning) ?? []).length,
	});
	return readWinning(puzzle, unlimited(), read, {shortcuts});
}

const plain = {...allShortcuts, blocks: false, pagodasFrom: Infinity};

test('every board of up to 64 holes has its blocks, and no larger one', () => {
	const hasBlocks = board => splitOf(board, symmetriesOf(board), 16) !== undefined;
	expect(boards.filter(board => !hasBlocks(board))).toEqual([]);
	expect(hasBlocks(named('triangle-11').board)).toBe(false);
});

test('on random puzzles, blocks give what the plain sweep does, with each shortcut on and off', () => {
	const random = seededRandom(29);
	const solvable = [...boards, ...boards].filter(board => {
		const puzzle = randomPuzzle(board, board.lattice === 'square' ? 10 : 7, random);
		const expected = figuresOf(puzzle, plain);
		for (const change of [{}, {symmetry: false}, {dual: false}, {pagodasFrom: 20}]) {
			const shortcuts = {...allShortcuts, ...change};
			const chance = expect.closeTo(expected.chance, 12);
			expect(figuresOf(puzzle, shortcuts)).toEqual({...expected, chance});
		}
		expect(surveyTree(puzzle, unlimited())).toEqual(
			surveyTree(puzzle, unlimited(), {shortcuts: plain}),
		);
		return expected.solutions > 0n;
	});
	expect(solvable.length).toBeGreaterThan(boards.length);
});

// Its figures are those of the plain sweep, which takes too long to repeat here.
test('a survey whose counts need two digits', () => {
	const {puzzle} = parsePuzzle('lattice: diagonal\nXOOOO\nOOOOO\nOO.OO\nOOOOO\nOOOOX');
	expect(surveyTree(puzzle, unlimited())).toMatchObject({
		treeNodes: 26_499_974_425_276_757n,
		positions: 6_617_591,
	});
});
