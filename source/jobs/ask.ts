import type {Worker} from 'node:worker_threads';
import jobThread from '#embedded/job-thread';
import windowsThread from '#embedded/windows-thread';
import {startThread, type Limits, type Progress, type Unknown} from '../search/index.js';
import type {Job, Reply} from './messages.js';
import type {AnswerOf, InputOf, PartOf, QuestionName} from './questions.js';

export type AskOptions<Name extends QuestionName> = {
	readonly limits: Limits;
	readonly signal?: AbortSignal;
	readonly onProgress?: (progress: Progress) => void;
	readonly onPart?: (part: PartOf<Name>) => void;
};

/** A worker that took longer may hold much memory, so it is ended rather than kept warm. */
const shortJobMs = 500;
const mostIdle = 2;
const idle: Worker[] = [];

function retire(worker: Worker, isWorthKeeping: boolean): void {
	worker.removeAllListeners('message').removeAllListeners('error').unref();
	if (isWorthKeeping && idle.length < mostIdle) idle.push(worker);
	else void worker.terminate();
}

/** Answers a question in a worker thread. An abort ends it as a limit would, with the best so far. */
export async function ask<Name extends QuestionName>(
	name: Name,
	input: InputOf<Name>,
	{limits, signal, onProgress, onPart}: AskOptions<Name>,
): Promise<AnswerOf<Name> | Unknown> {
	if (signal?.aborted) return {status: 'unknown', reason: 'cancelled'};
	// The job's own code lacks that of HiGHS, which is most of the package; see scripts/embed.ts.
	const worker = idle.pop() ?? startThread(jobThread, windowsThread);
	const cancelled = new Int32Array(new SharedArrayBuffer(4));
	const cancel = (): void => void Atomics.store(cancelled, 0, 1);
	const began = performance.now();
	let isAnswered = false;
	signal?.addEventListener('abort', cancel);
	try {
		return await new Promise((resolve, reject) => {
			worker.on('error', reject).on('message', (reply: Reply) => {
				try {
					if (reply.kind === 'progress') onProgress?.(reply.progress);
					else if (reply.kind === 'part') onPart?.(reply.value as PartOf<Name>);
					else {
						isAnswered = true;
						resolve(reply.value as AnswerOf<Name> | Unknown);
					}
				} catch (error) {
					reject(error);
				}
			});
			worker.ref();
			worker.postMessage({name, input, limits, cancelled} satisfies Job);
		});
	} finally {
		signal?.removeEventListener('abort', cancel);
		retire(worker, isAnswered && performance.now() - began < shortJobMs);
	}
}
