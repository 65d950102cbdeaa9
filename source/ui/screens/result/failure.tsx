import type {ReactElement} from 'react';
import {proofSheet, puzzleSheet} from '../../../text/diagrams/sheets.js';
import {reachedSentences} from '../../../text/phrases.js';
import {explain} from '../../../text/proof-in-words.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {proofView, viewOf} from '../../components/board/view.js';
import {Layout} from '../../components/layout.js';
import {Pager} from '../../components/pager.js';
import {Pane} from '../../components/pane.js';
import {keyed, Paragraphs} from '../../components/paragraphs.js';
import {tones} from '../../components/tones.js';
import {useLocal} from '../../hooks/use-screen.js';
import {useNames} from '../../hooks/use-store.js';
import {answerKeys} from '../../keys/answer.js';
import type {Keys, Local} from '../../keys/binding.js';
import {backKey, key, pageKeys, stepKeys} from '../../keys/common.js';
import {exportKey} from '../../keys/export.js';
import {puzzleKeys, type WithPuzzle} from '../../keys/puzzle.js';
import {wrapped} from '../../model/clamp.js';
import {goOnTo, handOverPhrase, stoppedPhrase, type Run} from '../../model/run.js';
import {Prose} from '../../terminal/prose.js';

/** A proof may have several parts, each with its own drawing and its pages. */
type Failure = Local<{part: number; page: number}> & WithPuzzle & {run: Run; hasCases: boolean};

const failureKeys: Keys<Failure> = [
	{
		...stepKeys(({state, set}, by) => set({part: state.part + by, page: 0})),
		name: 'case',
		help: 'The case before, or the next',
		wheel: undefined,
		when: ({hasCases}) => hasCases,
	},
	pageKeys(({state, set}, by) => set({page: state.page + by})),
	key('enter', 'fewest pegs', 'Find the best that can be done', ({app, run}) =>
		goOnTo(app, {kind: 'working', run, finder: 'fewest pegs'}),
	),
	backKey,
	exportKey((names, {run: {puzzle, failure}}) =>
		failure?.status === 'impossible'
			? proofSheet(names, puzzle, failure)
			: puzzleSheet(names, puzzle),
	),
	...puzzleKeys,
	...answerKeys,
];

const stopped = {
	title: 'No answer',
	paragraphs: ['The search ran out of memory. There may or may not be a solution.'],
	drawing: undefined,
};

/** A run without an answer: the proof that there is none, or the limit that stopped it. */
export function FailureScreen({run}: {run: Run}): ReactElement {
	const {puzzle, failure} = run;
	const local = useLocal({part: 0, page: 0});
	const names = useNames(puzzle);
	const proof = failure?.status === 'impossible' ? failure : undefined;
	const why = proof && explain(names, puzzle, proof);
	const parts = why ? [{title: 'Why there is no solution', ...why}, ...why.pages] : [stopped];
	const shown = wrapped(local.state.part, parts.length);
	const {title, paragraphs, drawing} = parts[shown];
	return (
		<Layout
			about="Why there is no answer. A search that was stopped proves nothing."
			keys={failureKeys}
			screen={{...local, puzzle, run, hasCases: parts.length > 1}}
			status={
				why ? <Prose {...tones.bad}>Impossible: {why.headline}.</Prose> : stoppedPhrase(local.app)
			}
		>
			<BoardPane
				title={`Board, ${puzzle.board.lattice}`}
				view={
					proof ? proofView(names, puzzle, proof, drawing) : viewOf(puzzle, names, puzzle.start)
				}
			/>
			<Pane title={title}>
				<Pager page={local.state.page}>
					<Paragraphs>
						{paragraphs}
						{failure?.status === 'unknown' && reachedSentences(failure.reachedPegs)}
						{run.wasHandedOver && shown === 0 && handOverPhrase}
						{shown < parts.length - 1 && keyed('`→` goes on through the cases.')}
						{keyed('`enter` finds the fewest pegs that can be left.')}
					</Paragraphs>
				</Pager>
			</Pane>
		</Layout>
	);
}
