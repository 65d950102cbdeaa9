// How a run gathers its answers, and the screens that it passes through.
import {samePosition} from '../../rules/position.js';
import type {Puzzle} from '../../rules/puzzle.js';
import type {Outcome} from '../../search/index.js';
import {callsPerQuestion, WatchedSearch} from '../../search/watched/watched-search.js';
import {figure} from '../../text/phrases.js';
import type {Finder, Route, Run, Store} from './store.js';

export const newRun = ({state: {strategy, maxMemory}}: Store, puzzle: Puzzle): Run => ({
	puzzle,
	search: new WatchedSearch(puzzle, {strategy, maxMemory}),
	answers: [],
});

export const handOverPhrase = `Backtracking had no answer in ${figure(callsPerQuestion)} calls, so a faster solver took over.`;

export const stoppedPhrase = ({state}: Store): string =>
	`Stopped: no answer within ${figure(state.maxMemory)} MB. Start pegwise with a higher --max-memory.`;

/** A run's next screen takes the place of its last ones, so esc leads to where the run began. */
export function goOnTo(app: Store, route: Route & {run: Run}): void {
	app.popAll('help', 'search', 'working', 'result', 'dual', 'replay');
	app.push(route);
}

export function addOutcome(app: Store, run: Run, outcome: Outcome, finder: Finder): void {
	const {question: puzzle, now} = run.search;
	run.wasHandedOver = finder === 'fast solver';
	run.failure = outcome.status === 'solved' ? undefined : outcome;
	if (outcome.status === 'solved') {
		run.answers.push({run, puzzle, solution: outcome, finder, moment: now});
		app.set({lastAnswer: run.answers.at(-1)});
	}
	// One from the middle of a game is no answer to the first screen's puzzle.
	if (samePosition(puzzle.start, app.state.puzzle.start)) app.set({run});
}

/** Adds the outcome to the run and shows it. */
export function conclude(app: Store, run: Run, outcome: Outcome, finder: Finder): void {
	addOutcome(app, run, outcome, finder);
	goOnTo(app, {kind: 'result', run});
}

export function searchForBetter(app: Store, run: Run): void {
	if (run.failure?.status === 'impossible') return goOnTo(app, {kind: 'result', run});
	run.search.askForBetter(run.answers[run.answers.length - 1].solution);
	goOnTo(app, {kind: 'search', run});
}

/** Gives up the question. Earlier answers are kept. */
export function cancel(app: Store, run: Run): void {
	if (run.answers.length > 0) app.replace({kind: 'result', run});
	else app.pop();
	app.notify('Stopped: you cancelled the search.');
}
