import type {ReactElement} from 'react';
import {expandHome, kindOfFile, saveFile} from '../../../jobs/files.js';
import {formatPuzzle} from '../../../text/boards/format-puzzle.js';
import {parsePuzzle} from '../../../text/boards/parse-puzzle.js';
import {InputError} from '../../../text/input-error.js';
import type {Names} from '../../../text/phrases.js';
import {printable} from '../../../text/printable.js';
import {Preview} from '../../components/board/board-pane.js';
import {Prompt} from '../../components/prompt.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {SketchScreen} from '../../components/sketch-screen.js';
import {useSubmit} from '../../hooks/use-submit.js';
import {textOf} from '../../model/entry.js';
import {present} from '../../model/history.js';
import {namesOf, puzzleShown} from '../../model/navigation.js';
import {puzzleOf} from '../../model/sketch.js';
import {amend, show, type App, type ExportPrompt, type SavePrompt} from '../../model/state.js';
import type {Change} from '../../model/store.js';
import {Prose} from '../../terminal/prose.js';
import {namingKeys, overwriteKeys, type FilePrompt} from './keys.js';
import {sheetOf} from './sheet.js';

/** Writes the file that the prompt names, or first asks whether it may be overwritten. */
function write(
	prompt: FilePrompt,
	content: string,
	then: (app: App, file: string) => App,
): Change<FilePrompt> {
	const file = expandHome(textOf(prompt).trim());
	const kind = kindOfFile(file);
	if (kind && kind !== 'file') throw new InputError('that name is taken by a folder or a device');
	if (kind && !prompt.overwrite)
		return app => amend(app, {overwrite: 'asking', isSubmitted: false});
	saveFile(file, content);
	return app => then(app, file);
}

function saveDrawing(prompt: SavePrompt): Change<FilePrompt> {
	const {editor, thenQuit} = prompt;
	const sketch = present(editor.sketches);
	const content = formatPuzzle(puzzleOf(sketch));
	// Never write a file that would not open again.
	parsePuzzle(content);
	return write(prompt, content, (app, file) => ({
		...show(app, {...editor, saved: sketch, isSaved: true, file}),
		hasQuit: thenQuit,
	}));
}

function saveSheet(names: Names, prompt: ExportPrompt): Change<FilePrompt> {
	return write(prompt, sheetOf(names, prompt.of), (app, file) => ({
		...show(app, prompt.of),
		notice: `The sheet is in ${printable(file)}. A browser shows it, and prints it.`,
	}));
}

/** Asks for the name of a file: for the editor's drawing, or for a sheet of diagrams. */
export function SaveScreen({app}: ScreenProps<FilePrompt>): ReactElement {
	useSubmit(app, prompt =>
		prompt.kind === 'save' ? saveDrawing(prompt) : saveSheet(namesOf(app), prompt),
	);
	const {screen} = app;
	const isAsking = screen.overwrite === 'asking';
	const request =
		screen.kind === 'save'
			? 'Type a name for the file.'
			: 'Name the sheet of diagrams: an SVG file, to print.';
	const status = screen.error ? 'Not saved, and nothing is lost: try another name.' : request;
	const frame = {
		about: 'A drawing is saved as text, which the command line reads too; a sheet as SVG.',
		keys: isAsking ? overwriteKeys : namingKeys,
		status: <Prose>{isAsking ? 'That file exists. Overwrite it?' : status}</Prose>,
	};
	const prompt = (
		<Prompt title={screen.kind === 'save' ? 'Save as' : 'Export as'} entry={screen}>
			{isAsking && <Prose>{printable(textOf(screen))} exists. Overwrite it? (y/n)</Prose>}
		</Prompt>
	);
	if (screen.kind === 'save')
		return (
			<SketchScreen {...frame} editor={screen.editor}>
				{prompt}
			</SketchScreen>
		);
	const puzzle = puzzleShown({...app, screen: screen.of});
	return (
		<Screen {...frame} puzzle={puzzle}>
			<Preview puzzle={puzzle} />
			{prompt}
		</Screen>
	);
}
