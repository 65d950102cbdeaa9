import {Text} from 'ink';
import type {ReactElement} from 'react';
import {positionsAlong} from '../../../rules/position.js';
import {
	figure,
	finishPhrase,
	lengthPhrase,
	plural,
	rangePhrase,
	solvedPhrase,
} from '../../../text/phrases.js';
import {BoardPane, Preview} from '../../components/board/board-pane.js';
import {pictureOf, withJump} from '../../components/board/picture.js';
import {KeyRow} from '../../components/key-bar.js';
import {MoveStack, solutionNotes} from '../../components/move-stack.js';
import {Foot, Pane} from '../../components/pane.js';
import {ProsePane} from '../../components/paragraphs.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {tones} from '../../components/tones.js';
import {exportKey} from '../../keys/export.js';
import {
	handOverPhrase,
	latestOf,
	namesOf,
	runSoFar,
	stoppedPhrase,
} from '../../model/navigation.js';
import type {Result, Run} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {failureKeys, followKey, solutionKeys} from './keys.js';
import {ProofScreen} from './proof.js';

function credit(run: Run): string {
	const {finder, calls} = run;
	if (finder === 'recursion') return `found after ${plural(calls, 'call')}`;
	if (finder === 'fast solver') return `found by the fast solver, after ${figure(calls)} calls`;
	if (finder === 'saved progress') return 'from your saved progress';
	const {optimal, lowerBound, jumps} = latestOf(run);
	if (optimal) return `the ${finder}, proved`;
	return lowerBound === undefined
		? `not proved to be the ${finder}`
		: `not proved: the fewest is ${rangePhrase(lowerBound, jumps)}`;
}

function Verdict({app}: ScreenProps<Result>): ReactElement {
	const {run} = app.screen;
	if (run.failure?.status === 'unknown') return <Prose>{stoppedPhrase(app)}</Prose>;
	return (
		<Prose>
			<Text {...tones.good}>{solvedPhrase(latestOf(run))}</Text>
			{run.failure && '. '}
			{run.failure && <Text {...tones.notable}>No better solution exists.</Text>}
			{`   Solutions so far: ${runSoFar(run)}`}
			{run.wasHandedOver && `\n${handOverPhrase}`}
		</Prose>
	);
}

function SolutionScreen({app}: ScreenProps<Result>): ReactElement {
	const {run, row} = app.screen;
	const names = namesOf(app);
	const solution = latestOf(run);
	const {start, jumps} = solution;
	const position = positionsAlong(start, jumps)[row === undefined ? jumps.length : row + 1];
	const picture = pictureOf(run.puzzle, names, position);
	return (
		<Screen
			about="The answer: a solution, as a list of jumps."
			keys={solutionKeys}
			puzzle={run.puzzle}
			status={<Verdict app={app} />}
		>
			<BoardPane picture={row === undefined ? picture : withJump(picture, jumps[row])} />
			<Pane title="Solution">
				<MoveStack names={names} jumps={jumps} notes={solutionNotes(solution)} current={row} />
				<Foot>
					<Prose>{lengthPhrase(jumps)}</Prose>
					<Prose>{finishPhrase(names, solution)}</Prose>
					<Prose>{credit(run)}</Prose>
					<KeyRow
						app={app}
						keys={[
							{...followKey, name: 'follow'},
							{...exportKey, name: 'export'},
						]}
					/>
				</Foot>
			</Pane>
		</Screen>
	);
}

export function ResultScreen({app}: ScreenProps<Result>): ReactElement {
	const {puzzle, solutions, failure} = app.screen.run;
	if (solutions.length > 0) return <SolutionScreen app={app} />;
	if (failure?.status === 'impossible') return <ProofScreen app={app} proof={failure} />;
	return (
		<Screen
			about="A search that is stopped proves nothing."
			keys={failureKeys}
			puzzle={puzzle}
			status={<Prose>{stoppedPhrase(app)}</Prose>}
		>
			<Preview puzzle={puzzle} />
			<ProsePane title="No answer">
				<Prose>The search ran out of memory. There may or may not be a solution.</Prose>
			</ProsePane>
		</Screen>
	);
}
