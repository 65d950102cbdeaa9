import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import * as pegwise from '../source/index.js';

const {cataloguePuzzle, count, solutions, solve, verify, watch} = pegwise;
const triangle = cataloguePuzzle('triangle');
const unsolved = {
	...cataloguePuzzle('wiegleb'),
	start: [0, ...Array.from({length: 43}, (_, index) => index + 2)],
	goal: {finish: [1]},
};

test('exports only what it promises to keep', () => {
	expect(Object.keys(pegwise).sort().join(' ')).toBe(
		'InputError analyse cataloguePuzzle count dual fewestMoves fewestPegs formatPuzzle mostPegs parsePuzzle solutions solve verify watch',
	);
});

test('the bundle of the library holds no React', () => {
	const bundle = (file): string[] => {
		const code = readFileSync(`dist/${file}`, 'utf8');
		return [
			code,
			...[...code.matchAll(/"\.\/([\w-]+\.js)"/g)].flatMap(([, chunk]) => bundle(chunk)),
		];
	};
	const hasReact = file => bundle(file).some(code => code.includes('react.production'));
	expect([hasReact('index.js'), hasReact('cli.js')]).toEqual([false, true]);
});

test('answers several questions at once', async () => {
	const asked = [
		solve,
		count,
		pegwise.fewestPegs,
		pegwise.mostPegs,
		pegwise.fewestMoves,
		pegwise.analyse,
	];
	expect(await Promise.all(asked.map(async question => question(triangle)))).toMatchObject([
		{status: 'solved'},
		{solutions: 29_760n},
		{finish: {length: 1}, optimal: true},
		{finish: {length: 8}, optimal: true},
		{jumps: {length: 13}, optimal: true},
		{treeNodes: 1_293_179n},
	]);
});

test('reports progress, and an abort gives "unknown"', async () => {
	const controller = new AbortController();
	const options = {signal: controller.signal, timeLimit: 0, onProgress: () => controller.abort()};
	expect(await solve(unsolved, options)).toEqual({status: 'unknown', reason: 'cancelled'});
});

test('lists the solutions, each of which verifies', async () => {
	const plus = cataloguePuzzle('plus');
	const verdicts = [];
	for await (const {jumps} of solutions(plus)) verdicts.push(verify(plus, jumps).status);
	expect(verdicts).toEqual(Array.from({length: 16}, () => 'solved'));
});

test('steps through the recursion, and looks for better after each solution', () => {
	const found = [];
	for (const step of watch({...triangle, goal: {maxPegs: 3}})) {
		if (step.kind === 'solution' && found.push([step.solution.finish.length, step.calls]) === 3)
			break;
	}
	expect(found).toEqual([
		[3, 12],
		[2, 286],
		[1, 380],
	]);
});

test.each([
	[undefined, 'not a puzzle'],
	[{...triangle, start: [15]}, 'start must be a list of holes from 0 to 14'],
	[{...triangle, goal: {maxPegs: 0}}, 'goal must be'],
])('refuses a malformed puzzle', async (puzzle, cause) => {
	await expect(solve(puzzle)).rejects.toThrow(cause);
});

test.each([
	['no pegs', {start: []}, 1n],
	['no empty hole', {start: [...triangle.board.cells.keys()]}, 0n],
	['a goal with no pegs', {goal: {finish: []}}, 0n],
	['a goal that is the start', {goal: {finish: triangle.start}}, 1n],
	['holes out of order', {start: [1, 0], goal: {finish: [3]}}, 1n],
])('copes with %s', async (_, change, expected) => {
	const puzzle = {...triangle, ...change};
	const status = expected > 0n ? 'solved' : 'impossible';
	const answers = [
		solve,
		pegwise.fewestMoves,
		pegwise.fewestPegs,
		pegwise.mostPegs,
		pegwise.analyse,
	];
	expect(await Promise.all(answers.map(async question => question(puzzle)))).toMatchObject([
		{status},
		{status},
		{optimal: true},
		{optimal: true},
		{solutions: expected},
	]);
});

test('verify takes jumps as solve --json prints them', () => {
	expect(verify(triangle, [[3, 1, 0]])).toMatchObject({
		status: 'incomplete',
		jumps: [{from: 3, over: 1, into: 0}],
	});
});

test.each([
	['a pair for a jump', () => verify(triangle, [[3, 0]])],
	['an unknown notation', () => verify(triangle, '4-1', 'one')],
	['an unknown lattice', () => pegwise.parsePuzzle('OO.O', {lattice: 'hex'})],
	['the dual of no solution', () => pegwise.dual(triangle.board, {status: 'impossible'})],
])('%s is an InputError', (_, call) => {
	expect(call).toThrow(pegwise.InputError);
});
