import {catalogue, cataloguePuzzle} from '../../text/catalogue.js';
import {holeNames} from '../../text/notation.js';
import {questionPhrase, sentence, titlePhrase} from '../../text/phrases.js';
import {open, toSetup} from '../model/navigation.js';
import type {ScreenDefinition, View} from '../model/screen-definition.js';
import {show, type App, type BoardMenu} from '../model/state.js';
import {actionLabels, boardLabels} from './board-items.js';
import {menuKeys} from './common-keys.js';
import {previewPane} from './common-panes.js';

const actionNotes = [
	'A board from a text file, in almost any notation.',
	'A new puzzle that is sure to have a solution.',
];

function choose(app: App, index: number): App {
	const source = boardLabels[index];
	const puzzle = cataloguePuzzle(source);
	if (puzzle) return open(app, {source, puzzle});
	return show(
		app,
		index === 0 ? {kind: 'open', text: '', matches: []} : {kind: 'generate', text: ''},
	);
}

function view(app: App<BoardMenu>): View {
	const {highlighted} = app.screen;
	const puzzle = cataloguePuzzle(boardLabels[highlighted]) ?? app.puzzle;
	return {
		title: titlePhrase(puzzle),
		question: questionPhrase(holeNames(puzzle.board, app.notation), puzzle),
		// No wishes for room, or the panes would jump from one board to the next.
		main: {...previewPane(app, puzzle, 'Preview'), wants: undefined},
		side: {
			title: 'Open',
			menu: {
				labels: boardLabels,
				initial: highlighted,
				choose,
				highlight: (current, index) => show(current, {kind: 'boards', highlighted: index}),
			},
		},
		status:
			actionNotes[highlighted] ?? sentence(catalogue[highlighted - actionLabels.length].about),
	};
}

export const boardsScreen: ScreenDefinition<BoardMenu> = {
	about:
		'The catalogue of boards and classic layouts. Above it: a file of your own, and a random puzzle.',
	keys: menuKeys('Keep the board that is open', toSetup),
	view,
};
