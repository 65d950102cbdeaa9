import fc from 'fast-check';
import {expect, test} from 'vitest';
import {centerOf, makeBoard} from '../../source/rules/board.js';
import {classOf, possibleFinishes} from '../../source/rules/position-class.js';
import {legalJumps, makeJump, undoJump} from '../../source/rules/position.js';
import {meetsGoal} from '../../source/rules/puzzle.js';
import {checkedSolution, dual, movesOf, verify} from '../../source/rules/solution.js';
import {symmetriesKeeping, symmetriesOf} from '../../source/rules/symmetry.js';
import {named, picks, playOut, smallPuzzles, widePuzzles} from '../support/puzzles.js';

const jump = (from, over, into) => ({from, over, into});

const forAllGames = check =>
	fc.assert(
		fc.property(fc.oneof(smallPuzzles, widePuzzles), picks(15), (puzzle, line) =>
			check(puzzle.board, playOut(puzzle, line)),
		),
		{seed: 1, numRuns: 200},
	);

test.each([
	['triangle', 36, 6, undefined],
	['triangle-4', 18, 6, 4],
	['english', 76, 8, 16],
	['hexagon', 138, 12, 18],
	['square-6', 96, 8, undefined],
])('%s has %i jumps, %i symmetries and its centre at %s', (name, jumps, symmetries, centre) => {
	const {board} = named(name);
	expect([board.jumps.length, symmetriesOf(board).length, centerOf(board)]).toEqual([
		jumps,
		symmetries,
		centre,
	]);
});

test('a diagonal board also jumps along its diagonals', () => {
	const cells = [0, 1, 2].flatMap(y => [0, 1, 2].map(x => ({x, y})));
	const fromCorner = makeBoard('diagonal', cells).jumps.filter(({from}) => from === 0);
	expect(fromCorner).toEqual([jump(0, 1, 2), jump(0, 3, 6), jump(0, 4, 8)]);
});

test('only the symmetries that keep the goal are offered to a search', () => {
	const {board} = named('english');
	const counts = [16, 9, 0].map(hole => symmetriesKeeping(board, {finish: [hole]}).length);
	expect(counts).toEqual([8, 2, 1]);
});

test('"at most N" needs a finished game', () => {
	const puzzle = named('triangle', 0, {maxPegs: 2});
	expect([meetsGoal(puzzle, [0, 1]), meetsGoal(puzzle, [0, 14])]).toEqual([false, true]);
});

test('the position class leaves five finishes from the English centre', () => {
	const {board, start} = named('english');
	expect(possibleFinishes(board, start)).toEqual([1, 13, 16, 19, 31]);
});

test.each([
	[jump(3, 4, 0), 'not-a-line'],
	[jump(3, 4, 5), 'from-empty'],
	[jump(6, 3, 1), 'over-empty'],
	[jump(5, 2, 0), 'into-full'],
])('after 3 over 1 into 0, %j is refused as %s', (second, fault) => {
	const first = jump(3, 1, 0);
	expect(verify(named('triangle'), [first, second])).toMatchObject({
		status: 'illegal',
		at: 2,
		fault,
		jumps: [first],
	});
});

test('a line that misses the goal never passes as a solution', () => {
	expect(() => checkedSolution(named('triangle'), [jump(3, 1, 0)])).toThrow('incomplete');
});

test('consecutive jumps by one peg are one move', () => {
	const jumps = [jump(3, 1, 0), jump(0, 2, 5), jump(12, 7, 3)];
	expect(movesOf(jumps)).toEqual([jumps.slice(0, 2), jumps.slice(2)]);
});

test('undo restores the position, and no jump changes its class', () => {
	forAllGames((board, {finish}) => {
		for (const each of legalJumps(board, finish)) {
			expect(undoJump(makeJump(finish, each), each)).toEqual(finish);
			expect(classOf(board, makeJump(finish, each))).toBe(classOf(board, finish));
		}
	});
});

test('the dual of a solution is a solution, and the dual of the dual is the original', () => {
	forAllGames((board, solution) => {
		const {start, jumps, finish} = dual(board, solution);
		expect(verify({board, start, goal: {finish}}, jumps).status).toBe('solved');
		expect(dual(board, {start, jumps, finish})).toEqual(solution);
	});
});
