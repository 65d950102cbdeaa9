import {expect, test} from 'vitest';
import {crossPicture, shell} from '../support/command.js';

test('"Impossible" shows the board as it was read, if anything was inferred', () => {
	const asRead = 'The board as it was read, on a square lattice:\n\nO.O.O\n';
	expect(shell('pegwise solve -', {input: '1 0 1 0 1'}).stdout).toContain(asRead);
	const plain = shell('pegwise solve -', {input: 'O.O.O'}).stdout;
	expect(plain).toContain('Impossible');
	expect(plain).not.toContain('as it was read');
});

test('a doubtful goal names its line and the flag that settles it', () => {
	const input = `Finish in a corner\n${crossPicture}`;
	expect(shell('pegwise show -', {input})).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(/line 1: "Finish in a corner".*--finish/),
	});
	expect(shell('pegwise show - --finish 0', {input}).stdout).toContain('finish in 0');
	for (const flag of ['--empty 0', '--start 0,1'])
		expect(shell(`pegwise show - ${flag}`, {input}).stdout).toContain('finish anywhere');
});

test('a start that is given as it was keeps the goal', () => {
	const heading = (line, input) => shell(`pegwise show ${line}`, {input}).stdout.split('\n')[0];
	expect(heading('english --empty 16')).toBe(heading('english'));
	expect(heading('english --empty 15')).toContain('finish anywhere');
	const start = '- --start 4,8,9,10,16,23';
	expect(heading(start, `Finish in the centre\n${crossPicture}`)).toContain('finish in 16');
	expect(shell(`pegwise show ${start}`, {input: `End in a corner\n${crossPicture}`}).status).toBe(
		2,
	);
});

test('endless input is refused', () => {
	expect(shell('yes | pegwise show -')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('over 1 MB'),
	});
});

test('the first line has the lattice, unless the board is built in', () => {
	const firstLine = (line, input) => shell(line, {input}).stdout.split('\n')[0];
	expect(firstLine('pegwise solve -', `The Cross\n${crossPicture}`)).toBe(
		'The Cross, 33 holes · 6 pegs · leave 1 peg · finish anywhere · square lattice',
	);
	expect(firstLine('pegwise show cross --lattice diagonal')).toMatch(/16 · diagonal lattice$/);
});

test('each of two readings is given as a flag that works', () => {
	const input = crossPicture.replaceAll('X', '#').replaceAll('.', 'x').replaceAll('O', 'o');
	const [flag] = /--legend 'peg=o.*?'/.exec(shell('pegwise show -', {input}).stderr);
	expect(shell(`pegwise show - ${flag}`, {input}).stdout).toContain(crossPicture.trim());
});
