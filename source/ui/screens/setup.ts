import {complement} from '../../rules/position.js';
import {withEmptyHoles} from '../../rules/puzzle.js';
import {legendItem, marking, empty, underCursor} from '../draw/glyphs.js';
import {paint, paragraphs, pinned, wrap} from '../draw/text.js';
import {moveCursor, type Direction} from '../model/cursor.js';
import {namesOf, startSearch} from '../model/navigation.js';
import type {ScreenDefinition, Task, View} from '../model/screen-definition.js';
import type {App, Setup} from '../model/state.js';
import {arrowKeys, key, standingKeys} from './common-keys.js';
import {boardPane, positionPicture} from './common-panes.js';
import type {Count, Unknown} from '../../search/index.js';
import {plural} from '../../text/phrases.js';
import {finishRows} from '../../text/reports.js';
import {job} from '../model/job.js';
import {puzzleKeys} from './puzzle-keys.js';

const hasOneEmptyHole = ({puzzle}: App): boolean =>
	complement(puzzle.board, puzzle.start).length === 1;

function move(app: App<Setup>, direction: Direction): App {
	const cursor = moveCursor(app.puzzle.board.cells, app.cursor, direction);
	if (cursor.hole === app.cursor.hole || !hasOneEmptyHole(app)) return {...app, cursor};
	const moved = withEmptyHoles(app.puzzle, [cursor.hole]);
	const puzzle = app.hasOwnGoal ? moved : {...moved, goal: app.puzzle.goal};
	return {...app, cursor, puzzle, run: undefined};
}

/** Up to this many holes, every start is counted in the blink of an eye. */
const mostHolesCounted = 16;

function countTasks(app: App<Setup>): Array<Task<Setup>> {
	const {puzzle, startCounts} = app;
	const {board} = puzzle;
	if (
		board.cells.length > mostHolesCounted ||
		startCounts?.board === board ||
		!hasOneEmptyHole(app)
	)
		return [];
	const onAnswer = (current: App, counts: Count[] | Unknown): App => ({
		...current,
		startCounts: {board, counts: Array.isArray(counts) ? counts : []},
	});
	return [job(app, {name: 'countStarts', about: [board], input: puzzle, onAnswer})];
}

/** How many one-peg solutions this start has, and where they end. */
function countLines(app: App): string[] {
	const {puzzle, startCounts} = app;
	if (startCounts?.board !== puzzle.board || !hasOneEmptyHole(app)) return [];
	const [hole] = complement(puzzle.board, puzzle.start);
	const count = startCounts.counts.at(hole);
	if (!count) return [];
	const names = namesOf(app);
	if (!count.byFinish?.size) return [`From ${names[hole]}, no game leaves one peg.`];
	return [
		paint.strong(`${plural(count.solutions, 'solution')} leave one peg:`),
		...finishRows(names, count.byFinish),
	];
}

const introduction = [
	'A peg jumps over its neighbour into an empty hole, and the neighbour is taken.',
	`Press ${paint.key('enter')} to watch the search. It pushes each jump that it tries onto this stack, and pops it again at a dead end.`,
];

function view(app: App<Setup>): View {
	const {puzzle, cursor} = app;
	const picture = positionPicture(puzzle, namesOf(app), puzzle.start);
	return {
		main: boardPane({
			...picture,
			glyphs: marking(picture.glyphs, [cursor.hole], underCursor),
			focus: cursor.hole,
			legend: [[...(picture.legend ?? []).flat(), legendItem(underCursor(empty), 'cursor')]],
		}),
		side: {
			title: 'Move stack',
			draw({width, height}) {
				const counts = countLines(app).flatMap(line => wrap(line, width));
				const whole = paragraphs(introduction, width);
				const fits = whole.length + 1 + counts.length <= height;
				return pinned(fits ? whole : wrap(introduction[1], width), counts, height);
			},
		},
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
		...puzzleKeys,
		...standingKeys,
	],
	view,
	tasks: countTasks,
};
