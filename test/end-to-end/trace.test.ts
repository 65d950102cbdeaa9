import {expect, test} from 'vitest';
import {jsonLines, shell} from '../support/command.js';

test.each([
	['plain', 'nothing'],
	['remember', 'positions'],
	['symmetry', 'images'],
])('our own trace is sound under the %s strategy', (strategy, remembers) => {
	const puzzle = 'triangle-4 --empty 0';
	const solve = `pegwise solve ${puzzle} --trace --strategy ${strategy}`;
	expect(jsonLines(`${solve} | pegwise verify ${puzzle} --trace --moves-file -`)).toMatchObject([
		{status: 'sound', calls: expect.any(Number), solutions: 0, remembers, complete: true},
	]);
});

const verify = (trace, flags) => shell(`pegwise verify --moves-file - ${flags}`, {input: trace});

test('a faulty trace exits with 1, and an unreadable one with 2', () => {
	const [faulty, unreadable] = ['go 3 1 0\ngo 0 1 3', 'hello'].map(trace =>
		verify(trace, '--trace --json'),
	);
	expect([faulty.status, unreadable.status]).toEqual([1, 2]);
	expect(JSON.parse(unreadable.stdout).status).toBe('unreadable');
	expect(JSON.parse(faulty.stdout)).toEqual({
		status: 'faulty',
		calls: 3,
		fault: {kind: 'illegal', line: 2, call: 2, jump: [0, 1, 3]},
		causes: ['unchecked-over'],
		format: 'go {from} {over} {into}',
		notation: 'index0',
	});
});

test('without --trace, a trace gets that advice', () => {
	const trace = `pegwise solve --trace | grep -E 'make|undo' | sed 's/undo.*/zurück/; s/make/ziehe/'`;
	expect(shell(`${trace} | pegwise verify --moves-file -`)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('add --trace'),
	});
});
