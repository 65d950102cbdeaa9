import {expect, test, vi} from 'vitest';
import {legalJumps, makeJump} from '../../source/rules/position.js';
import {meetsGoal} from '../../source/rules/puzzle.js';
import {checkedSolution} from '../../source/rules/solution.js';
import * as pegwise from '../../source/index.js';
import {Arena} from '../../source/search/arena.js';
import {Budget, countDistinct, withinLimits} from '../../source/search/index.js';
import * as randomness from '../../source/search/random.js';
import {LineSet} from '../../source/search/sweep/reading/line-set.js';
import {distinctLines, findDistinct} from '../../source/search/sweep/reading/distinct.js';
import {allShortcuts} from '../../source/search/sweep/sweep.js';
import {readWinning} from '../../source/search/sweep/winning.js';
import {jsonLines, shell} from '../support/command.js';
import {named, sample, smallPuzzles, unlimited, widePuzzles} from '../support/puzzles.js';

/** A character for each jump, in order, so that lines with the same jumps get the same text. */
const letter = ({from, into}) => String.fromCodePoint(256 * from + into);
const inOrder = letters => [...letters].sort((a, b) => (a < b ? -1 : 1)).join('');

/** The definition itself: no symmetry, no pruning, no halves. */
function plainDistinct(puzzle, position = puzzle.start, known = new Map()) {
	if (meetsGoal(puzzle, position)) return [''];
	if (!known.has(position.join())) {
		const all = legalJumps(puzzle.board, position).flatMap(jump =>
			plainDistinct(puzzle, makeJump(position, jump), known).map(rest =>
				inOrder(letter(jump) + rest),
			),
		);
		known.set(position.join(), [...new Set(all)]);
	}
	return known.get(position.join());
}

test('one solution is listed for each set of jumps that plain search finds', () => {
	const puzzles = [
		...sample(smallPuzzles, 70),
		...sample(widePuzzles, 8),
		// The finish has symmetries that the start lacks.
		named('fireplace'),
		named('triangle', 6, {finish: [0]}),
	];
	const variants = [{}, {pagodasFrom: 0, innerHoles: 6}, {blocks: false}];
	const sizes = puzzles.map((puzzle, index) => {
		const shortcuts = {...allShortcuts, ...variants[index % variants.length]};
		const found = readWinning(puzzle, unlimited(), findDistinct, {shortcuts});
		const lines = [...distinctLines(found)].map(line => checkedSolution(puzzle, line).jumps);
		const expected = plainDistinct(puzzle);
		expect(inOrder(lines.map(line => `${inOrder(line.map(letter))}\n`))).toBe(
			inOrder(expected.map(line => `${line}\n`)),
		);
		return expected.length;
	});
	expect(sizes.filter(size => size > 1).length).toBeGreaterThan(15);
});

// From an independent brute-force search.
test.each([
	['triangle', 0, [64, 8]],
	['triangle', 1, [35, 2]],
	['triangle', 3, [146, 52]],
	['triangle', 4, [4, 0]],
	['plus', undefined, [8, 4]],
	['arrow', undefined, [88, 44]],
	['pyramid', undefined, [738, 304]],
])('%s, empty %s: to one peg anywhere, and to its own finish', (name, empty, expected) => {
	const goals = [{maxPegs: 1}, {finish: [empty ?? 16]}];
	const counts = goals.map(goal => countDistinct(named(name, empty, goal), unlimited()).distinct);
	expect(counts.map(Number)).toEqual(expected);
});

test('lines are told apart by their jumps, though every hash be the same', () => {
	vi.spyOn(randomness, 'seededRandom').mockReturnValue(() => 0);
	const lines = new LineSet(new Arena(unlimited()), 3, 5);
	for (let code = 0; code < 125; code++)
		lines.add(Uint16Array.from(code.toString(5).padStart(3, '0')));
	// 7 choose 3.
	expect(lines.size).toBe(35);
});

test('at a limit the answer is unknown, though the solutions could be counted', () => {
	const puzzle = named('triangle-6', 1);
	const budget = new Budget({timeLimit: 0, maxMemory: 8});
	expect(readWinning(puzzle, budget, ({levels}) => levels)).toHaveLength(20);
	expect(withinLimits(() => countDistinct(puzzle, budget))).toEqual({
		status: 'unknown',
		reason: 'memory-limit',
	});
	expect(budget.freeBytes).toBe(8 * 2 ** 20);
});

test('the library counts and lists them when asked', async () => {
	const arrow = named('arrow');
	const listed = [];
	for await (const each of pegwise.solutions(arrow, {distinct: true})) listed.push(each.status);
	expect(listed).toEqual(Array(44).fill('solved'));
	expect(await pegwise.count(arrow, {distinct: true})).toMatchObject({distinct: 44n});
	expect(await pegwise.count(arrow, {distinct: false})).not.toHaveProperty('distinct');
	await expect(pegwise.count(arrow, {distinct: 'yes'})).rejects.toThrow('true or false');
});

test('the library composes a puzzle with one', async () => {
	const {puzzle} = await pegwise.generate(named('english'), {pegs: 11, seed: 1, unique: true});
	expect(puzzle.name).toBe('English with 11 pegs, unique, seed 1');
	expect(plainDistinct(puzzle)).toHaveLength(1);
});

test('the commands count and list them', () => {
	expect(jsonLines('pegwise count --empty all --distinct').map(row => row.distinct)).toEqual([
		'64',
		'35',
		'146',
		'4',
	]);
	expect(jsonLines('pegwise solve --empty 4 --all --distinct')).toHaveLength(4);
	expect(shell('pegwise solve --distinct')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('add --all'),
	});
});
