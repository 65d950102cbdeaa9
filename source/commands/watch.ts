import {anotherSolution, withinLimits, type Budget, type Outcome} from '../search/index.js';
import {framesOf, type SearchEvent} from '../search/watched/backtrack.js';
import {WatchedSearch} from '../search/watched/watched-search.js';
import {jumpPhrase, type Names} from '../text/phrases.js';
import {notes, results} from './output.js';
import type {Request} from './request.js';

/** `calls` is there when the recursion gave the answer. */
export type Answer = {readonly outcome: Outcome; readonly calls?: number};

function traceLine(names: Names, event: SearchEvent): string | undefined {
	if (!('jump' in event)) return undefined;
	const depth = framesOf(event.top).length - (event.kind === 'make' ? 1 : 0);
	return `${'  '.repeat(depth)}${event.kind} ${jumpPhrase(names, event.jump)}`;
}

/** What enter and then each press of `b` would show in the app. */
export function* watchedAnswers(
	{puzzle, names, flags}: Request,
	betters: number,
	budget: Budget,
): Generator<Answer> {
	const search = new WatchedSearch(puzzle);
	const trace = flags.trace && (flags.json ? notes : results);

	function answer(): Outcome {
		while (!search.outcome && !search.isOverBudget) {
			const step = search.advance();
			const line = step && trace && traceLine(names, step.event);
			if (line) trace.print(line);
			if (search.step.calls % 1024 === 0) budget.checkLimits();
		}
		return search.outcome ?? anotherSolution(search.question, search.rivals, budget);
	}

	for (let asked = 0; asked <= betters; asked++) {
		const outcome = withinLimits(answer);
		yield {outcome, calls: search.outcome && search.step.calls};
		if (outcome.status !== 'solved') return;
		search.askForBetter(outcome);
	}
}
