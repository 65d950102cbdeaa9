import {expect, test, vi} from 'vitest';
import {block} from '../../../scripts/bench/problems.js';
import {movesOf, verify} from '../../../source/rules/solution.js';
import {oneMove} from '../../../source/search/bounds/move-potentials.js';
import {solve} from '../../../source/search/index.js';
import {Iteration, raiseLowerBound} from '../../../source/search/moves/iteration.js';
import {
	allMoveShortcuts,
	IterationContext,
	MoveRange,
} from '../../../source/search/moves/context.js';
import {finish} from '../../../source/search/turns.js';
import {plainSearch} from '../../support/plain-search.js';
import {named, sample, smallPuzzles, unlimited, widePuzzles} from '../../support/puzzles.js';

const cases = [
	...sample(smallPuzzles, 160),
	...sample(widePuzzles, 24),
	named('triangle', 0, {finish: [0]}),
	named('triangle', 4),
	named('fireplace'),
]
	.map(puzzle => ({puzzle, fewest: plainSearch(puzzle).moves}))
	.filter(({fewest}) => fewest > 0 && fewest < Infinity)
	.map(known => ({...known, line: solve(known.puzzle, unlimited()).jumps}));

/** A search that believes its line to be as long as any can be, so that it must find its own. */
function searchFor({puzzle, line}, shortcuts) {
	const range = Object.assign(new MoveRange(line), {most: puzzle.start.length});
	return new IterationContext(puzzle, range, unlimited(), {
		...allMoveShortcuts,
		movesListed: 1000,
		...shortcuts,
	});
}

test('the cases have every lattice and every kind of goal', () => {
	const kindOf = ({goal}) => Math.min(goal.maxPegs ?? goal.finish.length, 2) + Object.keys(goal)[0];
	const kinds = cases.map(({puzzle}) => puzzle.board.lattice + kindOf(puzzle));
	expect(new Set(kinds).size).toBe(12);
});

test.each([
	['no potentials', {effort: 0}],
	['no symmetry', {effort: 0, symmetry: false}],
	['potentials at every level', {effort: Infinity}],
	['potentials, without WebAssembly', {effort: Infinity, kernel: false}],
	['potentials from single jumps', {effort: Infinity, movesListed: 0}],
	['potentials from short moves', {effort: Infinity, movesListed: 150}],
])('exhaustive iterations find the fewest moves of plain search, with %s', (_, shortcuts) => {
	let learned = 0;
	for (const known of cases) {
		const search = searchFor(known, shortcuts);
		const {range} = search;
		finish(raiseLowerBound(search));
		expect([range.least, range.most]).toEqual([known.fewest, known.fewest]);
		expect(movesOf(range.line)).toHaveLength(known.fewest);
		expect(verify(known.puzzle, range.line).status).toBe('solved');
		learned += search.pruner.table.loaded.length;
	}
	expect(learned > 10).toBe(shortcuts.effort > 0);
});

test('one exhaustive iteration with moves to spare finds the fewest, and proves them', () => {
	for (const known of cases) {
		const search = searchFor(known, {effort: Infinity});
		finish(new Iteration(search, known.fewest + 2, Infinity).run());
		expect([search.range.least, search.range.most]).toEqual([known.fewest, known.fewest]);
	}
});

test('an iteration that drops a position for want of room proves nothing', () => {
	let missed = 0;
	for (const known of cases) {
		const search = searchFor(known, {effort: Infinity});
		finish(new Iteration(search, known.fewest, 1).run());
		expect(search.range.least).toBeLessThanOrEqual(known.fewest);
		if (search.range.most > known.fewest) missed++;
	}
	expect(missed).toBeGreaterThan(5);
});

test('nor does one that was short of room only once, wherever that was', () => {
	const puzzle = named('triangle');
	const known = {puzzle, line: solve(puzzle, unlimited()).jumps};
	function runShortAt(call) {
		const search = searchFor(known, {effort: 0});
		let calls = 0;
		vi.spyOn(search.pruner, 'keepBest').mockImplementation((all, _, room) => ({
			states: all.subarray(0, room),
			keptAll: ++calls !== call,
		}));
		finish(new Iteration(search, 8, 1).run());
		return {calls, least: search.range.least};
	}
	const {calls, least} = runShortAt(0);
	expect(least).toBe(9);
	for (let call = 1; call <= calls; call++) expect(runShortAt(call).least).toBe(1);
});

test('an iteration goes on past a peg count at which every position is refuted', () => {
	const puzzle = {board: block('square', 6, 1), start: [0, 1, 3, 5], goal: {finish: [3]}};
	const search = searchFor({puzzle, line: solve(puzzle, unlimited()).jumps}, {effort: 0});
	const {table} = search.pruner;
	// The line is 0-2-4, 5-3. A peg that stops in 2 needs two more moves.
	const weights = new Int32Array(table.featureBits.length).with(2, 2 * oneMove);
	table.load(0, {weights, goalWeight: 0});
	finish(new Iteration(search, 2, Infinity).run());
	expect([search.range.least, search.range.most]).toEqual([2, 2]);
});

test('potentials spare most of the positions that regions leave', () => {
	const puzzle = named('lozenge');
	const known = {puzzle, line: solve(puzzle, unlimited()).jumps};
	const [plain, weighed] = [0, 20_000].map(effort => {
		const search = searchFor(known, {effort, movesListed: 5000});
		finish(new Iteration(search, 6, Infinity).run());
		expect(search.range.least).toBe(7);
		return search.positions;
	});
	expect(weighed).toBeLessThan(plain / 4);
});
