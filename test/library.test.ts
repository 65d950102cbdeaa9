import {execFileSync} from 'node:child_process';
import {getEventListeners} from 'node:events';
import {readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {setImmediate} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import * as pegwise from '../source/index.js';
import {Queue} from '../source/library/ask-in-turn.js';
import * as rules from '../source/library/rules.js';
import {jsonLines} from './support/command.js';

const {cataloguePuzzle, count, solutions, solve, verify, watch} = pegwise;
const triangle = cataloguePuzzle('triangle');
const unsolved = {
	...cataloguePuzzle('wiegleb'),
	start: [0, ...Array.from({length: 43}, (_, index) => index + 2)],
	goal: {finish: [1]},
};

test('exports only what it promises to keep', () => {
	expect(Object.keys(pegwise).sort().join(' ')).toBe(
		'InputError analyse cataloguePuzzle count dual fewestMoves fewestPegs formatHole formatPuzzle formatSolution generate legalJumps makeJump mostPegs packs parseHole parsePuzzle solutions solve verify verifyTrace watch',
	);
	expect(Object.keys(rules).sort().join(' ')).toBe(
		'InputError cataloguePuzzle dual formatHole formatPuzzle formatSolution legalJumps makeJump parseHole parsePuzzle verify verifyTrace watch',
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
	const {reachedPegs, ...stop} = await solve(unsolved, options);
	expect(stop).toEqual({status: 'unknown', reason: 'cancelled'});
	expect(reachedPegs).toBeLessThan(10);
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

test('watch takes a strategy, and counts its calls as the command does', () => {
	const steps = [];
	for (const step of watch(triangle, {strategy: 'remember'})) {
		steps.push(step);
		if (step.kind === 'solution') break;
	}
	const [{calls}] = jsonLines('pegwise solve --better 0 --strategy remember');
	expect(steps.at(-1).calls).toBe(calls);
	expect(steps.map(({kind}) => kind)).toContain('seen');
});

test('a game can be played with legalJumps and makeJump alone', () => {
	const {board, start} = triangle;
	const cross = cataloguePuzzle('cross');
	const ends = position => {
		const jumps = rules.legalJumps(cross.board, position);
		return jumps.length > 0
			? jumps.flatMap(jump => ends(rules.makeJump(position, jump)))
			: [position];
	};
	expect(ends(cross.start)).toHaveLength(21);
	expect(rules.legalJumps(board, start)).toEqual([
		{from: 3, over: 1, into: 0},
		{from: 5, over: 2, into: 0},
	]);
	expect(rules.makeJump(Object.freeze([3, 1, 9]), [3, 1, 0])).toEqual([0, 9]);
});

test('generate gives the puzzles that the command prints, or says why not', async () => {
	const {formatPuzzle, generate} = pegwise;
	const order = {pegs: 7, seed: 3, difficulty: 'easy'};
	const made = await generate(triangle, {...order, count: 2});
	expect(jsonLines('pegwise generate --pegs 7 --seed 3 --difficulty easy --count 2')).toMatchObject(
		made.map(({puzzle, seed, winChance}) => ({text: formatPuzzle(puzzle), seed, winChance})),
	);
	expect(await generate(triangle, order)).toEqual(made[0]);
	expect(await generate(triangle, {pegs: 15})).toEqual({
		status: 'out-of-reach',
		proved: true,
		most: 14,
	});
	expect(await generate(triangle, {...order, count: 2, signal: AbortSignal.abort()})).toEqual([
		{status: 'unknown', reason: 'cancelled'},
	]);
});

test('both entries have one parsePuzzle, which reads bytes', () => {
	const nameIn = encoding =>
		rules.parsePuzzle(Buffer.from('\uFEFFname: Café\nOO.O\n', encoding)).puzzle.name;
	expect([nameIn('utf8'), nameIn('utf16le')]).toEqual(['Café', 'Café']);
	expect(pegwise.parsePuzzle).toBe(rules.parsePuzzle);
});

test('inferGoal: false settles a goal that is unclear', () => {
	const text = '{"board": [[1, 1, 0], [1, 1, 1], [1, 1, 1]], "goal": [0, 1]}';
	expect(() => rules.parsePuzzle(text)).toThrow(expect.objectContaining({code: 'unclear-goal'}));
	expect(rules.parsePuzzle(text, {inferGoal: false}).puzzle.goal).toEqual({maxPegs: 1});
});

test('boardOnly reads a mask whose start is told in a field', () => {
	const text = '{"mask": ["  ###", "#####", "  ###"], "vacant": [1, 2]}';
	expect(() => rules.parsePuzzle(text)).toThrow(expect.objectContaining({code: 'unclear-start'}));
	expect(rules.parsePuzzle(text, {boardOnly: true}).puzzle.board.cells).toHaveLength(11);
});

test('calls that wait their turn keep their puzzle, and share one listener on their signal', async () => {
	const {signal} = new AbortController();
	const puzzle = {...triangle, goal: {finish: [0]}};
	const calls = Array.from({length: 24}, async (_, index) => {
		puzzle.goal.finish[0] = index % 2 ? 12 : 0;
		return (await count(puzzle, {signal})).solutions;
	});
	expect(getEventListeners(signal, 'abort')).toHaveLength(1);
	expect(await Promise.all(calls)).toEqual(calls.map((_, index) => (index % 2 ? 16_128n : 6816n)));
	expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});

test('a call that is aborted while it waits answers before those that run', async () => {
	const [running, waiting] = [new AbortController(), new AbortController()];
	const cancelled = {status: 'unknown', reason: 'cancelled'};
	const endless = async ({signal}) => count(unsolved, {signal, timeLimit: 0});
	const first = Array.from({length: availableParallelism()}, async () => endless(running));
	const last = endless(waiting);
	waiting.abort();
	expect(await last).toEqual(cancelled);
	running.abort();
	expect(await Promise.all(first)).toEqual(first.map(() => cancelled));
});

test('the queue runs so many at once, in order, and a failure frees its place', async () => {
	const queue = new Queue();
	const started = [];
	let running = 0;
	const jobs = [0, 1, 2, 3, 4].map(async index =>
		queue.run(1 / 2, async () => {
			started.push([index, ++running]);
			await setImmediate();
			running--;
			if (index < 2) throw new Error('failed');
		}),
	);
	await Promise.allSettled(jobs);
	expect(started).toEqual([
		[0, 1],
		[1, 2],
		[2, 2],
		[3, 2],
		[4, 2],
	]);
});

test.each([
	['whose limits fit the container together run at once', 100, ['small', 'endless']],
	['that could each fill it take turns', 300, ['endless', 'small']],
])('searches %s', async (_, maxMemory, order) => {
	vi.spyOn(process, 'constrainedMemory').mockReturnValue(400 * 2 ** 20);
	const ended = [];
	const controller = new AbortController();
	const {signal} = controller;
	const timeLimit = order[0] === 'small' && availableParallelism() > 1 ? 0 : 0.5;
	await Promise.all([
		solve(unsolved, {maxMemory, signal, timeLimit}).then(() => ended.push('endless')),
		solve(triangle, {maxMemory}).then(() => {
			ended.push('small');
			controller.abort();
		}),
	]);
	expect(ended).toEqual(timeLimit === 0 ? order : ['endless', 'small']);
});

test('a program ends by itself after a refusal, whatever NODE_OPTIONS says', () => {
	const program = `
		import {cataloguePuzzle, solve} from 'pegwise';
		const puzzle = cataloguePuzzle('triangle');
		console.log(await solve(puzzle, {signal: new AbortController()}).catch(error => error.name));
		console.log((await solve(puzzle)).status);`;
	const env = {NODE_OPTIONS: '--input-type=module'};
	expect(
		execFileSync(process.execPath, ['-e', program], {env, encoding: 'utf8', timeout: 60_000}),
	).toBe('InputError\nsolved\n');
});
