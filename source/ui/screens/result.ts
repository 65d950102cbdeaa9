import {positionsAlong} from '../../rules/position.js';
import {
	figure,
	finishPhrase,
	lengthPhrase,
	plural,
	questionPhrase,
	solvedPhrase,
} from '../../text/phrases.js';
import {drawJumpTable} from '../draw/jump-table.js';
import {paint, pinned, wrap} from '../draw/text.js';
import {latestOf, namesOf, work} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {amend, show, type App, type Result, type Run} from '../model/state.js';
import {backKey, jumpListKeys, key, pageKeys, standingKeys} from './common-keys.js';
import {
	boardPane,
	positionPicture,
	previewPane,
	stoppedPhrase,
	textPane,
	withJump,
} from './common-panes.js';
import {jumpNotes} from './jump-notes.js';
import {proofView} from './proof-view.js';
import {puzzleKeys} from './puzzle-keys.js';
import {runSoFar} from './run-so-far.js';

function credit(run: Run): string {
	if (run.finder === 'recursion') return `found after ${plural(run.calls, 'call')}`;
	if (run.finder === 'fast solver')
		return `found by the fast solver, after ${figure(run.calls)} calls`;
	return latestOf(run).optimal ? `the ${run.finder}, proved` : `not proved to be the ${run.finder}`;
}

function status(app: App<Result>): string {
	const {run} = app.screen;
	const soFar = `Solutions so far: ${runSoFar(run)}`;
	if (run.failure?.status === 'unknown') return stoppedPhrase(app);
	const solved = paint.good(solvedPhrase(latestOf(run)));
	return run.failure
		? `${solved}. ${paint.notable('No better solution exists.')}   ${soFar}`
		: `${solved}   ${soFar}`;
}

function solutionView(app: App<Result>): View {
	const {run, row} = app.screen;
	const names = namesOf(app);
	const solution = latestOf(run);
	const {start, jumps} = solution;
	const position = positionsAlong(start, jumps)[row === undefined ? jumps.length : row + 1];
	const picture = positionPicture(run.puzzle, names, position);
	const table = {names, jumps, notes: jumpNotes(solution), current: row};
	const facts = [lengthPhrase(jumps), finishPhrase(names, solution), credit(run)];
	return {
		main: boardPane(row === undefined ? picture : withJump(picture, jumps[row])),
		side: {
			title: 'Solution',
			draw({width, height}) {
				const foot = wrap(facts.join('\n'), width).slice(0, height >> 1);
				return pinned(drawJumpTable(table, {width, height: height - foot.length}), foot, height);
			},
		},
		status: status(app),
		statusRows: 2,
	};
}

function answerView(app: App<Result>): View {
	const {run, row = 0} = app.screen;
	if (run.solutions.length > 0) return solutionView(app);
	if (run.failure?.status === 'impossible')
		return proofView(namesOf(app), run.puzzle, run.failure, row);
	return {
		main: previewPane(app, run.puzzle),
		side: textPane('No answer', [
			'The search ran out of memory. There may or may not be a solution.',
		]),
		status: stoppedPhrase(app),
		statusRows: 2,
	};
}

const hasNoSolution = ({screen}: App<Result>): boolean => screen.run.solutions.length === 0;

export const resultScreen: ScreenDefinition<Result> = {
	about: 'The answer: a solution as a list of jumps, or the reason why there is none.',
	keys: [
		jumpListKeys,
		{
			...pageKeys((app, by) => amend(app, {row: (app.screen.row ?? 0) + by})),
			name: undefined,
			label: '↑ ↓',
			when: hasNoSolution,
		},
		{
			...key(
				'enter',
				'fewest pegs',
				'When there is no solution: find the best that can be done',
				app => work(app, app.screen.run, 'fewest pegs'),
			),
			when: hasNoSolution,
		},
		backKey('Back to the puzzle', app => show(app, app.screen.run.origin)),
		...puzzleKeys,
		...standingKeys,
	],
	view: app => ({
		...answerView(app),
		question: questionPhrase(namesOf(app), app.screen.run.puzzle),
	}),
};
