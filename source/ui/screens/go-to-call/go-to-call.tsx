import type {ReactElement} from 'react';
import {figure} from '../../../text/phrases.js';
import {BoardPane} from '../../components/board/board-pane.js';
import {Prompt} from '../../components/prompt.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {namesOf} from '../../model/navigation.js';
import type {CallPrompt} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {boardOf} from '../search/focus.js';
import {goToCallKeys} from './keys.js';

export function GoToCallScreen({app}: ScreenProps<CallPrompt>): ReactElement {
	const {search} = app.screen;
	return (
		<Screen
			about="Calls are numbered from 1, in the order in which they are made."
			keys={goToCallKeys}
			puzzle={search.run.search.questionAt(search.now)}
			status={<Prose>Type the number of a call, earlier or later.</Prose>}
		>
			<BoardPane picture={boardOf(namesOf(app), search)} />
			<Prompt title="Go to call" entry={app.screen}>
				<Prose>The last call made is number {figure(search.now.calls)}.</Prose>
			</Prompt>
		</Screen>
	);
}
