// The entry of a worker thread. It answers one job at a time.
import {parentPort, type MessagePort} from 'node:worker_threads';
import {Budget, withinLimits} from '../search/index.js';
import type {Job, Reply} from './messages.js';
import {questions} from './questions.js';

type Question = (input: unknown, budget: Budget, onPart: (part: unknown) => void) => unknown;

const port = parentPort as MessagePort;

/** A sweep's tables are handed over, not copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
	if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
	return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

const send = (reply: Reply): void => port.postMessage(reply, buffersIn(reply));

port.on('message', ({name, input, limits, cancelled}: Job) => {
	const budget = new Budget(limits, {
		isCancelled: () => Atomics.load(cancelled, 0) === 1,
		onProgress: progress => send({kind: 'progress', progress}),
	});
	const question = questions[name] as Question;
	const value = withinLimits(() =>
		question(input, budget, part => send({kind: 'part', value: part})),
	);
	send({kind: 'answer', value});
});
