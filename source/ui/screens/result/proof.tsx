import type {ReactElement} from 'react';
import type {Impossible} from '../../../search/index.js';
import {explain} from '../../../text/proof-in-words.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {proofPicture} from '../../components/board/proof-picture.js';
import {Pager} from '../../components/pager.js';
import {Pane} from '../../components/pane.js';
import {Key, Paragraphs} from '../../components/paragraphs.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {tones} from '../../components/tones.js';
import {wrapped} from '../../model/clamp.js';
import {handOverPhrase, namesOf} from '../../model/navigation.js';
import type {Result} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {caseKeys, failureKeys} from './keys.js';

export function ProofScreen({app, proof}: ScreenProps<Result> & {proof: Impossible}): ReactElement {
	const {run, row = 0, part = 0} = app.screen;
	const names = namesOf(app);
	const {headline, pages, ...opening} = explain(names, run.puzzle, proof);
	const parts = [{title: 'Why there is no solution', ...opening}, ...pages];
	const shown = wrapped(part, parts.length);
	const {title, paragraphs, drawing} = parts[shown];
	return (
		<Screen
			about="The answer: the reason why there is no solution."
			keys={pages.length > 0 ? caseKeys : failureKeys}
			puzzle={run.puzzle}
			status={<Prose {...tones.bad}>Impossible: {headline}.</Prose>}
		>
			<BoardPane
				title={`Board, ${run.puzzle.board.lattice}`}
				picture={proofPicture(names, run.puzzle, proof, drawing)}
			/>
			<Pane title={title}>
				<Pager page={row}>
					<Paragraphs>
						{paragraphs.map((text, index) => (
							<Prose key={index}>{text}</Prose>
						))}
						{run.wasHandedOver && shown === 0 && <Prose>{handOverPhrase}</Prose>}
						{shown < pages.length && (
							<Prose>
								<Key>→</Key> goes on through the cases.
							</Prose>
						)}
						<Prose>
							<Key>enter</Key> finds the fewest pegs that can be left.
						</Prose>
					</Paragraphs>
				</Pager>
			</Pane>
		</Screen>
	);
}
