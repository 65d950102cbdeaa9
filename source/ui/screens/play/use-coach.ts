import {isSmallSpace, solutionsBehind, type Judgement} from '../../../search/index.js';
import {useJob} from '../../hooks/use-job.js';
import {
	canStillWin,
	isListening,
	isWon,
	optionsOf,
	positionKey,
	toJudgeIn,
} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import {amend, type App, type Play} from '../../model/state.js';
import {hinted} from './keys.js';

/** On a large board the sweep is a long shot, and must not take the machine over while someone plays. */
const longShotMemory = 128;
const bestGameSeconds = 5;

/** The three jobs can run at once, so they share the memory limit. */
const memoryShares = {sweep: 0.7, judge: 0.2, bestGame: 0.1};

/** News for the coach, which may be what a hint was waiting for. */
function learning(app: App<Play>, news: Partial<Play>): App<Play> {
	return app.screen.hint ? amend(app, news) : hinted(amend(app, news));
}

function judging(app: App<Play>, ...news: Judgement[]): App<Play> {
	const keyed = news.map(each => [positionKey(each.position), each] as const);
	return learning(app, {judgements: new Map([...app.screen.judgements, ...keyed])});
}

export function useCoach(app: App<Play>): void {
	const {puzzle, turns, coach, behind, best} = app.screen;
	const isAsked = isListening(app.screen);
	const sweepMemory = isSmallSpace(puzzle.board) ? Infinity : longShotMemory;
	// One sweep answers for every position of the game.
	useJob(app, {
		name: 'tabulate',
		isWanted: isAsked && behind === undefined,
		about: puzzle,
		input: puzzle,
		limits: {maxMemory: Math.min(memoryShares.sweep * app.maxMemory, sweepMemory)},
		onAnswer: (current, table) =>
			learning(current, {behind: 'status' in table ? null : solutionsBehind(table)}),
	});

	// Until the sweep is done, or if it does not fit, the fast solver judges the positions at hand.
	const toJudge = toJudgeIn(app.screen);
	useJob(app, {
		name: 'judge',
		isWanted: isAsked && toJudge.positions.length > 0,
		about: `${positionKey(present(turns).position)} ${canStillWin(app.screen) === false}`,
		input: toJudge,
		limits: {maxMemory: memoryShares.judge * app.maxMemory},
		onPart: judging,
	});

	useJob(app, {
		name: 'fewestPegs',
		isWanted:
			!best && (isWon(app.screen) || (coach !== 'off' && optionsOf(app.screen).length === 0)),
		about: puzzle,
		input: puzzle,
		limits: {timeLimit: bestGameSeconds, maxMemory: memoryShares.bestGame * app.maxMemory},
		onAnswer: (current, game) => amend(current, {best: game}),
	});
}
