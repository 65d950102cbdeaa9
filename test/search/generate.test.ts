import {expect, test} from 'vitest';
import {block} from '../../scripts/bench/problems.js';
import {lattices} from '../../source/rules/lattice.js';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {meetsGoal, onePegAnywhere} from '../../source/rules/puzzle.js';
import {verify} from '../../source/rules/solution.js';
import {Budget} from '../../source/search/budget.js';
import {LimitReached} from '../../source/search/outcome.js';
import {generate} from '../../source/search/solvers/generate.js';
import {cataloguePuzzle} from '../../source/text/catalogue.js';
import {boards, sample} from '../support/puzzles.js';

const blank = board => ({board, start: [], goal: onePegAnywhere});
const grow = (base, pegs, seed = 1) => generate(base, pegs, seed, new Budget());
const english = cataloguePuzzle('english');

test.each([
	...[1, 2, 16, 31, 32].map(pegs => ['english', pegs, english]),
	['triangle', 14, cataloguePuzzle('triangle')],
	['triangle-17', 152, cataloguePuzzle('triangle-17')],
	...lattices.map(lattice => [`a ${lattice} block`, 60, blank(block(lattice, 9, 9))]),
])('%s with %i pegs', (_, pegs, base) => {
	const {puzzle, jumps} = grow(base, pegs);
	expect(puzzle.start).toHaveLength(pegs);
	expect(verify(puzzle, jumps).status).toBe('solved');
});

test('an exact goal is kept when it has few enough pegs', () => {
	const pattern = {...english, goal: {finish: [4, 16, 28]}};
	expect(grow(pattern, 10).puzzle.goal).toEqual(pattern.goal);
	expect(grow(pattern, 2).puzzle.goal).toEqual(onePegAnywhere);
	expect(grow({...english, goal: {maxPegs: 3}}, 10).puzzle.goal).toEqual({maxPegs: 3});
});

test('the seed alone decides the puzzle', () => {
	const seeds = [0, 1, 2, 3, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
	const starts = () => seeds.map(seed => grow(english, 16, seed).puzzle.start.join());
	expect(starts()).toEqual(starts());
	expect(new Set(starts()).size).toBe(seeds.length);
});

test.each([
	['a full board', english, 33, 32],
	['more pegs than holes', english, 1000, 32],
	['by position class', {...cataloguePuzzle('french'), goal: {finish: [18]}}, 36, 35],
	['by trying everything', blank(block('square', 3, 3)), 7, 5],
	['a board with no jumps', blank(block('square', 2, 2)), 2, 1],
])('proved out of reach: %s', (_, base, pegs, most) => {
	expect(grow(base, pegs)).toEqual({status: 'out-of-reach', proved: true, most});
});

test('a game may end in more pegs than one, if the goal allows it', () => {
	const {puzzle, jumps} = grow({...blank(block('square', 3, 3)), goal: {maxPegs: 4}}, 8);
	expect([puzzle.start.length, verify(puzzle, jumps).status]).toEqual([8, 'solved']);
});

/** The numbers of pegs of all the solvable starts. */
function solvableSizes(base) {
	const holes = [...base.board.cells.keys()];
	const solvable = new Set();
	const starts = Array.from({length: 2 ** holes.length}, (_, bits) =>
		holes.filter(hole => (bits >> hole) & 1),
	).sort((a, b) => a.length - b.length);
	const wins = start =>
		meetsGoal(base, start) ||
		legalJumps(base.board, start).some(jump => solvable.has(makeJump(start, jump).join()));
	return new Set(
		starts.filter(start => wins(start) && solvable.add(start.join())).map(({length}) => length),
	);
}

test('on small boards, what is proved out of reach is just what brute force finds none of', () => {
	let proofs = 0;
	for (const board of [boards(3, 3, 9), boards(5, 2, 10), boards(7, 1, 7)].flatMap(each =>
		sample(each, Number(process.env.GENERATE_TRIALS ?? 5)),
	)) {
		const goals = [1, 2, 4, 10].map(maxPegs => ({maxPegs}));
		for (const goal of [...goals, {finish: [0]}, {finish: [1, 2]}]) {
			const base = {...blank(board), goal};
			const sizes = solvableSizes(base);
			for (let pegs = 2; pegs <= board.cells.length + 1; pegs++) {
				const made = grow(base, pegs);
				const found = made.puzzle ? verify(made.puzzle, made.jumps).status : made.proved;
				expect([board.cells, goal, pegs, found]).toEqual([
					board.cells,
					goal,
					pegs,
					sizes.has(pegs) ? 'solved' : true,
				]);
				if (made.proved) proofs++;
			}
		}
	}
	expect(proofs).toBeGreaterThan(100);
});

test('to run out of room proves nothing', () => {
	const wiegleb = {...cataloguePuzzle('wiegleb'), goal: {finish: [1]}};
	const budget = new Budget({timeLimit: 0, maxMemory: 0.017});
	expect(generate(wiegleb, 44, 1, budget)).toMatchObject({status: 'out-of-reach', proved: false});
});

test('it can be cancelled', () => {
	const budget = new Budget(undefined, {isCancelled: () => true});
	expect(() => generate(english, 20, 1, budget)).toThrow(LimitReached);
});
