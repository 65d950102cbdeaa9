import {Text} from 'ink';
import type {ReactElement} from 'react';
import {catalogue, cataloguePuzzle} from '../../../text/catalogue.js';
import {sentence} from '../../../text/phrases.js';
import {Preview} from '../../components/board/board-pane.js';
import {Menu} from '../../components/menu.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {actionLabels, boardLabels} from '../../model/board-menu.js';
import {open} from '../../model/navigation.js';
import {show, type App, type BoardMenu} from '../../model/state.js';
import {boardsKeys} from './keys.js';

const actionNotes = [
	'A board from a text file, in almost any notation.',
	'A new puzzle that is sure to have a solution.',
];

const items = boardLabels.map((label, index) => ({
	label,
	choose(app: App): App {
		const puzzle = cataloguePuzzle(label);
		if (puzzle) return open(app, {source: label, puzzle});
		return show(app, {kind: index === 0 ? 'open' : 'generate', line: ['', '']});
	},
}));

export function BoardsScreen({app}: ScreenProps<BoardMenu>): ReactElement {
	const {highlighted} = app.screen;
	const puzzle = cataloguePuzzle(boardLabels[highlighted]) ?? app.puzzle;
	const note =
		actionNotes[highlighted] ?? sentence(catalogue[highlighted - actionLabels.length].about);
	return (
		<Screen
			about="The catalogue of boards and classic layouts. Above it: a file of your own, and a random puzzle."
			keys={boardsKeys}
			puzzle={puzzle}
			status={<Text wrap="truncate">{note}</Text>}
		>
			<Preview title="Preview" puzzle={puzzle} isSteady />
			<Menu app={app} title="Open" items={items} />
		</Screen>
	);
}
