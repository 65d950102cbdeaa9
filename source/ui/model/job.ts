import {ask} from '../../jobs/ask.js';
import type {AnswerOf, InputOf, PartOf, QuestionName} from '../../jobs/questions.js';
import type {Limits, Progress, Unknown} from '../../search/index.js';
import type {Task} from './screen-definition.js';
import type {App, Screen} from './state.js';

type Job<S extends Screen, Name extends QuestionName> = {
	readonly name: Name;
	/** The job is cancelled, and asked afresh, when one of these changes. */
	readonly about: readonly unknown[];
	readonly input: InputOf<Name>;
	readonly limits?: Partial<Limits>;
	readonly onProgress?: (app: App<S>, progress: Progress) => App;
	readonly onPart?: (app: App<S>, part: PartOf<Name>) => App;
	readonly onAnswer?: (app: App<S>, answer: AnswerOf<Name> | Unknown) => App;
};

/** A task that asks a worker. There is no time limit unless the job sets one: the user cancels. */
export const job = <S extends Screen, Name extends QuestionName>(
	{maxMemory, screen}: App<S>,
	{name, about, input, limits, onProgress, onPart, onAnswer}: Job<S, Name>,
): Task<S> => ({
	identity: [screen.kind, name, ...about],
	start({signal, update}) {
		void ask(name, input, {
			limits: {timeLimit: 0, maxMemory, ...limits},
			signal,
			onProgress: onProgress && (progress => update(app => onProgress(app, progress))),
			onPart: onPart && (part => update(app => onPart(app, part))),
		}).then(answer => update(app => onAnswer?.(app, answer) ?? app));
	},
});
