// Work that a screen hands to workers.
import {useContext, useEffect, useEffectEvent} from 'react';
import {ask} from '../../jobs/ask.js';
import type {AnswerOf, InputOf, PartOf, QuestionName} from '../../jobs/questions.js';
import type {Position} from '../../rules/position.js';
import {isSmallSpace, solutionsBehind} from '../../search/index.js';
import type {Limits, Progress, Unknown} from '../../search/index.js';
import {positionKey, prospectOf, type Knowledge} from '../model/coach.js';
import {CoveredBy, useStore} from './screen.js';

type JobOptions<Name extends QuestionName> = {
	readonly name: Name;
	/** While this is false, the question is not asked. */
	readonly isWanted?: boolean;
	/** The job is cancelled, and asked afresh, when this changes. */
	readonly about?: unknown;
	readonly input: InputOf<Name>;
	/** There is no time limit unless the job sets one: the user cancels. */
	readonly limits?: Partial<Limits>;
	readonly onProgress?: (progress: Progress) => void;
	readonly onPart?: (part: PartOf<Name>) => void;
	readonly onAnswer?: (answer: AnswerOf<Name> | Unknown) => void;
};

/**
 * Has a worker answer a question, while the screen is on show or only the help covers it.
 * A late reply goes nowhere.
 */
export function useJob<Name extends QuestionName>(job: JobOptions<Name>): void {
	const {maxMemory} = useStore().state;
	const isOnShow = (useContext(CoveredBy) ?? 'help') === 'help';
	const start = useEffectEvent((signal: AbortSignal) => {
		const {input, limits, onProgress, onPart, onAnswer} = job;
		const inTime = <News>(hear?: (news: News) => void): typeof hear =>
			hear && (news => signal.aborted || hear(news));
		void ask(job.name, input, {
			limits: {timeLimit: 0, maxMemory, ...limits},
			signal,
			onProgress: inTime(onProgress),
			onPart: inTime(onPart),
		}).then(inTime(onAnswer));
	});
	const {name, about, isWanted = true} = job;
	useEffect(() => {
		if (!isWanted || !isOnShow) return undefined;
		const controller = new AbortController();
		start(controller.signal);
		return () => controller.abort();
	}, [name, about, isWanted, isOnShow]);
}

/** On a large board the sweep is a long shot, and must not take the machine over while someone plays. */
const longShotMemory = 256;

/** The jobs can run at once, so they share the memory limit. `spare` is for one of the screen's own. */
export const memoryShares = {sweep: 0.7, judge: 0.2, spare: 0.1};

type CoachOptions = {
	readonly isWanted?: boolean;
	/** The puzzle has been counted before, so its sweep is no long shot. */
	readonly isCountable?: boolean;
	/** Where the game stands, unless it is known to be lost. */
	readonly at?: Position;
	/** The positions to judge, the most urgent first. They are read afresh when `about` changes. */
	readonly positions: readonly Position[];
	readonly about: unknown;
	readonly onNews: (news: (known: Knowledge) => Partial<Knowledge>) => void;
};

/** Keeps workers adding to what the coach knows. */
export function useCoach(known: Knowledge, options: CoachOptions): void {
	const {puzzle, behind} = known;
	const {isWanted = true, isCountable, at, positions, about, onNews} = options;
	const {maxMemory} = useStore().state;
	const isLongShot = !isCountable && !isSmallSpace(puzzle.board);
	// One sweep answers for all that follows. A long shot is tried again after each jump, until it fits.
	const start = (isLongShot || behind === null ? at : undefined) ?? puzzle.start;
	const isWhole = start.length === puzzle.start.length;
	useJob({
		name: 'tabulate',
		isWanted:
			isWanted &&
			(isWhole ? behind === undefined : prospectOf(known, start).solutions === undefined),
		about: positionKey(start),
		input: {...puzzle, start},
		limits: {
			maxMemory: Math.min(memoryShares.sweep * maxMemory, isLongShot ? longShotMemory : Infinity),
		},
		onAnswer(table) {
			if ('status' in table) onNews(() => ({behind: null}));
			else if (isWhole) onNews(() => ({behind: solutionsBehind(table)}));
			else if (table.counts.length > 0)
				onNews(() => ({later: {pegs: start.length, behind: solutionsBehind(table)}}));
		},
	});

	// Until the sweep is done, or if it does not fit, the fast solver judges the positions at hand.
	useJob({
		name: 'judge',
		isWanted: isWanted && positions.length > 0,
		about,
		input: {puzzle, positions},
		limits: {maxMemory: memoryShares.judge * maxMemory},
		onPart: news =>
			onNews(({judgements}) => ({
				judgements: new Map(judgements).set(positionKey(news.position), news),
			})),
	});
}
