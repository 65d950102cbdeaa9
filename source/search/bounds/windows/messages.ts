import type {MessagePort} from 'node:worker_threads';
import type {Puzzle} from '../../../rules/puzzle.js';
import type {Impossible} from '../../outcome.js';

/** @internal The published types must not need those of Node. */
export type Assignment = {
	readonly puzzle: Puzzle;
	readonly port: MessagePort;
	/** Counts the reports, so that a thread with no event loop running can wait for the next. */
	readonly sent: Int32Array;
};

/** What a part of the work cost, or how the work ended. */
export type Report = IteratorResult<number, Impossible | undefined>;
