import {isSmallSpace, solutionsBehind} from '../../../search/index.js';
import {useJob} from '../../hooks/use-job.js';
import {canStillWin, optionsOf, positionKey, toJudgeIn} from '../../model/coaching.js';
import {present} from '../../model/history.js';
import {amend, type App, type Play} from '../../model/state.js';

/** On a large board the sweep is a long shot, and must not take the machine over while someone plays. */
const longShotMemory = 128;
const bestGameSeconds = 5;

/** The three jobs can run at once, so they share the memory limit. */
const memoryShares = {sweep: 0.7, judge: 0.2, bestGame: 0.1};

export function useCoach(app: App<Play>): void {
	const {puzzle, turns, isCoached, wantsHint, behind, best} = app.screen;
	const isAsked = isCoached || wantsHint;
	const sweepMemory = isSmallSpace(puzzle.board) ? Infinity : longShotMemory;
	// One sweep answers for every position of the game.
	useJob(app, {
		name: 'tabulate',
		isWanted: isAsked && behind === undefined,
		about: puzzle,
		input: puzzle,
		limits: {maxMemory: Math.min(memoryShares.sweep * app.maxMemory, sweepMemory)},
		onAnswer: (current, table) =>
			amend(current, {behind: 'status' in table ? null : solutionsBehind(table)}),
	});

	// Until the sweep is done, or if it does not fit, the fast solver judges the positions at hand.
	const toJudge = toJudgeIn(app.screen);
	useJob(app, {
		name: 'judge',
		isWanted: isAsked && toJudge.positions.length > 0,
		about: `${positionKey(present(turns).position)} ${canStillWin(app.screen) === false}`,
		input: toJudge,
		limits: {maxMemory: memoryShares.judge * app.maxMemory},
		onPart: (current, {position, canWin}) =>
			amend(current, {
				judgements: new Map(current.screen.judgements).set(positionKey(position), canWin),
			}),
	});

	useJob(app, {
		name: 'fewestPegs',
		isWanted: !best && optionsOf(app.screen).length === 0,
		about: puzzle,
		input: puzzle,
		limits: {timeLimit: bestGameSeconds, maxMemory: memoryShares.bestGame * app.maxMemory},
		onAnswer: (current, game) => amend(current, {best: game}),
	});
}
