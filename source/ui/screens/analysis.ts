import {pegsAllowed} from '../../rules/puzzle.js';
import type {Analysis as TreeAnalysis} from '../../search/index.js';
import {figure, lengthPhrase, plural, questionPhrase, type Names} from '../../text/phrases.js';
import {finishRows} from '../../text/reports.js';
import {drawBarChart, shortFigure} from '../draw/bar-chart.js';
import type {Picture} from '../draw/board.js';
import {empty} from '../draw/glyphs.js';
import {paged, paint, wrap} from '../draw/text.js';
import {job} from '../model/job.js';
import {namesOf, toSetup} from '../model/navigation.js';
import type {ScreenDefinition, Task, View} from '../model/screen-definition.js';
import {amend, type Analysis, type App} from '../model/state.js';
import {backKey, pageKeys, standingKeys} from './common-keys.js';
import {boardPane, positionPicture, progressPhrase, stoppedPhrase} from './common-panes.js';
import {puzzleKeys} from './puzzle-keys.js';

type Known = Partial<TreeAnalysis>;

const waiting = paint.faint('…');
const isWorking = ({screen}: App<Analysis>): boolean =>
	!screen.stop && !screen.known.gamesByPegsLeft;

function picture(names: Names, {puzzle, known: {byFinish}}: Analysis): Picture {
	const start = positionPicture(puzzle, names, puzzle.start);
	if (!byFinish?.size) return start;
	const glyphs = start.glyphs.map((_, hole) => {
		const count = byFinish.get(hole);
		return count ? {symbol: shortFigure(count), paint: paint.good} : empty;
	});
	return {...start, glyphs, legend: [[paint.faint('solutions by finishing hole')]]};
}

function solutionLines(names: Names, {solutions, byFinish, shortest}: Known): string[] {
	// The board has room for a large count only when it is rounded.
	const isRounded = [...(byFinish?.values() ?? [])].some(
		count => shortFigure(count) !== figure(count),
	);
	return [
		solutions === undefined ? `Solutions: ${waiting}` : paint.strong(plural(solutions, 'solution')),
		...(byFinish && isRounded && byFinish.size > 1 ? finishRows(names, byFinish) : []),
		...(shortest === null
			? []
			: [`Fewest moves: ${shortest ? lengthPhrase(shortest.jumps) : waiting}`]),
	];
}

function treeLines(
	{gamesByPegsLeft, treeNodes = 0n, positions = 0}: Known,
	most: number,
	width: number,
): string[] {
	if (!gamesByPegsLeft) return ['', `Games by pegs left: ${waiting}`];
	const within = [...gamesByPegsLeft].reduce(
		(sum, [pegs, games]) => (pegs <= most ? sum + games : sum),
		0n,
	);
	const facts = [
		...(most > 1 ? [`${plural(within, 'game')} leave at most ${most}`] : []),
		`${plural(treeNodes, 'node')} in the tree`,
		plural(positions, 'distinct position'),
	];
	return [
		...wrap(facts.join('\n'), width),
		'',
		'Games by pegs left:',
		...drawBarChart(gamesByPegsLeft, width),
	];
}

function status(app: App<Analysis>): string {
	if (app.screen.stop) return stoppedPhrase(app);
	return isWorking(app)
		? progressPhrase(app.screen.progress)
		: 'Every figure is exact: the whole game tree was swept.';
}

function view(app: App<Analysis>): View {
	const {puzzle, known, page} = app.screen;
	const names = namesOf(app);
	const most = 'maxPegs' in app.puzzle.goal ? pegsAllowed(app.puzzle.goal) : 1;
	return {
		question: questionPhrase(names, puzzle),
		main: boardPane(picture(names, app.screen)),
		side: {
			title: 'Analysis',
			draw({width, height}) {
				const top = solutionLines(names, known).flatMap(line => wrap(line, width));
				return paged([...top, ...treeLines(known, most, width)], height, page);
			},
		},
		status: status(app),
		statusRows: app.screen.stop ? 2 : 1,
	};
}

const task = (app: App<Analysis>): Task<Analysis> =>
	job(app, {
		name: 'analyse',
		about: [app.screen.puzzle],
		input: app.screen.puzzle,
		onProgress: (current, progress) => amend(current, {progress}),
		onPart: (current, known) => amend(current, {known}),
		onAnswer: (current, answer) =>
			amend(current, answer.status === 'unknown' ? {stop: answer} : {known: answer}),
	});

export const analysisScreen: ScreenDefinition<Analysis> = {
	about:
		'A sweep of the game tree counts every solution and every finished game, and proves the fewest moves. Two games differ when their sequences of jumps do.',
	keys: [
		{...pageKeys((app, by) => amend(app, {page: app.screen.page + by})), name: undefined},
		{
			...backKey('Back to the puzzle; cancels what is not done', toSetup, 'cancel'),
			when: isWorking,
		},
		{
			...backKey('Back to the puzzle; cancels what is not done', toSetup),
			when: app => !isWorking(app),
		},
		...puzzleKeys.filter(({label}) => label !== 'a'),
		...standingKeys,
	],
	view,
	tasks: app => (isWorking(app) ? [task(app)] : []),
};
