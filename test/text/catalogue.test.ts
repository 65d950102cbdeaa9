import {expect, test} from 'vitest';
import {complement} from '../../source/rules/position.js';
import {knownShapeOf} from '../../source/text/boards/shapes.js';
import {catalogue, cataloguePuzzle, defaultPuzzleName} from '../../source/text/catalogue.js';

const anywhere = {maxPegs: 1};

function rowLengths({cells}) {
	const lengths = [];
	for (const {y} of cells) lengths[y] = (lengths[y] ?? 0) + 1;
	return lengths;
}

test.each([
	['triangle', 'triangular', [1, 2, 3, 4, 5], 0, anywhere],
	['english', 'square', [3, 3, 7, 7, 7, 3, 3], 16, {finish: [16]}],
	['french', 'square', [3, 5, 7, 7, 7, 5, 3], 0, anywhere],
	['diamond', 'square', [1, 3, 5, 7, 9, 7, 5, 3, 1], 1, anywhere],
	['wiegleb', 'square', [3, 3, 3, 9, 9, 9, 3, 3, 3], 22, {finish: [22]}],
	['asymmetric', 'square', [3, 3, 3, 8, 8, 8, 3, 3], 20, {finish: [20]}],
	['square-6', 'square', [6, 6, 6, 6, 6, 6], 7, anywhere],
	['hexagon', 'triangular', [4, 5, 6, 7, 6, 5, 4], 1, anywhere],
])('%s is a %s board with rows of %j', (name, lattice, rows, empty, goal) => {
	const {board, start, goal: actualGoal} = cataloguePuzzle(name);
	expect(board.lattice).toBe(lattice);
	expect(rowLengths(board)).toEqual(rows);
	expect(complement(board, start)).toEqual([empty]);
	expect(actualGoal).toEqual(goal);
	expect(knownShapeOf(board)?.toLowerCase()).toContain(name.replace('square-6', 'square'));
});

test.each([
	['triangle', 36],
	['english', 76],
])('%s has %i jumps', (name, jumps) => {
	expect(cataloguePuzzle(name).board.jumps).toHaveLength(jumps);
});

test.each([
	['cross', [4, 8, 9, 10, 16, 23]],
	['plus', [4, 9, 14, 15, 16, 17, 18, 23, 28]],
	['fireplace', [0, 1, 2, 3, 4, 5, 8, 9, 10, 15, 17]],
	['arrow', [1, 3, 4, 5, 7, 8, 9, 10, 11, 16, 23, 27, 28, 29, 30, 31, 32]],
	['pyramid', [4, 8, 9, 10, 14, 15, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26]],
	[
		'lozenge',
		[1, 3, 4, 5, 7, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19, 21, 22, 23, 24, 25, 27, 28, 29, 31],
	],
])('%s is a layout on the English board', (name, start) => {
	const {board} = cataloguePuzzle('english');
	expect(cataloguePuzzle(name)).toMatchObject({board, start, goal: {finish: [16]}});
	expect(catalogue.find(entry => entry.name === name).about).toContain(`${start.length} pegs`);
});

test('triangles run from 4 to 22 a side, and avoid a corner that cannot be solved', () => {
	for (let side = 4; side <= 22; side++) {
		const {board, start} = cataloguePuzzle(`triangle-${side}`);
		expect(board.cells).toHaveLength((side * (side + 1)) / 2);
		expect(complement(board, start)).toEqual([side % 3 === 1 ? 1 : 0]);
	}
});

test.each([
	[defaultPuzzleName, 'Triangle'],
	['triangle-5', 'Triangle'],
	['Triangle-7', 'Triangle 7'],
	['ENGLISH', 'English'],
	['european', 'French'],
	['triangle-3', undefined],
	['triangle-23', undefined],
	['constructor', undefined],
])('%s is called %s', (name, shown) => {
	expect(cataloguePuzzle(name)?.name).toBe(shown);
});

test('the list starts with the default, and every description fits a menu', () => {
	expect(catalogue[0].name).toBe(defaultPuzzleName);
	expect(catalogue.filter(({about}) => about.length > 40)).toEqual([]);
});
