import {positionsAlong} from '../../rules/position.js';
import type {Solution} from '../../rules/solution.js';
import {endsPhrase, questionPhrase, whyTheDualWorks} from '../../text/phrases.js';
import {drawBoard, roomNeeded} from '../draw/board.js';
import {drawJumpTable, leastTableWidth} from '../draw/jump-table.js';
import {clamp, paint, pinned, sideBySide, wrap, type Size} from '../draw/text.js';
import {latestOf, namesOf, solutionOn} from '../model/navigation.js';
import type {Pane, ScreenDefinition, View} from '../model/screen-definition.js';
import {show, type App, type Dual} from '../model/state.js';
import {backKey, jumpListKeys, standingKeys, unlisted} from './common-keys.js';
import {positionPicture, withJump} from './common-panes.js';
import {puzzleKeys} from './puzzle-keys.js';

/** A solution's board beside its jumps: the start, or the jump in `row`. */
function solutionPane(app: App<Dual>, title: string, solution: Solution, row?: number): Pane {
	const {start, jumps, finish} = solution;
	const {puzzle} = app.screen.run;
	const names = namesOf(app);
	const position = positionsAlong(start, jumps)[row === undefined ? 0 : row + 1];
	const plain = positionPicture({...puzzle, goal: {finish}}, names, position);
	const picture = row === undefined ? plain : withJump(plain, jumps[row]);
	return {
		title,
		draw({width, height}) {
			const caption = wrap(paint.strong(endsPhrase(names, puzzle.board, solution)), width);
			const room = {width, height: height - caption.length};
			const table = (size: Size): string[] => drawJumpTable({names, jumps, current: row}, size);
			const tableWidth = clamp(width - 43, leastTableWidth(jumps), 34);
			const boardSize = {...room, width: width - tableWidth};
			// Half a board would look like another board.
			const isWhole = roomNeeded(picture).some(
				size => size.width <= boardSize.width && size.height <= room.height,
			);
			const body = isWhole
				? sideBySide(
						drawBoard(picture, boardSize),
						boardSize.width,
						table({...room, width: tableWidth}),
					)
				: table(room);
			return pinned(body, caption, height);
		},
	};
}

function view(app: App<Dual>): View {
	const {run, row} = app.screen;
	const original = latestOf(run);
	// The same triple stands in the opposite row.
	const mirroredRow = row === undefined ? undefined : original.jumps.length - 1 - row;
	return {
		question: questionPhrase(namesOf(app), run.puzzle),
		main: solutionPane(app, 'Original', original, row),
		side: solutionPane(app, 'Dual', solutionOn(app.screen), mirroredRow),
		status: whyTheDualWorks,
		statusRows: 4,
	};
}

export const dualScreen: ScreenDefinition<Dual> = {
	about: `Every solution has a dual. ${whyTheDualWorks} The dual starts with holes where the original ends with pegs, and ends with pegs where the original starts with holes.`,
	keys: [
		jumpListKeys,
		backKey('Back to the solution', app => show(app, {kind: 'result', run: app.screen.run})),
		...unlisted(puzzleKeys),
		...standingKeys,
	],
	view,
};
