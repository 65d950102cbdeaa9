import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import {beforeEach, expect, test, vi} from 'vitest';
import {Budget} from '../../source/search/budget.js';
import {withinLimits} from '../../source/search/outcome.js';
import {count} from '../../source/search/solvers/count.js';
import * as starter from '../../source/search/start-thread.js';
import {countSolutions} from '../../source/search/sweep/reading/count.js';
import {allShortcuts} from '../../source/search/sweep/sweep.js';
import {readWinning} from '../../source/search/sweep/winning.js';
import {cli} from '../support/command.js';
import {named, unlimited} from '../support/puzzles.js';

let startThread;
beforeEach(() => {
	startThread = vi.spyOn(starter, 'startThread');
});

const pyramid = named('pyramid');
const on = threads => ({shortcuts: {...allShortcuts, innerHoles: 8, threads, threadsFrom: 100}});

function swept(puzzle, options) {
	const read = winning => ({
		levels: winning.levels.map(({outers, masks}) => `${outers.join()} ${masks.join()}`),
		positions: winning.sweep.positions,
		...countSolutions(winning),
	});
	return readWinning(puzzle, unlimited(), read, options);
}

test.each([
	['an exact goal', named('triangle-6', 1, {finish: [5]})],
	['one peg anywhere', named('triangle-6', 1)],
	['its own dual', named('triangle-6', 1, {finish: [1]})],
])('levels and counts are the same on any number of threads: %s', (_, puzzle) => {
	const alone = swept(puzzle, on(1));
	expect(alone.solutions).toBeGreaterThan(0n);
	expect(startThread).not.toHaveBeenCalled();
	for (const threads of [2, 5]) expect(swept(puzzle, on(threads))).toEqual(alone);
	expect(startThread.mock.calls.length).toBeGreaterThanOrEqual(1 + 4);
});

test('workers share a long count, and leave when it is done', async () => {
	const {solutions} = count(named('english'), unlimited(), {
		shortcuts: {...allShortcuts, threads: 3},
	});
	expect(solutions).toBe(40_861_647_040_079_968n);
	const workers = startThread.mock.results.map(({value}) => value);
	expect(await Promise.all(workers.map(worker => once(worker, 'exit')))).toEqual([[0], [0]]);
});

test('small puzzles start no thread, nor does a small memory limit', () => {
	for (const name of ['triangle', 'cross', 'arrow', 'pyramid']) count(named(name), unlimited());
	count(pyramid, new Budget({timeLimit: 0, maxMemory: 60}), on(4));
	expect(startThread).not.toHaveBeenCalled();
});

test('where no thread can start, the sweep does the work alone', () => {
	startThread.mockImplementation(() => {
		throw new Error('Access to this API has been restricted');
	});
	expect(swept(pyramid, on(3)).solutions).toBe(5_071_224n);
	expect(startThread).toHaveBeenCalledTimes(2);
});

test.each([
	['cancelled', 2048, () => startThread.mock.calls.length > 0],
	['memory-limit', 72, () => false],
])('with workers at work, a sweep still ends as %s', (reason, maxMemory, isCancelled) => {
	const budget = new Budget({timeLimit: 0, maxMemory}, {isCancelled});
	const puzzle = named('english', 8, {finish: [8]});
	expect(withinLimits(() => count(puzzle, budget, on(2)))).toEqual({
		status: 'unknown',
		reason,
	});
	expect(startThread).toHaveBeenCalled();
});

// The flags make V8 take the CPU for one without SSE4.1, and mean nothing on another kind.
test.runIf(process.arch === 'x64').each([
	['count pyramid', {solutions: '5071224'}],
	['solve triangle-6 --fewest-moves', {moves: 10, optimal: true}],
])('on a CPU without SIMD, JavaScript does the work of the kernels: %s', (line, expected) => {
	const flags = ['--no-enable-sse4-1', '--no-enable-ssse3'];
	const output = execFileSync(process.execPath, [...flags, cli, ...line.split(' '), '--json']);
	expect(JSON.parse(output)).toMatchObject(expected);
});
