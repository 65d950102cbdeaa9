// HiGHS can only be loaded asynchronously, and a search is synchronous. So the programmes are solved
// in a thread of their own, which also lets a limit stop them at once and frees their memory.
import {MessageChannel, receiveMessageOnPort, type Worker} from 'node:worker_threads';
import workerCode from '#embedded/windows-thread';
import type {Puzzle} from '../../../rules/puzzle.js';
import type {Budget} from '../../budget.js';
import {checkUlimits} from '../../machine.js';
import type {Impossible} from '../../outcome.js';
import {startThread} from '../../start-thread.js';
import type {Resumable} from '../../turns.js';
import type {Assignment, Report} from './messages.js';

/** What the thread takes, with HiGHS in it. */
const threadBytes = 112 * 2 ** 20;
/** A WebAssembly memory takes this much address space, however little of it is used. */
const addressBytes = 12 * 2 ** 30;
/** What starting it costs, in positions. */
const startCost = 400_000;
/** It works while the finder and the sweep take their turns, so it is charged this share of its costs. */
const chargedShare = 0.4;
const checkEveryMs = 10;
/** A thread that dies cannot say so while this one is busy. After so long a silence it is given up. */
const longestSilenceMs = 20_000;

function started(assignment: Assignment): Worker | undefined {
	try {
		checkUlimits(addressBytes);
		return startThread(workerCode, assignment, [assignment.port]).on('error', () => {});
	} catch {
		// A ulimit, or Node's permissions, allow no thread.
		return undefined;
	}
}

/**
 * Runs `proveByProgrammes` beside the other searches. The thread works ahead, but its reports are
 * read only when their turn comes, so the answer is the same however fast it runs.
 */
export function* proveInThread(puzzle: Puzzle, budget: Budget): Resumable<Impossible | undefined> {
	// The other searches must not be starved for its sake.
	if (budget.freeBytes < 2 * threadBytes) return undefined;
	const {port1: inbox, port2: port} = new MessageChannel();
	const sent = new Int32Array(new SharedArrayBuffer(4));

	function reportAfter(read: number): Report | undefined {
		for (let waited = 0; waited < longestSilenceMs; waited += checkEveryMs) {
			budget.checkLimits();
			if (Atomics.wait(sent, 0, read, checkEveryMs) !== 'timed-out') break;
		}
		return receiveMessageOnPort(inbox)?.message;
	}

	const thread = started({puzzle, port, sent});
	if (!thread) return undefined;
	budget.reserve(threadBytes);
	try {
		yield startCost;
		for (let read = 0; ; read++) {
			const report = reportAfter(read);
			if (!report) return undefined;
			if (report.done) return report.value;
			yield chargedShare * report.value;
		}
	} finally {
		inbox.close();
		void thread.terminate();
		budget.release(threadBytes);
	}
}
