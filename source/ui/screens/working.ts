import type {Outcome, Progress} from '../../search/index.js';
import {callsPerQuestion} from '../../search/watched/watched-search.js';
import {figure, lengthPhrase, questionPhrase} from '../../text/phrases.js';
import {paint} from '../draw/text.js';
import {job} from '../model/job.js';
import {cancel, conclude, namesOf, newRun} from '../model/navigation.js';
import type {ScreenDefinition, Task, View} from '../model/screen-definition.js';
import {amend, type App, type Working} from '../model/state.js';
import {backKey, key, standingKeys} from './common-keys.js';
import {previewPane, progressPhrase, textPane} from './common-panes.js';

const explanations: Record<Working['finder'], string> = {
	'fast solver': `The recursion has used its ${figure(callsPerQuestion)} calls without an answer, so the fast solver has taken over.`,
	'fewest moves':
		'Looking for the solution with the fewest moves, and for the proof that none has fewer.',
	'fewest pegs': 'Looking for the finished game that leaves the fewest pegs.',
};

function onAnswer(app: App<Working>, outcome: Outcome): App {
	const {run, finder} = app.screen;
	if (finder !== 'fewest pegs' || outcome.status !== 'solved')
		return conclude(app, run, outcome, finder);
	// The game meets a goal of its own, not the one that was asked.
	const eased = {...run.puzzle, goal: {maxPegs: outcome.finish.length}};
	return conclude(app, newRun(eased, run.origin), outcome, finder);
}

function task(app: App<Working>): Task<Working> {
	const {run, finder} = app.screen;
	const onProgress = (current: App<Working>, progress: Progress): App => amend(current, {progress});
	const common = {about: [run], onProgress, onAnswer};
	if (finder === 'fast solver') {
		return job(app, {
			...common,
			name: 'solve',
			input: {puzzle: run.search.question, shown: run.search.rivals},
		});
	}
	const name = finder === 'fewest pegs' ? 'fewestPegs' : 'fewestMoves';
	return job(app, {
		...common,
		name,
		input: run.puzzle,
		onPart: (current, best) => amend(current, {best}),
	});
}

function view(app: App<Working>): View {
	const {run, finder, progress, best} = app.screen;
	const soFar = best && `Best so far: ${lengthPhrase(best.jumps)}, leaving ${best.finish.length}.`;
	return {
		question: questionPhrase(namesOf(app), run.search.question),
		main: previewPane(app, run.puzzle),
		side: textPane('Working', [explanations[finder], paint.strong(soFar ?? '')]),
		status: progressPhrase(progress),
	};
}

export const workingScreen: ScreenDefinition<Working> = {
	about:
		'A solver that is too fast to watch is at work. It stops when it has an answer, or when you cancel.',
	keys: [
		{
			...key('enter', 'take the best so far', 'Stop, and show the best found so far', app =>
				app.screen.best ? onAnswer(app, app.screen.best) : app,
			),
			when: ({screen}) => screen.best !== undefined,
		},
		backKey('Cancel the search', app => cancel(app, app.screen.run), 'cancel'),
		...standingKeys,
	],
	view,
	tasks: app => [task(app)],
};
