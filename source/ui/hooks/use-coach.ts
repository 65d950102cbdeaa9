import type {Position} from '../../rules/position.js';
import {isSmallSpace, solutionsBehind} from '../../search/index.js';
import {positionKey, prospectOf, type Knowledge} from '../model/coach.js';
import {useJob} from './use-job.js';
import {useStore} from './use-store.js';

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
