import type {ReactElement} from 'react';
import {Preview} from '../../components/board/board-pane.js';
import {Menu} from '../../components/menu.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import type {BoardMenu} from '../../model/state.js';
import {Prose} from '../../terminal/prose.js';
import {boardsKeys} from './keys.js';

/** Any list of boards: the catalogue, the challenges, the recent ones, or those of one text. */
export function BoardsScreen({app}: ScreenProps<BoardMenu>): ReactElement {
	const {title, rows, highlighted} = app.screen;
	const row = rows[highlighted];
	const puzzle = row.puzzle?.() ?? app.puzzle;
	return (
		<Screen
			about="Choose a board. Your games, solutions and drawings are kept as you left them, and so are the challenges that you have won."
			keys={boardsKeys}
			puzzle={puzzle}
			status={<Prose>{row.note}</Prose>}
		>
			<Preview title="Preview" puzzle={puzzle} isSteady />
			<Menu key={title} app={app} title={title} items={rows} />
		</Screen>
	);
}
