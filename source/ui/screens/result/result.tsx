import {Text} from 'ink';
import type {ReactElement} from 'react';
import {sameJump, type Jump} from '../../../rules/board.js';
import {
	lengthPhrase,
	plural,
	rangePhrase,
	solvedPhrase,
	triplePhrase,
} from '../../../text/phrases.js';
import {Layout} from '../../components/layout.js';
import {moveNotes, MoveStack} from '../../components/move-stack.js';
import {Foot, Pane} from '../../components/pane.js';
import {keyed, tones} from '../../components/text.js';
import {useLocal, useNames, useSolutionBookmark, useStore} from '../../hooks/screen.js';
import {backKey, key, pageKeys, type Keys, type Local} from '../../keys/binding.js';
import {answerKeys, exportAnswerKey, lessonKey, puzzleKeys} from '../../keys/puzzle.js';
import type {WithPuzzle} from '../../keys/puzzle.js';
import {clamp, wrapped} from '../../model/clamp.js';
import {handOverPhrase, stoppedPhrase} from '../../model/run.js';
import type {RunAnswer, ScreenProps} from '../../model/store.js';
import {Prose} from '../../terminal/text.js';
import {FailureScreen} from './failure.js';
import {SolutionPanes} from './panes.js';

/** `back` counts from the latest answer to the one on show; `row` is the jump under the pointer. */
type Browsing = {readonly back: number; readonly row?: number};

type Result = Local<Browsing> & WithPuzzle & {readonly answer: RunAnswer};

function browse({answer, state: {row}, set}: Result, by: number): void {
	const last = answer.solution.jumps.length - 1;
	set({row: clamp((row ?? (by > 0 ? -1 : last + 1)) + by, 0, last)});
}

const follow = ({app, answer, state, set}: Result): void =>
	app.push({kind: 'replay', answer, row: state.row ?? 0, onLeave: row => set({row})});

const resultKeys: Keys<Result> = [
	{
		...pageKeys(browse),
		name: 'browse',
		help: 'Go through the list; the board shows the jump under the pointer',
		when: ({answer}) => answer.solution.jumps.length > 0,
	},
	{
		...key('←', 'its search', 'Step back into the search that found it', ({app, answer}) =>
			app.push({kind: 'search', run: answer.run, answer}),
		),
		keys: ['left', 'h'],
		obstacle: ({answer}) =>
			answer.finder === 'recursion'
				? undefined
				: 'This solution did not come from the search on screen, so it has no steps to show.',
	},
	{
		...key('→', 'step through', 'Go one jump at a time, to copy it on a board of your own', follow),
		keys: ['right', 'l'],
	},
	{
		...key('tab', undefined, 'Go round the solutions found so far', ({answer, state, set}) =>
			set({back: wrapped(state.back + 1, answer.run.answers.length), row: undefined}),
		),
		obstacle: ({answer}) =>
			answer.run.answers.length > 1
				? undefined
				: 'There is no other solution yet: b looks for one.',
	},
	backKey,
	exportAnswerKey(false),
	{...lessonKey, name: 'teach me'},
	...puzzleKeys,
	...answerKeys,
];

function credit({finder, moment, solution: {optimal, lowerBound, jumps}}: RunAnswer): string {
	if (finder === 'recursion') return `found after ${plural(moment.calls, 'call')}`;
	if (finder === 'fast solver') return 'found by a faster solver';
	if (finder === 'saved work') return 'from your saved work';
	if (finder === 'game tree') return 'from the game tree';
	if (finder === 'packs') return 'found for the lesson';
	if (optimal) return `the ${finder}, proved`;
	return lowerBound === undefined
		? `not proved to be the ${finder}`
		: `not proved: the fewest is ${rangePhrase(lowerBound, jumps)}`;
}

/** If `b` has found one that is just as good as the last: the last one's jumps, where they differ. */
function replacedBy(answer: RunAnswer): Array<Jump | undefined> {
	const {run, solution, finder} = answer;
	const last = run.answers.at(-2)?.solution.jumps ?? [];
	const isTie = answer === run.answers.at(-1) && last.length === solution.jumps.length;
	if (!isTie || finder === 'fewest moves') return [];
	return last.map((jump, row) => (sameJump(jump, solution.jumps[row]) ? undefined : jump));
}

/** What the answer leads on to. */
function nextStep(answer: RunAnswer): string {
	const {run, puzzle, solution, finder} = answer;
	const {length} = run.answers;
	const place = run.answers.indexOf(answer);
	if (place < length - 1)
		return `This is an earlier one: \`tab\` shows solution ${place || length}.`;
	const isBest = 'finish' in puzzle.goal || solution.finish.length === 1;
	if (run.failure) return `No ${isBest ? 'other' : 'better'} solution exists.`;
	if (finder === 'fewest pegs' && solution.optimal) return 'No game leaves fewer.';
	const fork = replacedBy(answer).findIndex(Boolean);
	if (fork >= 0) return `As good as solution ${place}; they first differ at jump ${fork + 1}.`;
	return isBest
		? '`b` finds another, `a` counts them all.'
		: 'Fewer may be possible: press `b` for a better solution.';
}

function Verdict({answer}: {answer: RunAnswer}): ReactElement {
	const app = useStore();
	const {failure, wasHandedOver, answers} = answer.run;
	const isLatest = answer === answers.at(-1);
	if (isLatest && failure?.status === 'unknown') return <Prose>{stoppedPhrase(app)}</Prose>;
	return (
		<Prose>
			<Text {...tones.good}>{solvedPhrase(answer.solution)}</Text>. {keyed(nextStep(answer))}
			{(isLatest ? wasHandedOver : answer.finder === 'fast solver') && `\n${handOverPhrase}`}
		</Prose>
	);
}

function SolutionScreen({run}: ScreenProps['result']): ReactElement {
	const local = useLocal<Browsing>({back: 0});
	const {back, row} = local.state;
	const {length} = run.answers;
	const place = length - 1 - back;
	const answer = run.answers[place];
	const earlier = place > 0 && run.answers[place - 1].solution;
	const {puzzle, solution, finder} = answer;
	const {jumps} = solution;
	useSolutionBookmark(back === 0 ? run.puzzle : undefined, {puzzle, jumps, at: row ?? 0});
	const names = useNames(puzzle);
	// Moves are told from jumps only where they were asked about.
	const countsMoves = finder === 'fewest moves';
	const changes = replacedBy(answer).map(jump => (jump ? `was ${triplePhrase(names, jump)}` : ''));
	const summary = [
		countsMoves ? lengthPhrase(jumps) : plural(jumps.length, 'jump'),
		credit(answer),
		...(earlier ? [`\`tab\`: solution ${place} left ${plural(earlier.finish.length, 'peg')}`] : []),
	];
	const list = (parts: number): ReactElement => (
		<Pane title={length > 1 ? `Solution ${place + 1} of ${length}` : 'Solution'}>
			<Foot>{keyed(summary.join(parts > 1 ? ' · ' : '\n'))}</Foot>
			<MoveStack
				names={names}
				jumps={jumps}
				notes={countsMoves ? moveNotes(solution) : {heading: '', cells: changes}}
				current={row}
				parts={parts}
			/>
		</Pane>
	);
	return (
		<Layout
			about="The answer: a solution, as a list of jumps. The boards show where it starts and ends."
			keys={resultKeys}
			screen={{...local, puzzle, answer}}
			status={<Verdict answer={answer} />}
		>
			<SolutionPanes answer={answer} row={row} list={list} />
		</Layout>
	);
}

export const ResultScreen = ({run}: ScreenProps['result']): ReactElement =>
	run.answers.length > 0 ? <SolutionScreen run={run} /> : <FailureScreen run={run} />;
