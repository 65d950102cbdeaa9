import {anotherSolution, withinLimits, type Budget, type Outcome} from '../search/index.js';
import type {Moment} from '../search/watched/calls.js';
import {strategies, type Strategy} from '../search/watched/strategy.js';
import {WatchedSearch} from '../search/watched/watched-search.js';
import {jumpPhrase, type Names} from '../text/phrases.js';
import {choiceFlag, type Flags} from './flags.js';
import {notes, results} from './output.js';
import type {Request} from './request.js';

/** `calls` is there when the recursion gave the answer. */
export type Answer = {readonly outcome: Outcome; readonly calls?: number};

function traceLine(names: Names, {event, call: {depth}}: Moment): string | undefined {
	if (event.kind === 'seen') return `${'  '.repeat(depth)}seen before`;
	if (!('jump' in event)) return undefined;
	const indent = '  '.repeat(event.kind === 'make' ? depth - 1 : depth);
	return `${indent}${event.kind} ${jumpPhrase(names, event.jump)}`;
}

export const strategyFrom = (flags: Flags): Strategy =>
	choiceFlag(flags, 'strategy', strategies) ?? 'plain';

/** What enter and then each press of `b` would show in the app. */
export function* watchedAnswers(
	{puzzle, names, flags, limits}: Request,
	betters: number,
	budget: Budget,
): Generator<Answer> {
	const search = new WatchedSearch(puzzle, {
		strategy: strategyFrom(flags),
		maxMemory: limits.maxMemory,
	});
	const trace = flags.trace && (flags.json ? notes : results);

	function answer(): Outcome {
		while (!search.outcome && !search.isOverBudget) {
			const moment = search.advance();
			const line = moment && trace && traceLine(names, moment);
			if (line) trace.print(line);
			if (search.now.calls % 1024 === 0) budget.checkLimits();
		}
		return search.outcome ?? anotherSolution(search.question, search.rivals, budget);
	}

	for (let asked = 0; asked <= betters; asked++) {
		const outcome = withinLimits(answer);
		yield {outcome, calls: search.outcome && search.now.calls};
		if (outcome.status !== 'solved') return;
		search.askForBetter(outcome);
	}
}
