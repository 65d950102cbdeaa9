import {expect, test} from 'vitest';
import {jsonLines, shell} from '../support/command.js';

test.each([
	['--finish 3,0 --notation rowcol0', '--finish 1', 'incomplete'],
	['--finish 3,0 --notation colrow0', '--finish 1', 'solved'],
	['--finish 17 --notation index1 --packs', '', 'solved'],
	['--empty 1,3 --notation rowcol0', '--empty 14', 'unreadable'],
	['--empty 4 --json', '', 'unreadable'],
])('our answer to english %s, checked against english %s, is %s', (asked, checked, status) => {
	const line = `pegwise solve english ${asked} | pegwise verify english ${checked} --moves-file -`;
	expect(jsonLines(line)).toMatchObject([{status}]);
});

test('the flags that a refusal prints settle it, in a shell', () => {
	const input = "it's (2,0) $to (0,0)\nit's (2,0) $to (0,0)\nit's (4,0) $to (2,0)\nfor 3 in 5";
	const verify = flags => shell(`pegwise verify --empty 0 --moves-file - ${flags}`, {input});
	const {status, stderr} = verify('');
	expect(status).toBe(2);
	expect(verify(stderr.split('; try ')[1])).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/^Illegal: jump 2 /),
	});
});

test('one solution of several that stops with a jump left fails the run', () => {
	const line =
		'{ echo 3-0 5-3; pegwise solve --all | head -2; } | pegwise verify --moves-file - --json';
	const {status, stdout} = shell(line);
	expect([status, JSON.parse(stdout)]).toMatchObject([
		1,
		{status: 'incomplete', solutions: [{line: 1}, {status: 'solved'}, {status: 'solved'}]},
	]);
});

test.each([
	['--time-limit 0.001', 'time-limit'],
	['--max-memory 1', 'memory-limit'],
	['--trace --time-limit 0.001', 'time-limit'],
	['--trace --max-memory 1', 'memory-limit'],
])('verify %s stops', (flags, reason) => {
	const input = '3-0 5-3 0-5 6-1 9-2 11-4 12-5 1-8 2-9 14-5 5-12 13-11 10-12\n'.repeat(20_000);
	const {status, stdout} = shell(`pegwise verify ${flags} --json --moves-file -`, {input});
	expect([status, JSON.parse(stdout)]).toMatchObject([3, {status: 'unknown', reason}]);
});

test.each([
	['english --start 4,8,9,10,16,23 --finish 16', 'english', '--start 5,9,10,11,17,24 --finish 17'],
	['--empty 0,1 --max-pegs 1', '', '--empty 1,2'],
])('advice to number from 1 restates %s', (puzzle, board, restated) => {
	const {jumps} = JSON.parse(shell(`pegwise solve ${puzzle} --json`).stdout);
	const moves = `--moves '${jumps.map(jump => jump.map(hole => hole + 1).join('-')).join(' ')}'`;
	const {stdout, stderr} = shell(`pegwise verify ${puzzle} ${moves}`);
	const advice = `--notation index1 ${restated}`;
	expect(stdout + stderr).toContain(`try ${advice}`);
	expect(shell(`pegwise verify ${board} ${advice} ${moves}`).stdout).toMatch(/^Solved/);
});
