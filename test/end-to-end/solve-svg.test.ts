import {expect, test} from 'vitest';
import {shell} from '../support/command.js';

/** The exit code, and the words of the one document that is all that was printed. */
function sheetOf(line) {
	const {status, stdout} = shell(`pegwise solve ${line} --svg`);
	expect(stdout).toMatch(/^(<\?xml.*\n)?<svg (?![^]*<svg )[^]*<\/svg>\n$/);
	return [status, stdout.replaceAll(/(\s*<[^>]*>\s*)+/g, ' ')];
}

test.each([
	['cross --fewest-moves --dual', 0, /Solved: .*Proved: no solution has fewer moves\..*Dual: /],
	['triangle-4 --empty 0 --fewest-pegs', 0, /Solved: 3 pegs left.*no game leaves fewer pegs/],
	['french --empty center', 1, /Impossible: the goal is in another position class/],
])('solve %s --svg is one sheet, and exits with %i', (line, status, words) => {
	expect(sheetOf(line)).toEqual([status, expect.stringMatching(words)]);
});

test('with no answer there is no sheet, and the reason goes to standard error', () => {
	expect(shell('pegwise solve wiegleb --empty 1 --finish 1 --time-limit 0.05 --svg')).toEqual({
		status: 3,
		stdout: '',
		stderr: expect.stringContaining('Raise --time-limit'),
	});
});

test.each([
	['solve --all', '--all'],
	['solve --better 1', '--better'],
	['solve --trace', '--trace'],
	['solve --frames', '--frames'],
	['verify --moves 3-0 --frames', '--frames'],
])('%s --svg is refused', (line, flag) => {
	expect(shell(`pegwise ${line} --svg`)).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(`cannot go with ${flag}`),
	});
});
