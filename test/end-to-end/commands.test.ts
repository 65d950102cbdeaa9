import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import packageJson from '../../package.json' with {type: 'json'};
import {crossPicture, jsonLines, shell} from '../support/command.js';
import {scratchFolder} from '../support/scratch.js';

describe('solve', () => {
	test('--better prints what b would show, with the calls', () => {
		const lines = jsonLines('pegwise solve --max-pegs 3 --better 3');
		expect(lines.map(({finish, calls}) => [finish.length, calls])).toEqual([
			[3, 12],
			[2, 286],
			[1, 380],
			[1, 430],
		]);
	});

	test('when nothing is better, the last line says so and the exit code stays 0', () => {
		const line = 'pegwise solve triangle-4 --empty 0 --max-pegs 3 --better 5';
		expect(jsonLines(line).map(({status}) => status)).toEqual(['solved', 'impossible']);
		expect(shell(line).status).toBe(0);
	});

	test('--better hands over to the fast solver, which repeats no solution', () => {
		const lines = jsonLines('pegwise solve french --better 2');
		expect(lines.map(({status, calls}) => [status, calls])).toEqual(
			Array.from({length: 3}, () => ['solved', undefined]),
		);
		expect(new Set(lines.map(({jumps}) => String(jumps))).size).toBe(3);
	});

	test('--dual swaps the ends and reverses the jumps; JSON numbers holes from 0 in any notation', () => {
		const [{jumps, dual}] = jsonLines(
			'pegwise solve --notation index1 --empty 1 --finish 13 --dual',
		);
		expect(dual).toMatchObject({
			jumps: jumps.toReversed(),
			finish: [0],
			start: expect.not.arrayContaining([12]),
		});
	});

	test('--trace is indented by depth, and goes to standard error with --json', () => {
		const {stdout, stderr} = shell('pegwise solve --max-pegs 2 --trace --json');
		expect(stderr).toMatch(/^make 3 over 1 into 0\n {2}make 5 over 4 into 3\n/);
		expect(stderr).toMatch(/^ {20}make (.*)\n {20}undo \1$/m);
		expect(stderr.match(/make/g)).toHaveLength(JSON.parse(stdout).calls - 1);
	});

	test('--all streams each solution once, and a closed pipe ends it quietly', () => {
		expect(shell('pegwise solve --empty 4 --all | sort -u | wc -l').stdout.trim()).toBe('1550');
		expect(shell('set -o pipefail; pegwise solve lozenge --all | head -2 | wc -l')).toMatchObject({
			status: 0,
			stderr: '',
		});
	});

	test('an impossible puzzle exits with 1, gives its proof and points to --fewest-pegs', () => {
		const {status, stdout} = shell('pegwise solve french --empty center');
		expect(status).toBe(1);
		expect(stdout).toMatch(
			/Impossible: [^]*12 A, 12 B and 12 C[^]*from empty 0, 2, [^]*--fewest-pegs/,
		);
	});

	test('a pagoda function is shown as weights that a reader can check', () => {
		const input = 'lattice: square\nOO....O\n';
		const [{reason, weights, startWeight, goalWeight}] = jsonLines(
			`printf '${input}' | pegwise solve - --finish 4`,
		);
		expect(reason).toBe('pagoda');
		expect([startWeight, goalWeight]).toEqual([weights[0] + weights[1] + weights[6], weights[4]]);
		expect(startWeight).toBeLessThan(goalWeight);
	});

	test('without a terminal, bare pegwise solves', () => {
		expect(shell('pegwise').stdout).toBe(shell('pegwise solve').stdout);
	});
});

describe('when nobody reads', () => {
	/** Descriptor 3 is a pipe whose reader has gone before the command starts. */
	const unread = line => shell(`exec 3> >(true); wait $!; pegwise ${line}`);

	test.each([
		['solve french --empty center >&3', 1],
		['verify --moves "3-0 6-1" --frames >&3', 1],
		['count french --max-memory 2 >&3', 3],
		['show nowhere 2>&3', 2],
		['generate --pegs 15 2>&3', 2],
		['solve english --better 1000000 --time-limit 0 >&3', 0],
		['solve triangle-8 --trace >&3', 0],
	])('pegwise %s exits with %i', (line, status) => {
		expect(unread(line)).toMatchObject({status, stderr: ''});
	});

	test('the results are printed though the notes are not', () => {
		expect(unread('solve - 2>&3 <<<"1 1 0 1"').stdout).toContain('Solved');
	});
});

describe('limits', () => {
	test.each([
		['solve wiegleb --empty 1 --finish 1 --time-limit 0.2', 'time-limit'],
		['count french --max-memory 2', 'memory-limit'],
		['tree english --max-memory 2', 'memory-limit'],
		['solve french --all --max-memory 2', 'memory-limit'],
	])('%s is unknown, and exits with 3', (line, reason) => {
		const {status, stdout} = shell(`pegwise ${line} --json`);
		expect([status, JSON.parse(stdout)]).toMatchObject([3, {status: 'unknown', reason}]);
	});

	test('count and tree say which level they reached', () => {
		const [less] = jsonLines('pegwise count french --max-memory 1');
		const [more] = jsonLines('pegwise tree french --max-memory 16');
		expect(less.reachedPegs).toBeLessThan(36);
		expect(more.reachedPegs).toBeLessThan(less.reachedPegs);
	});

	test('--most-pegs has a finished game even when its time is up at once', () => {
		const lines = jsonLines('pegwise solve triangle-22 --most-pegs --time-limit 0.001');
		expect(lines).toMatchObject([{status: 'solved', optimal: false}]);
	});

	test.each(['french --fewest-moves', 'triangle-12 --most-pegs'])(
		'%s returns its best, unproved',
		line => {
			expect(jsonLines(`pegwise solve ${line} --max-memory 1`)).toMatchObject([
				{status: 'solved', optimal: false},
			]);
		},
	);
});

test('count and tree give exact figures as strings', () => {
	const counts = {status: 'counted', solutions: '4', byFinish: {1: '2', 16: '2'}};
	const feed = `printf '${crossPicture}' |`;
	expect(jsonLines(`${feed} pegwise count -`)).toEqual([counts]);
	expect(jsonLines(`${feed} pegwise tree -`)).toEqual([
		{
			...counts,
			treeNodes: '33',
			positions: 24,
			fewestMoves: 4,
			winChance: expect.closeTo(1 / 32),
			levels: [
				{pegs: 6, positions: 1, classes: 1, winning: 1},
				...[5, 4, 3, 2].map(pegs => expect.objectContaining({pegs})),
				{pegs: 1, positions: 2, classes: 2, winning: 2},
			],
			gamesByPegsLeft: {1: '4', 2: '2', 3: '8', 4: '7'},
		},
	]);
	expect(shell(`${feed} pegwise tree -`).stdout.match(/[├└]─/g)).toHaveLength(32);
	expect(jsonLines('pegwise tree --finish 4')).toMatchObject([{solutions: '0', fewestMoves: null}]);
	expect(shell('pegwise tree --depth 1').stdout).toContain(
		'└─ 5 over 2 into 0: 14,880 solutions\n(to depth 1',
	);
});

describe('verify', () => {
	test.each([
		['', '--frames --dual'],
		['--notation grid', '--fewest-moves'],
		['--notation index1', '--json'],
		['--empty 2', '--trace'],
		['', '--all | head -1'],
		['--max-pegs 3', '--better 2'],
	])('accepts what solve %s %s prints', (puzzle, mode) => {
		expect(
			shell(`pegwise solve ${puzzle} ${mode} | pegwise verify ${puzzle} --moves-file -`).status,
		).toBe(0);
	});

	test('tells an illegal line from an incomplete one', () => {
		expect(jsonLines('pegwise verify --moves "3-0 6-1"')).toMatchObject([
			{status: 'illegal', at: 2, jumps: [[3, 1, 0]]},
		]);
		expect(shell('pegwise verify --moves 3-0')).toMatchObject({
			status: 1,
			stdout: expect.stringMatching(/^Incomplete/),
		});
	});
});

test('--start lists the pegs, and --finish same asks for the holes that start empty', () => {
	expect(jsonLines('pegwise show english --start d2,c3,d3,e3,d4,d5')).toMatchObject([
		{start: [4, 8, 9, 10, 16, 23], goal: {maxPegs: 1}},
	]);
	expect(jsonLines('pegwise show --empty 3,5 --finish same')).toMatchObject([
		{goal: {finish: [3, 5]}},
	]);
	const table = jsonLines('pegwise count --empty all --finish Same');
	expect(table.map(({empty, goal, solutions}) => [empty, goal.finish, solutions])).toEqual([
		[[0], [0], '6816'],
		[[1], [1], '720'],
		[[3], [3], '51452'],
		[[4], [4], '0'],
	]);
});

test('generate repeats for a seed, and its puzzle has a solution', () => {
	const [first, again, other] = [7, 7, 8].map(
		seed => shell(`pegwise generate english --pegs 12 --seed ${seed}`).stdout,
	);
	const [{status, start}] = jsonLines(`printf '%s' '${first}' | pegwise solve -`);
	expect([again, status, start.length]).toEqual([first, 'solved', 12]);
	expect(other.split('\n\n')[1]).not.toBe(first.split('\n\n')[1]);
});

test('generate keeps a goal that it is given', () => {
	expect(jsonLines('pegwise generate --pegs 5 --max-pegs 3')).toMatchObject([{goal: {maxPegs: 3}}]);
});

test('a catalogue name wins over a file, unless ./ forces the file', () => {
	const cwd = scratchFolder();
	writeFileSync(path.join(cwd, 'cross'), '1 1 0 1\n');
	const show = name => shell(`pegwise show ${name} --json`, {cwd});
	expect(JSON.parse(show('cross').stdout)).toMatchObject({
		lattice: 'square',
		holes: 33,
		goal: {finish: [16]},
	});
	expect(JSON.parse(show('./cross').stdout)).toMatchObject({
		holes: 4,
		start: [0, 1, 3],
		goal: {maxPegs: 1},
	});
	expect(show('./cross').stderr).toContain('peg');
});

test.each([
	['solve --empty 15', 'no hole 15'],
	['solve --empty -1', 'no hole -1'],
	['solve --empty center', 'no hole at its center'],
	['solve --empty 1,1', 'named twice'],
	['solve --empty', '--empty needs a value'],
	['solve --empty 1 --empty 2', 'given twice'],
	['solve --max-pegs 0', '1 or more'],
	['solve --max-pegs 2 --finish 0', 'cannot be used together'],
	['solve --max-peg 2', 'did you mean --max-pegs?'],
	['solve --all --fewest-moves', 'cannot be used together'],
	['solve --all --trace', 'watched search'],
	['solve --notation chess', 'index0, index1, grid, rowcol0, rowcol1, '],
	['solve --time-limit soon', '"soon"'],
	['solve english french', 'one word too many'],
	['count --depth 2', '--depth is for tree'],
	['solve --no-mouse', '--no-mouse is for the app, not for solve'],
	['count --strategy plain', '--strategy is for the app and solve, not for count'],
	['solve --strategy plain', 'add --better N or --trace'],
	['show --svg --json', 'cannot be used together'],
	['solve --no-json', 'unknown flag --no-json'],
	['solve --no-empty', 'unknown flag --no-empty'],
	['solve --fewest_moves', 'did you mean --fewest-moves?'],
	['solve --maxPegs 2', 'did you mean --max-pegs?'],
	['solve --JSON', 'unknown flag --JSON'],
	['solve --json=yes', '--json takes no value'],
	["solve --empty ''", '--empty needs a value'],
	['solve --time-limit=', '--time-limit needs a value'],
	['solve -- --json', '"--json" is neither'],
	['solve --json --json', 'given twice'],
	['solve --empty --json', '--empty needs a value'],
	['solve -x', 'unknown flag -x'],
	['--mouse', 'unknown flag --mouse'],
	['--trace --moves-file trace.txt', 'in a terminal'],
	['solve --start 1,2 --empty 0', 'cannot be used together'],
	['count --start 1,2 --empty all', 'cannot be used together'],
	['solve --start 1,15', '--start: there is no hole 15'],
	['solve --json=false', '--json takes no value'],
	['slove', 'did you mean solve?'],
	['show triangle-23', 'triangle-4 to triangle-22'],
	['show ./missing.txt', 'no such file'],
	['show /dev/zero', '1 MB'],
	['verify', '--moves'],
	['generate english --pegs 3 --finish 0,1,2,3', 'more holes than'],
	['generate --pegs 15', 'ask for 14 or fewer'],
])('pegwise %s gets one clear message and exit code 2', (line, cause) => {
	const {status, stdout, stderr} = shell(`pegwise ${line}`);
	expect({status, stdout, lines: stderr.trimEnd().split('\n')}).toEqual({
		status: 2,
		stdout: '',
		lines: [expect.stringContaining(cause)],
	});
});

test('--version and --help', () => {
	expect(shell('pegwise --version').stdout).toBe(`${packageJson.version}\n`);
	expect(shell('pegwise -v').stdout).toBe(`${packageJson.version}\n`);
	expect(shell('pegwise help').stdout).toContain('pegwise boards');
});

test.each(['solve --help', 'solve -h', 'help solve'])('pegwise %s is about solve', line => {
	const {stdout} = shell(`pegwise ${line}`);
	expect(stdout).toMatch(/^Usage: pegwise solve [^]*--fewest-moves[^]*--empty[^]*Examples/);
	expect(stdout).not.toMatch(/--depth|--seed|pegwise count/);
});

test('the licence notices include yoga-layout and the packages inside meow', () => {
	const notices = readFileSync('dist/licences.txt', 'utf8');
	expect(notices).toMatch(/^yoga-layout .*\n\nMIT License\n\nCopyright/m);
	expect(notices).toContain('Name: yargs-parser');
});
