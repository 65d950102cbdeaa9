// The parts of an iteration, on positions too large for plain search: of several words, and by the thousand.
import {expect, test} from 'vitest';
import {holesOf} from '../../../source/rules/board.js';
import {isFinished, legalJumps, makeJump} from '../../../source/rules/position.js';
import {imageOf} from '../../../source/rules/symmetry.js';
import {Arena} from '../../../source/search/arena.js';
import {oneMove} from '../../../source/search/bounds/move-potentials.js';
import {isFullIn} from '../../../source/search/bounds/regions.js';
import {
	allMoveShortcuts,
	IterationContext,
	MoveRange,
} from '../../../source/search/moves/context.js';
import {MoveLevel} from '../../../source/search/moves/level.js';
import {hasBit, movesMask, positionIn, stateOf} from '../../../source/search/moves/states.js';
import {batchSize} from '../../../source/search/moves/weight-table.js';
import {seededRandom, shuffled} from '../../../source/search/random.js';
import {named, unlimited} from '../../support/puzzles.js';

const puzzle = named('triangle-12', 0, {maxPegs: 1});
const {board} = puzzle;
const words = 3;

const contextFor = (goal = puzzle.goal, kernel = true) =>
	new IterationContext({...puzzle, goal}, new MoveRange([]), unlimited(), {
		...allMoveShortcuts,
		kernel,
	});
const {canonical, generator, pruner} = contextFor();

function positions(count, pegs) {
	const random = seededRandom(pegs);
	return Array.from({length: count}, () =>
		shuffled(holesOf(board), random)
			.slice(0, pegs)
			.sort((a, b) => a - b),
	);
}
const statesOf = (some, moves) =>
	Int32Array.from(some.flatMap(position => [...stateOf(board, position, moves)]));

test('a level keeps every position once, with its fewest moves', () => {
	const random = seededRandom(1);
	const level = new MoveLevel(new Arena(unlimited()), words);
	const fewest = new Map();
	for (let added = 0; added < 5000; added++) {
		const state = Int32Array.of((random(12) - 6) << 8, random(12), random(12));
		const [key, moves] = [state.join(), 1 + random(40)];
		fewest.set(key, Math.min(moves, fewest.get(key) ?? Infinity));
		state[0] |= moves;
		level.add(state);
	}
	const states = level.close();
	const kept = Array.from({length: states.length / words}, (_, index) => {
		const [first, ...rest] = states.subarray(index * words, (index + 1) * words);
		return [[first & ~movesMask, ...rest].join(), first & movesMask];
	});
	expect(kept).toHaveLength(fewest.size);
	expect(new Map(kept)).toEqual(fewest);
});

test('a position and its images all have one form, which is one of them', () => {
	expect(canonical.symmetries.length).toBeGreaterThan(1);
	for (const position of positions(100, 40)) {
		const images = canonical.symmetries.map(each => stateOf(board, imageOf(each, position), 7));
		const forms = new Set(images.map(image => canonical.of(image, 0).join()));
		expect(forms.size).toBe(1);
		expect(images.map(String)).toContain([...forms][0]);
	}
});

test('a position owes one move to each of its disjoint full regions, and a move from one pays', () => {
	const {regions} = pruner;
	for (const position of positions(100, 68)) {
		const counted = [];
		for (const region of regions.regions.filter(each => isFullIn(position, each))) {
			if (!counted.flat().some(hole => region.includes(hole))) counted.push(region);
		}
		const vector = new Int32Array(regions.vectorWords);
		vector.set(stateOf(board, position, 0));
		expect(regions.mark(vector, 0)).toBe(counted.length);
		expect(new Set(position.filter(hole => regions.paysFrom(hole)))).toEqual(
			new Set(counted.flat()),
		);
	}
});

const afterEachMove = (position, mover?) =>
	legalJumps(board, position)
		.filter(({from}) => from === (mover ?? from))
		.flatMap(jump => {
			const after = makeJump(position, jump);
			return [after, ...afterEachMove(after, jump.into)];
		});

test('every move is made, and no region that it opens stays marked as full', () => {
	const {regions, table} = pruner;
	const parents = positions(40, 60);
	const made = [];
	const wronglyFull = [];
	function receive(count) {
		for (let at = 0; at < count * regions.vectorWords; at += regions.vectorWords) {
			const position = positionIn(board, table.vectors, at);
			const marked = regions.regions.filter((_, index) =>
				hasBit(table.vectors, at, regions.bitOf(index)),
			);
			made.push(position.join());
			wronglyFull.push(...marked.filter(region => !isFullIn(position, region)));
		}
	}
	generator.expand(statesOf(parents, 0), 60, 200, {receive});
	expect(made.length).toBeGreaterThan(batchSize);
	expect(made).toEqual(parents.flatMap(parent => afterEachMove(parent)).map(String));
	expect(wronglyFull).toEqual([]);
});

test('a game is finished only when no jump is left anywhere', () => {
	const {generator: anyEnd} = contextFor({maxPegs: 4});
	const some = positions(200, 4);
	expect(some.map(position => anyEnd.meetsGoal(stateOf(board, position, 1), 4))).toEqual(
		some.map(position => isFinished(board, position)),
	);
});

test('the pruner says that it kept all just when there was room for all', () => {
	const count = batchSize + 50;
	const states = statesOf(positions(count, 30), 1);
	for (const room of [1, count - 1, count, count + 1]) {
		const kept = pruner.keepBest(states.slice(), 200, room);
		expect([kept.states.length / words, kept.keptAll]).toEqual([
			Math.min(room, count),
			room >= count,
		]);
	}
});

test.each([true, false])(
	'a potential refutes only what needs more than the bound (kernel: %s)',
	kernel => {
		const weighing = contextFor(puzzle.goal, kernel).pruner;
		const weights = new Int32Array(weighing.table.featureBits.length).fill(
			oneMove,
			0,
			board.cells.length,
		);
		weighing.table.load(0, {weights, goalWeight: oneMove});
		// Three moves made, and one for each peg but the last.
		const keptWithin = bound => weighing.keep(statesOf(positions(1, 20), 3), bound).length / words;
		expect([21, 22].map(keptWithin)).toEqual([0, 1]);
	},
);

test('a region that the goal could leave full has no weight', () => {
	const sizesUnder = maxPegs => contextFor({maxPegs}).pruner.weighed.map(({length}) => length);
	expect([1, 2].map(maxPegs => Math.min(...sizesUnder(maxPegs)))).toEqual([2, 7]);
});
