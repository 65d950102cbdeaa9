import type {Limits, Progress} from '../search/index.js';
import type {QuestionName} from './questions.js';

export type Job = {
	readonly name: QuestionName;
	readonly input: unknown;
	readonly limits: Limits;
	/** Shared memory, since a worker that is searching reads no messages. 1 cancels the job. */
	readonly cancelled: Int32Array;
};

export type Reply =
	| {readonly kind: 'progress'; readonly progress: Progress}
	| {readonly kind: 'part' | 'answer'; readonly value: unknown};
