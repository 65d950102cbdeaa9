import {isSmallSpace, solutionsBehind} from '../../search/index.js';
import {canStillWin, optionsOf, positionKey, toJudgeIn} from '../model/coaching.js';
import {present} from '../model/history.js';
import {job} from '../model/job.js';
import type {Task} from '../model/screen-definition.js';
import {amend, type App, type Play} from '../model/state.js';

/** On a large board the sweep is a long shot, and must not take the machine over while someone plays. */
const longShotMemory = 128;
const bestGameSeconds = 5;

/** The three jobs can run at once, so they share the memory limit. */
const memoryShares = {sweep: 0.7, judge: 0.2, bestGame: 0.1};

/** One sweep answers for every position of the game. */
const sweepTask = (app: App<Play>): Task<Play> =>
	job(app, {
		name: 'tabulate',
		about: [app.screen.puzzle],
		input: app.screen.puzzle,
		limits: {
			maxMemory: Math.min(
				memoryShares.sweep * app.maxMemory,
				isSmallSpace(app.screen.puzzle.board) ? Infinity : longShotMemory,
			),
		},
		onAnswer: (current, table) =>
			amend(current, {behind: 'status' in table ? null : solutionsBehind(table)}),
	});

/** Until the sweep is done, or if it does not fit, the fast solver judges the positions at hand. */
function judgeTasks(app: App<Play>): Array<Task<Play>> {
	const toJudge = toJudgeIn(app.screen);
	if (toJudge.positions.length === 0) return [];
	return [
		job(app, {
			name: 'judge',
			about: [present(app.screen.turns), canStillWin(app.screen) === false],
			input: toJudge,
			limits: {maxMemory: memoryShares.judge * app.maxMemory},
			onPart: (current, {position, canWin}) =>
				amend(current, {
					judgements: new Map(current.screen.judgements).set(positionKey(position), canWin),
				}),
		}),
	];
}

const bestGameTask = (app: App<Play>): Task<Play> =>
	job(app, {
		name: 'fewestPegs',
		about: [app.screen.puzzle],
		input: app.screen.puzzle,
		limits: {timeLimit: bestGameSeconds, maxMemory: memoryShares.bestGame * app.maxMemory},
		onAnswer: (current, best) => amend(current, {best}),
	});

export function playTasks(app: App<Play>): Array<Task<Play>> {
	const {isCoached, wantsHint, behind, best} = app.screen;
	const isAsked = isCoached || wantsHint;
	return [
		...(isAsked && behind === undefined ? [sweepTask(app)] : []),
		...(isAsked ? judgeTasks(app) : []),
		...(!best && optionsOf(app.screen).length === 0 ? [bestGameTask(app)] : []),
	];
}
