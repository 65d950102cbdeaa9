import type {ReactElement} from 'react';
import type {Outcome, Progress, Solved} from '../../search/index.js';
import {lengthPhrase, rangePhrase} from '../../text/phrases.js';
import {packsIntroduction} from '../../text/steps-in-words.js';
import {Preview} from '../components/board/board.js';
import {Layout} from '../components/layout.js';
import {ProgressLine, ProsePane} from '../components/text.js';
import {useJob} from '../hooks/jobs.js';
import {useLocal} from '../hooks/screen.js';
import {key, type Keys} from '../keys/binding.js';
import {fewestMovesKey, namesKey, waitingKeys, type WithPuzzle} from '../keys/puzzle.js';
import {addOutcome, cancel, conclude, handOverPhrase, newRun} from '../model/run.js';
import type {FastFinder, ScreenProps} from '../model/store.js';

type News = {readonly progress?: Progress; readonly best?: Solved};
type Working = WithPuzzle & ScreenProps['working'] & News;

const explanations: Record<FastFinder, string> = {
	'fast solver': `${handOverPhrase} It follows many promising games at once, so there is no one stack to show.`,
	'fewest moves':
		'Looking for the solution with the fewest moves, and for the proof that none has fewer. A move is one or more jumps in a row by the same peg.',
	'fewest pegs': 'Looking for the finished game that leaves the fewest pegs.',
	packs: `Looking for a solution that is easy to remember. ${packsIntroduction}`,
};

function answered({app, run, finder}: Working, outcome: Outcome): void {
	if (outcome.status === 'solved' && finder === 'packs') {
		addOutcome(app, run, outcome, finder);
		app.popAll('help');
		app.replace({kind: 'replay', answer: run.answers[0], row: 0});
	} else if (outcome.status === 'solved' && finder === 'fewest pegs') {
		// The game meets a goal of its own, not the one that was asked.
		const eased = {...run.puzzle, goal: {maxPegs: outcome.finish.length}};
		conclude(app, newRun(app, eased), outcome, finder);
	} else conclude(app, run, outcome, finder);
}

const workingKeys: Keys<Working> = [
	{
		...key(
			'enter',
			'take the best so far',
			'Stop, and show the best found so far',
			screen => screen.best && answered(screen, screen.best),
		),
		when: ({best}) => best !== undefined,
	},
	{...fewestMovesKey, name: 'fewest moves', when: ({finder}) => finder === 'fast solver'},
	namesKey,
	key('esc', 'cancel', 'Cancel the search', ({app, run}) => cancel(app, run)),
	...waitingKeys('esc cancels it'),
];

export function WorkingScreen({run, finder}: ScreenProps['working']): ReactElement {
	const {app, state, set} = useLocal<News>({});
	const {question: puzzle, rivals: shown} = run.search;
	const screen = {app, puzzle, run, finder, ...state};
	const common = {
		onProgress: (progress: Progress) => set({progress}),
		onAnswer: (outcome: Outcome) => answered(screen, outcome),
	};
	useJob({...common, name: 'solve', isWanted: finder === 'fast solver', input: {puzzle, shown}});
	useJob({...common, name: 'packs', isWanted: finder === 'packs', input: puzzle});
	useJob({
		...common,
		name: finder === 'fewest pegs' ? 'fewestPegs' : 'fewestMoves',
		isWanted: finder.startsWith('fewest'),
		input: puzzle,
		onPart: (best: Solved) => set({best}),
	});
	const {progress, best} = state;
	return (
		<Layout
			about="A solver that is too fast to watch is at work. It stops when it has an answer, or when you cancel."
			keys={workingKeys}
			screen={screen}
			status={<ProgressLine progress={progress} />}
		>
			<Preview puzzle={puzzle} />
			<ProsePane title="Working">
				{explanations[finder]}
				{best && `Best so far: ${lengthPhrase(best.jumps)}, leaving ${best.finish.length}.`}
				{best?.lowerBound !== undefined &&
					`The fewest is ${rangePhrase(best.lowerBound, best.jumps)}.`}
			</ProsePane>
		</Layout>
	);
}
