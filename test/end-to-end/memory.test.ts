import process from 'node:process';
import {describe, expect, test} from 'vitest';
import {shell} from '../support/command.js';

const jsonUnder = (limit, line) => {
	const {status, stdout} = shell(`ulimit ${limit}; pegwise ${line} --json`);
	return {code: status, ...JSON.parse(stdout)};
};

// Other systems accept these limits and then ignore them.
describe.runIf(process.platform === 'linux')('on a machine with less memory than the limit', () => {
	test('a count stops as at the limit', () => {
		expect(jsonUnder('-d 160000', 'count french')).toMatchObject({code: 3, reason: 'memory-limit'});
	});

	test('the best so far is kept', () => {
		const worst = jsonUnder('-d 140000', 'solve triangle-12 --most-pegs');
		expect(worst).toMatchObject({code: 0, status: 'solved', optimal: false});
	});

	test('with room for WebAssembly but not for another thread, the sweep goes on alone', () => {
		expect(jsonUnder('-v 11800000', 'count lozenge')).toMatchObject({
			code: 0,
			solutions: '51986959602344',
		});
	});

	test('without address space for WebAssembly, JavaScript gives the same count', () => {
		expect(jsonUnder('-v 4000000', 'count pyramid')).toMatchObject({code: 0, solutions: '5071224'});
	});
});
