import type {Outcome} from '../search/outcome.js';
import {framesOf, type SearchEvent} from '../search/watched/backtrack.js';
import {WatchedSearch} from '../search/watched/watched-search.js';
import {jumpPhrase, type Names} from '../text/phrases.js';
import {notes, results} from './output.js';
import type {Request} from './request.js';

/** `calls` is there when the recursion gave the answer. */
export type Answer = {readonly outcome: Outcome; readonly calls?: number};

function traceLine(names: Names, event: SearchEvent): string | undefined {
	if (event.kind !== 'make' && event.kind !== 'undo') return undefined;
	const depth = framesOf(event.top).length - (event.kind === 'make' ? 1 : 0);
	return `${'  '.repeat(depth)}${event.kind} ${jumpPhrase(names, event.jump)}`;
}

/** What enter and then each press of `b` would show in the app. */
export function* watchedAnswers(
	{puzzle, names, flags}: Request,
	betters: number,
): Generator<Answer> {
	const search = new WatchedSearch(puzzle);
	const trace = flags.trace && (flags.json ? notes : results);
	for (let asked = 0; asked <= betters; asked++) {
		for (let step = search.advance(); step; step = search.advance()) {
			const line = trace && traceLine(names, step.event);
			if (line) trace.print(line);
		}
		const outcome = search.outcome as Outcome;
		yield {outcome, calls: search.step.calls};
		if (outcome.status !== 'solved') return;
		search.askForBetter(outcome);
	}
}
