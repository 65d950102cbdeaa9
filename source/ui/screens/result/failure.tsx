import {Text} from 'ink';
import type {ReactElement} from 'react';
import {onePegAnywhere, type Puzzle} from '../../../rules/puzzle.js';
import type {Solved} from '../../../search/index.js';
import {proofSheet, puzzleSheet} from '../../../text/diagrams/sheets.js';
import {reachedSentences} from '../../../text/phrases.js';
import {explain} from '../../../text/proof-in-words.js';
import {BoardPane} from '../../components/board/board.js';
import {proofView, viewOf} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {Pager, Pane} from '../../components/pane.js';
import {keyed, Paragraphs, tones} from '../../components/text.js';
import {useJob} from '../../hooks/jobs.js';
import {useLocal, useNames} from '../../hooks/screen.js';
import {backKey, key, pageKeys, stepKeys, type Keys, type Local} from '../../keys/binding.js';
import {answerKeys, exportKey, puzzleKeys, type WithPuzzle} from '../../keys/puzzle.js';
import {wrapped} from '../../model/clamp.js';
import {conclude, goOnTo, handOverPhrase, newRun, stoppedPhrase} from '../../model/run.js';
import type {Run} from '../../model/store.js';
import {Prose} from '../../terminal/text.js';

type Reading = {
	/** A proof may have several parts, each with its own drawing and its pages. */
	readonly part: number;
	readonly page: number;
	/** A game that leaves one peg, though not in the goal's hole. */
	readonly elsewhere?: Solved;
};

type Failure = Local<Reading> & WithPuzzle & {run: Run; hasCases: boolean};

const anywhere = (puzzle: Puzzle): Puzzle => ({...puzzle, goal: onePegAnywhere});

function showBest({app, run, state: {elsewhere}}: Failure): void {
	if (elsewhere)
		conclude(app, newRun(app, anywhere(run.puzzle)), {...elsewhere, optimal: true}, 'fewest pegs');
	else goOnTo(app, {kind: 'working', run, finder: 'fewest pegs'});
}

const failureKeys: Keys<Failure> = [
	{
		...stepKeys(({state, set}, by) => set({part: state.part + by, page: 0})),
		name: 'case',
		help: 'The case before, or the next',
		wheel: undefined,
		when: ({hasCases}) => hasCases,
	},
	pageKeys(({state, set}, by) => set({page: state.page + by})),
	key('enter', 'fewest pegs', 'Find the best that can be done', showBest),
	backKey,
	exportKey((names, {run: {puzzle, failure}}) =>
		failure?.status === 'impossible'
			? proofSheet(names, puzzle, failure)
			: puzzleSheet(names, puzzle),
	),
	...puzzleKeys,
	...answerKeys,
];

const elsewhereSeconds = 5;

const stopped = {
	title: 'No answer',
	paragraphs: ['The search ran out of memory. There may or may not be a solution.'],
	drawing: undefined,
};

/** A proof speaks of a puzzle's start, which to a player is the start of the game. */
const ofThisPosition = (text: string): string =>
	text.replaceAll(/\b(t)he start\b/gi, '$1his position');

/** A run without an answer: the proof that there is none, or the limit that stopped it. */
export function FailureScreen({run}: {run: Run}): ReactElement {
	const {puzzle, failure} = run;
	const local = useLocal<Reading>({part: 0, page: 0});
	const names = useNames(puzzle);
	const proof = failure?.status === 'impossible' ? failure : undefined;
	const why = proof && explain(names, puzzle, proof);
	const [goalHole] =
		'finish' in puzzle.goal && puzzle.goal.finish.length === 1 ? puzzle.goal.finish : [];
	const {elsewhere} = local.state;
	useJob({
		name: 'solve',
		isWanted: proof !== undefined && goalHole !== undefined && !elsewhere,
		input: {puzzle: anywhere(puzzle), shown: []},
		limits: {timeLimit: elsewhereSeconds},
		onAnswer: found => found.status === 'solved' && local.set({elsewhere: found}),
	});
	function status(): ReactElement | string {
		if (!why) return stoppedPhrase(local.app);
		if (!elsewhere) return <Prose {...tones.bad}>Impossible: {why.headline}.</Prose>;
		return (
			<Prose>
				<Text {...tones.good}>One peg can be left, in {names[elsewhere.finish[0]]}</Text>
				{keyed(`: \`enter\` shows how. A finish in ${names[goalHole]} is impossible.`)}
			</Prose>
		);
	}
	const title = elsewhere ? `Why not in ${names[goalHole]}` : 'Why it is impossible';
	const parts = why ? [{title, ...why}, ...why.pages] : [stopped];
	const shown = wrapped(local.state.part, parts.length);
	const {paragraphs, drawing} = parts[shown];
	const isInGame = shown === 0 && local.app.state.stack.some(({kind}) => kind === 'play');
	return (
		<Layout
			about="Why there is no answer. A search that was stopped proves nothing."
			keys={failureKeys}
			screen={{...local, puzzle, run, hasCases: parts.length > 1}}
			status={status()}
		>
			<BoardPane
				title={`Board, ${puzzle.board.lattice}`}
				view={
					proof ? proofView(names, puzzle, proof, drawing) : viewOf(puzzle, names, puzzle.start)
				}
			/>
			<Pane title={parts[shown].title}>
				<Pager page={local.state.page}>
					<Paragraphs>
						{isInGame ? paragraphs.map(ofThisPosition) : paragraphs}
						{failure?.status === 'unknown' && reachedSentences(failure.reachedPegs)}
						{run.wasHandedOver && shown === 0 && handOverPhrase}
						{shown < parts.length - 1 && keyed('`→` goes on through the cases.')}
						{!elsewhere && keyed('`enter` finds the fewest pegs that can be left.')}
					</Paragraphs>
				</Pager>
			</Pane>
		</Layout>
	);
}
