// Small copies of what real programs print, through the built command. Where `mayRefuse` is set, exit
// code 2 is as good as the verdict. `mustSay` is advice that helps, and `mustNotSay` some that cannot.
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {shell} from '../../support/command.js';

const folder = 'test/text/verify/field';
const cases = Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8')));

test.each(cases)('%s', (file, due) => {
	const run = shell(`pegwise verify ${due.verify.join(' ')} --moves-file ${folder}/${file} --json`);
	const record = JSON.parse(run.stdout);
	const isExcused = due.refuse || (due.mayRefuse && run.status === 2);
	const fault = due.faultLine && {fault: {line: due.faultLine}};
	expect(record).toMatchObject(isExcused ? {status: 'unreadable'} : {...due.expect, ...fault});
	expect(run.stdout + run.stderr).toMatch(new RegExp(due.mustSay ?? ''));
	expect(run.stdout + run.stderr).not.toMatch(new RegExp(due.mustNotSay ?? '^$'));
});
