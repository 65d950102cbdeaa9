import process from 'node:process';
import {Worker} from 'node:worker_threads';

/**
 * Starts a thread on a script, such as one from `#embedded/`. Any thread may do so.
 * @internal The published types must not need those of Node.
 */
export const startThread = (code: string, workerData?: unknown): Worker =>
	new Worker(code, {
		eval: true,
		workerData,
		// The caller's Node options, such as --input-type, are not meant for this code.
		execArgv: [],
		env: {...process.env, NODE_OPTIONS: ''},
	});
