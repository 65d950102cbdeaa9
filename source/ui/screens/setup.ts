import {complement} from '../../rules/position.js';
import {withEmptyHoles} from '../../rules/puzzle.js';
import {legendItem, marking, empty, underCursor} from '../draw/glyphs.js';
import {paint} from '../draw/text.js';
import {cursorAt, moveCursor, type Direction} from '../model/cursor.js';
import {namesOf, startSearch} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {show, type App, type Setup} from '../model/state.js';
import {arrowKeys, key, standingKeys} from './common-keys.js';
import {boardPane, positionPicture, textPane} from './common-panes.js';

const hasOneEmptyHole = ({puzzle}: App): boolean =>
	complement(puzzle.board, puzzle.start).length === 1;

function move(app: App<Setup>, direction: Direction): App {
	const cursor = moveCursor(app.puzzle.board.cells, app.cursor, direction);
	if (cursor.hole === app.cursor.hole || !hasOneEmptyHole(app)) return {...app, cursor};
	const moved = withEmptyHoles(app.puzzle, [cursor.hole]);
	const puzzle = app.hasOwnGoal ? moved : {...moved, goal: app.puzzle.goal};
	return {...app, cursor, puzzle, run: undefined};
}

function pickFinish(app: App): App {
	const {board, goal} = app.puzzle;
	const hole = 'finish' in goal ? goal.finish[0] : app.cursor.hole;
	return show(app, {kind: 'finish', cursor: cursorAt(board.cells, hole)});
}

function view(app: App<Setup>): View {
	const {puzzle, cursor} = app;
	const picture = positionPicture(puzzle, namesOf(app), puzzle.start);
	return {
		main: boardPane({
			...picture,
			glyphs: marking(picture.glyphs, [cursor.hole], underCursor),
			focus: cursor.hole,
			legend: [...(picture.legend ?? []), [legendItem(underCursor(empty), 'cursor')]],
		}),
		side: textPane('Move stack', [
			'A peg jumps over its neighbour into an empty hole, and the neighbour is taken.',
			`Press ${paint.key('enter')} to watch the search. It pushes each jump that it tries onto this stack, and pops it again at a dead end.`,
		]),
		status: hasOneEmptyHole(app)
			? 'Choose the empty hole with the arrows, then press enter.'
			: 'Press enter to solve this position.',
	};
}

export const setupScreen: ScreenDefinition<Setup> = {
	about: 'Set the puzzle here: the board, the empty hole and the goal.',
	keys: [
		arrowKeys('Move the cursor; a single empty hole follows it', move),
		key('enter', 'solve', 'Watch the recursive search solve the puzzle', startSearch),
		key('m', 'max pegs', 'Goal: choose the most pegs that may be left', app =>
			show(app, {kind: 'max-pegs'}),
		),
		key('f', 'finish', 'Goal: choose the hole for the last peg', pickFinish),
		...standingKeys,
	],
	view,
};
