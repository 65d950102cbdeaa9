import type {ReactElement} from 'react';
import type {Progress, Solved} from '../../../search/index.js';
import {callsPerQuestion} from '../../../search/watched/watched-search.js';
import {figure, lengthPhrase, rangePhrase} from '../../../text/phrases.js';
import {Preview} from '../../components/board/board-pane.js';
import {ProsePane} from '../../components/paragraphs.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {ProgressLine} from '../../components/status-line.js';
import {useJob} from '../../hooks/use-job.js';
import {amend, type App, type Working} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {answered, workingKeys} from './keys.js';

const explanations: Record<Working['finder'], string> = {
	'fast solver': `The recursion has used its ${figure(callsPerQuestion)} calls without an answer, so the fast solver has taken over.`,
	'fewest moves':
		'Looking for the solution with the fewest moves, and for the proof that none has fewer.',
	'fewest pegs': 'Looking for the finished game that leaves the fewest pegs.',
};

function useFinder(app: App<Working>): void {
	const {run, finder} = app.screen;
	const common = {
		about: run,
		onProgress: (current: App<Working>, progress: Progress) => amend(current, {progress}),
		onAnswer: answered,
	};
	const input = {puzzle: run.search.question, shown: run.search.rivals};
	useJob(app, {...common, name: 'solve', isWanted: finder === 'fast solver', input});
	useJob(app, {
		...common,
		name: finder === 'fewest pegs' ? 'fewestPegs' : 'fewestMoves',
		isWanted: finder !== 'fast solver',
		input: run.puzzle,
		onPart: (current, best: Solved) => amend(current, {best}),
	});
}

export function WorkingScreen({app}: ScreenProps<Working>): ReactElement {
	const {run, finder, progress, best} = app.screen;
	useFinder(app);
	return (
		<Screen
			about="A solver that is too fast to watch is at work. It stops when it has an answer, or when you cancel."
			keys={workingKeys}
			puzzle={run.search.question}
			status={<ProgressLine progress={progress} />}
		>
			<Preview puzzle={run.puzzle} />
			<ProsePane title="Working">
				<Prose>{explanations[finder]}</Prose>
				{best && (
					<Prose bold>
						Best so far: {lengthPhrase(best.jumps)}, leaving {best.finish.length}.
					</Prose>
				)}
				{best?.lowerBound !== undefined && (
					<Prose bold>The fewest is {rangePhrase(best.lowerBound, best.jumps)}.</Prose>
				)}
			</ProsePane>
		</Screen>
	);
}
