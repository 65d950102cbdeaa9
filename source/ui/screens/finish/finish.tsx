import {Text} from 'ink';
import type {ReactElement} from 'react';
import {BoardPane} from '../../components/board/board-pane.js';
import {pictureOf} from '../../components/board/picture.js';
import {ProsePane} from '../../components/paragraphs.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useUpdate} from '../../hooks/use-store.js';
import {namesOf, withGoal} from '../../model/navigation.js';
import type {FinishPicker} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {finishKeys} from './keys.js';

export function FinishScreen({app}: ScreenProps<FinishPicker>): ReactElement {
	const update = useUpdate(app);
	const {hole} = app.screen.cursor;
	const names = namesOf(app);
	const puzzle = {...app.puzzle, goal: {finish: [hole]}};
	return (
		<Screen
			about="Choose the hole in which the one last peg must stand. This replaces a number of pegs."
			keys={finishKeys}
			status={<Prose>Choose the hole for the last peg, then press enter.</Prose>}
		>
			<BoardPane
				picture={{...pictureOf(puzzle, names, puzzle.start), focus: hole}}
				onPoint={(chosen, action) =>
					action === 'press' && update(current => withGoal(current, {finish: [chosen]}))
				}
			/>
			<ProsePane title="Finishing hole">
				<Prose>
					The last peg must stand in hole <Text bold>{names[hole]}</Text>.
				</Prose>
				<Prose>
					Most holes cannot be reached from a given start. If this is one of them, pegwise proves
					it.
				</Prose>
			</ProsePane>
		</Screen>
	);
}
