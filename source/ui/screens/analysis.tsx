import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {onePegAnywhere, type Puzzle} from '../../rules/puzzle.js';
import type {Analysis, Progress} from '../../search/index.js';
import {oddsPhrase} from '../../text/generated-in-words.js';
import {figure, lengthPhrase, plural, shortFigure, type Names} from '../../text/phrases.js';
import {finishRows} from '../../text/reports.js';
import {BoardPane} from '../components/board/board.js';
import {finish, keyTo, viewOf, type BoardView} from '../components/board/view.js';
import {Layout} from '../components/layout.js';
import {Foot, Lines, Pager, Pane, useSize} from '../components/pane.js';
import {keyed, ProgressLine, tones} from '../components/text.js';
import {useJob} from '../hooks/jobs.js';
import {useLocal, useNames} from '../hooks/screen.js';
import {backKey, key, pageKeys, type Keys, type Local} from '../keys/binding.js';
import {answerKeys, fewestMovesKey, puzzleKeys} from '../keys/puzzle.js';
import type {WithAnswer, WithPuzzle} from '../keys/puzzle.js';
import {conclude, newRun, stoppedPhrase} from '../model/run.js';
import type {ScreenProps} from '../model/store.js';
import {Prose} from '../terminal/text.js';

/** A row for each entry: its key, a bar in proportion, and its count. No count gets an empty bar. */
function BarChart({counts}: {counts: ReadonlyMap<number, bigint>}): ReactElement {
	const [box, size] = useSize();
	const width = size?.width ?? 0;
	const most = [...counts.values()].reduce((a, b) => (a > b ? a : b), 1n);
	const format = figure(most).length <= width / 2 ? figure : shortFigure;
	const countWidth = Math.max(...[...counts.values()].map(count => format(count).length));
	const room = BigInt(Math.max(1, width - countWidth - 5));
	return (
		<Lines ref={box}>
			{[...counts].map(([key, count]) => (
				<Box key={key} justifyContent="space-between">
					<Text>
						{String(key).padStart(3)}{' '}
						<Text {...tones.focus}>{'#'.repeat(Math.max(1, Number((count * room) / most)))}</Text>
					</Text>
					<Text>{format(count)}</Text>
				</Box>
			))}
		</Lines>
	);
}

type Known = Partial<Analysis>;
type Survey = {
	known: Known;
	/** Null if counting them met a limit. */
	distinct?: bigint | null;
	page: number;
	progress?: Progress;
	isStopped?: boolean;
};

const analysisKeys: Keys<Local<Survey> & WithPuzzle & WithAnswer> = [
	key('enter', 'game tree', 'Explore the game tree, branch by branch', ({app, puzzle, state}) =>
		app.push({kind: 'game-tree', puzzle, isCountable: state.known.solutions !== undefined}),
	),
	pageKeys(({state, set}, by) => set({page: state.page + by})),
	{...backKey, help: 'Go back; cancels what is not done'},
	{
		...fewestMovesKey,
		name: 'fewest moves',
		press(screen, key) {
			const {app, puzzle, state} = screen;
			const {shortest} = state.known;
			if (shortest) conclude(app, newRun(app, puzzle), shortest, 'fewest moves');
			else fewestMovesKey.press?.(screen, key);
		},
	},
	...puzzleKeys.filter(({label}) => label !== 'a'),
	...answerKeys,
];

/** The counts of this many finishing holes fit under the board. More go into the pane. */
const mostInLegend = 5;

/** The start, until the holes are known in which a solution can end. */
function finishesView(names: Names, puzzle: Puzzle, {byFinish}: Known): BoardView {
	if (!byFinish?.size) return viewOf(puzzle, names, puzzle.start);
	const view = viewOf({...puzzle, goal: {finish: [...byFinish.keys()]}}, names, []);
	const counts = byFinish.size > mostInLegend ? [] : finishRows(names, byFinish);
	return {...view, legend: [keyTo(finish, 'solutions end here'), ...counts], needsLabels: true};
}

function distinctPhrase({distinct}: Survey): string {
	if (distinct) return `${figure(distinct)} distinct, ignoring order`;
	return `Distinct solutions: ${distinct === null ? 'unknown' : '…'}`;
}

function figuresOf(names: Names, survey: Survey, most: number): string[] {
	const {solutions, byFinish, shortest, winChance} = survey.known;
	const {gamesByPegsLeft: games, treeNodes = 0n, positions = 0} = survey.known;
	const within = [...(games ?? [])].reduce(
		(sum, [pegs, count]) => (pegs <= most ? sum + count : sum),
		0n,
	);
	return [
		Boolean(solutions) && distinctPhrase(survey),
		byFinish && byFinish.size > mostInLegend && finishRows(names, byFinish).join('\n'),
		shortest !== null && `Fewest moves: ${shortest ? lengthPhrase(shortest.jumps) : '…'}`,
		winChance && `Random play wins about ${oddsPhrase(winChance)}`,
		games &&
			most > 1 &&
			`${plural(within, 'game')} leave${within === 1n ? 's' : ''} at most ${most}`,
		games && `${plural(treeNodes, 'node')} in the tree`,
		games && plural(positions, 'different position'),
		`\nGames by pegs left:${games ? '' : ' …'}`,
	].filter(line => typeof line === 'string');
}

export function AnalysisScreen({puzzle: asked}: ScreenProps['analysis']): ReactElement {
	// Only one-peg solutions have a finishing hole; the chart of games counts every other "at most".
	const puzzle = 'finish' in asked.goal ? asked : {...asked, goal: onePegAnywhere};
	const local = useLocal<Survey>({known: {}, page: 0});
	const {app, state, set} = local;
	const {known, distinct, page, progress, isStopped} = state;
	const {solutions, gamesByPegsLeft: games} = known;
	const isWorking = !isStopped && !games;
	useJob({
		name: 'analyse',
		isWanted: isWorking,
		input: puzzle,
		onProgress: latest => set({progress: latest}),
		// After another screen the job starts again, and must not take back what it had found.
		onPart: part => set(now => ({known: {...now.known, ...part}})),
		onAnswer: answer => set(answer.status === 'unknown' ? {isStopped: true} : {known: answer}),
	});
	// A sweep of its own, and a slower one, so it comes last.
	const wantsDistinct = !isWorking && Boolean(solutions) && distinct === undefined;
	useJob({
		name: 'countDistinct',
		isWanted: wantsDistinct,
		input: puzzle,
		onProgress: latest => set({progress: latest}),
		onAnswer: answer => set({distinct: answer.status === 'unknown' ? null : answer.distinct}),
	});
	const names = useNames(puzzle);
	const ending =
		isStopped || distinct === null
			? stoppedPhrase(app)
			: 'Every figure is exact: the whole game tree was counted.';
	return (
		<Layout
			about="The analysis counts every solution and every finished game, and proves the fewest moves. Two games differ when their sequences of jumps do. Two solutions are distinct when they differ in more than the order of their jumps."
			keys={analysisKeys}
			screen={{...local, puzzle, answer: app.state.run?.answers.at(-1)}}
			status={isWorking || wantsDistinct ? <ProgressLine progress={progress} /> : ending}
		>
			<BoardPane view={finishesView(names, puzzle, known)} />
			<Pane title="Analysis">
				<Pager page={page}>
					<Prose bold>
						{solutions === undefined ? 'Solutions: …' : plural(solutions, 'solution')}
					</Prose>
					<Text>
						{figuresOf(names, state, 'maxPegs' in asked.goal ? asked.goal.maxPegs : 1).join('\n')}
					</Text>
					{games && <BarChart counts={games} />}
				</Pager>
				<Foot>{keyed('`enter` opens the tree.')}</Foot>
			</Pane>
		</Layout>
	);
}
