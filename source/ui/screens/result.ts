import {positionsAlong} from '../../rules/position.js';
import {
	figure,
	finishPhrase,
	lengthPhrase,
	questionPhrase,
	solvedPhrase,
} from '../../text/phrases.js';
import {drawJumpTable} from '../draw/jump-table.js';
import {paint, pinned, wrap} from '../draw/text.js';
import {latestOf, namesOf} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {show, type App, type Result} from '../model/state.js';
import {backKey, jumpListKeys, standingKeys} from './common-keys.js';
import {boardPane, positionPicture, textPane, withJump} from './common-panes.js';
import {runSoFar} from './run-so-far.js';

function view(app: App<Result>): View {
	const {run, row} = app.screen;
	const names = namesOf(app);
	const question = questionPhrase(names, run.puzzle);
	if (run.solutions.length === 0) {
		return {
			question,
			main: boardPane(positionPicture(run.puzzle, names, run.puzzle.start)),
			side: textPane('No solution', [`All ${figure(run.search.step.calls)} calls were made.`]),
			status: paint.bad('Impossible: every way was tried.'),
		};
	}
	const solution = latestOf(run);
	const {start, jumps} = solution;
	const position = positionsAlong(start, jumps)[row === undefined ? jumps.length : row + 1];
	const picture = positionPicture(run.puzzle, names, position);
	const notes = {heading: 'pegs left', cells: jumps.map((_, i) => String(start.length - i - 1))};
	return {
		question,
		main: boardPane(row === undefined ? picture : withJump(picture, jumps[row])),
		side: {
			title: 'Solution',
			draw({width, height}) {
				const foot = wrap(`${lengthPhrase(jumps)}\n${finishPhrase(names, solution)}`, width);
				const room = {width, height: height - foot.length};
				return pinned(drawJumpTable({names, jumps, notes, current: row}, room), foot, height);
			},
		},
		status: `${run.failure ? 'No better solution exists.' : paint.good(solvedPhrase(solution))}   Solutions so far: ${runSoFar(run)}`,
	};
}

export const resultScreen: ScreenDefinition<Result> = {
	about: 'The answer: a solution as a list of jumps, or the reason why there is none.',
	keys: [
		jumpListKeys,
		backKey('Back to the puzzle', app => show(app, app.screen.run.origin)),
		...standingKeys,
	],
	view,
};
