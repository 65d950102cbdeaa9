import process from 'node:process';
import {runInNewContext} from 'node:vm';
import {expect, test, vi} from 'vitest';
import {reportStop} from '../../source/commands/failure.js';
import {results} from '../../source/commands/output.js';
import {Arena} from '../../source/search/arena.js';
import {collectGarbage} from '../../source/search/garbage.js';
import {Budget, count, judge, withinLimits} from '../../source/search/index.js';
import {takeTurns} from '../../source/search/turns.js';
import {named, unlimited} from '../support/puzzles.js';

function judged(puzzle, budget) {
	const judgements = [];
	judge({puzzle, positions: [puzzle.start]}, budget, each => judgements.push(each));
	return judgements;
}

test('the coach says when it gives a position up for lack of memory', () => {
	const puzzle = named('wiegleb', 1, {finish: [1]});
	expect(judged(puzzle, new Budget({timeLimit: 0, maxMemory: 0.4}))).toEqual([
		{position: puzzle.start, canWin: undefined, reason: 'memory-limit'},
	]);
});

test('a losing judgement carries its proof', () => {
	expect(judged(named('french', 18), unlimited())).toMatchObject([
		{canWin: false, proof: {status: 'impossible', reason: 'position-class'}},
	]);
});

test("a budget keeps below its container's memory", () => {
	vi.spyOn(process, 'constrainedMemory').mockReturnValue(400 * 2 ** 20);
	expect(unlimited().freeBytes).toBe(300 * 2 ** 20);
});

test("collecting garbage leaves the host's later contexts without gc", () => {
	collectGarbage();
	expect(runInNewContext('typeof gc')).toBe('undefined');
});

test.runIf(process.platform === 'linux')('a large table lies in a block that glibc returns', () => {
	const table = new Arena(unlimited()).allocate(Int32Array, 2 ** 20);
	expect([table.length, table.buffer.byteLength]).toEqual([2 ** 20, 32 * 2 ** 20]);
});

test('memory that the machine refuses is a limit, and any other RangeError a fault', () => {
	const stopped = {status: 'unknown', reason: 'memory-limit'};
	expect(withinLimits(() => new ArrayBuffer(2 ** 52))).toEqual(stopped);
	expect(withinLimits(() => new WebAssembly.Memory({initial: 1, maximum: 1}).grow(1))).toEqual(
		stopped,
	);
	expect(() => withinLimits(() => new Int32Array(-1))).toThrow(RangeError);
});

test('the search that has spent least goes next, and the first answer ends the others', () => {
	const log = [];
	function* search(name, costs, answer?) {
		try {
			for (const cost of costs) {
				log.push(name);
				yield cost;
			}
			return answer;
		} finally {
			log.push(`${name} ends`);
		}
	}
	const searches = [search('a', [5, 5], 'late'), search('b', [1]), search('c', [2, 2, 2], 'first')];
	expect(takeTurns(...searches)).toBe('first');
	expect(log).toEqual(['a', 'b', 'c', 'b ends', 'c', 'c', 'a', 'c ends', 'a ends']);
});

/** What a count has told by the time that it is down to so many pegs. */
function reachAt(pegs, puzzle, maxMemory) {
	const reach = {};
	const budget = new Budget(
		{timeLimit: 0, maxMemory},
		{isCancelled: () => reach.reachedPegs <= pegs},
	);
	withinLimits(() => count(puzzle, budget, {onLevel: news => Object.assign(reach, news)}));
	return reach;
}

test('a count foresees that it will not fit in memory, but not where it will', () => {
	expect(reachAt(34, named('wiegleb'), 2048)).toEqual({reachedPegs: 34, outgrowsMemory: true});
	expect(count(named('english'), new Budget({timeLimit: 0, maxMemory: 30})).status).toBe('counted');
	for (const pegs of [22, 20])
		expect(reachAt(pegs, named('english'), 30)).toEqual({reachedPegs: pegs});
});

test('a count that will not fit in memory is not advised to take longer', () => {
	const print = vi.spyOn(results, 'print').mockImplementation(() => {});
	const request = {flags: {}, limits: {timeLimit: 60, maxMemory: 2048}};
	reportStop(request, {status: 'unknown', reason: 'time-limit', outgrowsMemory: true});
	expect(print).toHaveBeenCalledWith(
		'Stopped: no answer within 60 s, and at the rate it grows, the search will not fit in 2048 MB.',
	);
});

test('objects that were never reserved are collected before they pass the limit', () => {
	const now = vi.spyOn(performance, 'now').mockReturnValue(0);
	const budget = new Budget({timeLimit: 0, maxMemory: 8});
	collectGarbage();
	const {heapUsed} = process.memoryUsage();
	// Of this size, it goes straight to the old generation.
	expect((() => Array(3e6).fill(0.5).length)()).toBe(3e6);
	now.mockReturnValue(1000);
	budget.check({task: 'Making garbage', positions: 0});
	expect(process.memoryUsage().heapUsed - heapUsed).toBeLessThan(8 * 2 ** 20);
});
