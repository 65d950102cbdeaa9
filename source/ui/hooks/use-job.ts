import {useEffect, useEffectEvent} from 'react';
import {ask} from '../../jobs/ask.js';
import type {AnswerOf, InputOf, PartOf, QuestionName} from '../../jobs/questions.js';
import type {Limits, Progress, Unknown} from '../../search/index.js';
import type {App, Screen} from '../model/state.js';
import {useUpdate} from './use-store.js';

export type Job<S extends Screen, Name extends QuestionName> = {
	readonly name: Name;
	/** While this is false, the question is not asked. */
	readonly isWanted: boolean;
	/** The job is cancelled, and asked afresh, when this changes. */
	readonly about: unknown;
	readonly input: InputOf<Name>;
	/** There is no time limit unless the job sets one: the user cancels. */
	readonly limits?: Partial<Limits>;
	readonly onProgress?: (app: App<S>, progress: Progress) => App<S>;
	readonly onPart?: (app: App<S>, part: PartOf<Name>) => App<S>;
	readonly onAnswer?: (app: App<S>, answer: AnswerOf<Name> | Unknown) => App;
};

/** Has a worker answer a question for as long as the component asks it. A late reply goes nowhere. */
export function useJob<S extends Screen, Name extends QuestionName>(
	app: App<S>,
	job: Job<S, Name>,
): void {
	const update = useUpdate(app);
	const start = useEffectEvent((signal: AbortSignal) => {
		const {input, limits, onProgress, onPart, onAnswer} = job;
		const news: Array<(app: App<S>) => App> = [];
		// What arrives together makes one frame, and that waits for keys and signals.
		function tell(change: (app: App<S>) => App): void {
			if (news.push(change) > 1) return;
			setImmediate(() => {
				for (const each of news.splice(0)) if (!signal.aborted) update(each);
			});
		}
		void ask(job.name, input, {
			limits: {timeLimit: 0, maxMemory: app.maxMemory, ...limits},
			signal,
			onProgress: onProgress && (progress => tell(current => onProgress(current, progress))),
			onPart: onPart && (part => tell(current => onPart(current, part))),
		}).then(answer => onAnswer && tell(current => onAnswer(current, answer)));
	});
	const {name, about, isWanted} = job;
	useEffect(() => {
		if (!isWanted) return undefined;
		const controller = new AbortController();
		start(controller.signal);
		return () => controller.abort();
	}, [name, about, isWanted]);
}
