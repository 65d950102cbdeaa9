import {spawnSync} from 'node:child_process';
import path from 'node:path';
import {homeAt, plainEnvironment} from '../../scripts/terminal.js';

export const cli = path.resolve('dist/cli.js');

/** Runs a line of bash in which `pegwise` is the built command. */
export function shell(line, options = {}) {
	const script = `pegwise() { "${process.execPath}" "${cli}" "$@"; }; ${line}`;
	const {status, stdout, stderr} = spawnSync('bash', ['-c', script], {
		encoding: 'utf8',
		maxBuffer: 2 ** 28,
		env: {...plainEnvironment, ...homeAt(process.env.HOME)},
		...options,
	});
	return {status, stdout, stderr};
}

export const jsonLines = line =>
	shell(`${line} --json`)
		.stdout.trim()
		.split('\n')
		.map(text => JSON.parse(text));

export const crossPicture = 'XX...XX\nXX.O.XX\n..OOO..\n...O...\n...O...\nXX...XX\nXX...XX\n';
