import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Analysis as TreeAnalysis} from '../../../search/index.js';
import {figure, lengthPhrase, plural, shortFigure, type Names} from '../../../text/phrases.js';
import {finishRows} from '../../../text/reports.js';
import {BarChart} from '../../components/bar-chart.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {empty, markedHole} from '../../components/board/glyphs.js';
import {pictureOf, type Picture} from '../../components/board/picture.js';
import {Pager} from '../../components/pager.js';
import {Lines, Pane} from '../../components/pane.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {ProgressLine} from '../../components/status-line.js';
import {useJob} from '../../hooks/use-job.js';
import {namesOf, stoppedPhrase} from '../../model/navigation.js';
import {amend, type Analysis} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {analysisKeys, isWorking} from './keys.js';

type Known = Partial<TreeAnalysis>;

function finishesPicture(names: Names, {puzzle, known: {byFinish}}: Analysis): Picture {
	const start = pictureOf(puzzle, names, puzzle.start);
	if (!byFinish?.size) return start;
	const glyphs = start.glyphs.map((_, hole) => {
		const count = byFinish.get(hole);
		return count ? markedHole(shortFigure(count), 'good') : empty;
	});
	return {...start, glyphs, legend: [[{meaning: 'solutions by finishing hole'}]]};
}

function Solutions({names, solutions, byFinish, shortest}: Known & {names: Names}): ReactElement {
	// The board has room for a large count only when it is rounded.
	const isRounded = [...(byFinish?.values() ?? [])].some(
		count => shortFigure(count) !== figure(count),
	);
	return (
		<>
			<Prose bold>{solutions === undefined ? 'Solutions: …' : plural(solutions, 'solution')}</Prose>
			{byFinish && isRounded && byFinish.size > 1 && (
				<Text>{finishRows(names, byFinish).join('\n')}</Text>
			)}
			{shortest !== null && (
				<Prose>Fewest moves: {shortest ? lengthPhrase(shortest.jumps) : '…'}</Prose>
			)}
		</>
	);
}

function Games({most, ...known}: Known & {most: number}): ReactElement {
	const {gamesByPegsLeft: games, treeNodes = 0n, positions = 0} = known;
	const within = [...(games ?? [])].reduce(
		(sum, [pegs, count]) => (pegs <= most ? sum + count : sum),
		0n,
	);
	return (
		<>
			{games && most > 1 && (
				<Prose>
					{plural(within, 'game')} {within === 1n ? 'leaves' : 'leave'} at most {most}
				</Prose>
			)}
			{games && <Prose>{plural(treeNodes, 'node')} in the tree</Prose>}
			{games && <Prose>{plural(positions, 'distinct position')}</Prose>}
			<Lines marginTop={1}>
				<Prose>Games by pegs left:{!games && ' …'}</Prose>
				{games && <BarChart counts={games} />}
			</Lines>
		</>
	);
}

export function AnalysisScreen({app}: ScreenProps<Analysis>): ReactElement {
	const {puzzle, known, page, progress, stop} = app.screen;
	useJob(app, {
		name: 'analyse',
		isWanted: isWorking(app),
		about: puzzle,
		input: puzzle,
		onProgress: (current, latest) => amend(current, {progress: latest}),
		onPart: (current, part) => amend(current, {known: part}),
		onAnswer: (current, answer) =>
			amend(current, answer.status === 'unknown' ? {stop: answer} : {known: answer}),
	});
	const names = namesOf(app);
	const ending = stop
		? stoppedPhrase(app)
		: 'Every figure is exact: the whole game tree was swept.';
	return (
		<Screen
			about="A sweep of the game tree counts every solution and every finished game, and proves the fewest moves. Two games differ when their sequences of jumps do."
			keys={analysisKeys}
			puzzle={puzzle}
			status={isWorking(app) ? <ProgressLine progress={progress} /> : <Prose>{ending}</Prose>}
		>
			<BoardPane picture={finishesPicture(names, app.screen)} />
			<Pane title="Analysis">
				<Pager page={page}>
					<Solutions {...known} names={names} />
					<Games {...known} most={'maxPegs' in app.puzzle.goal ? app.puzzle.goal.maxPegs : 1} />
				</Pager>
			</Pane>
		</Screen>
	);
}
