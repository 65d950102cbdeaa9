import type {ReactElement} from 'react';
import {expandHome, kindOfFile, saveFile} from '../../../jobs/files.js';
import {formatPuzzle} from '../../../text/boards/format-puzzle.js';
import {parsePuzzle} from '../../../text/boards/parse-puzzle.js';
import {InputError} from '../../../text/input-error.js';
import {printable} from '../../../text/printable.js';
import {Prompt} from '../../components/prompt.js';
import type {ScreenProps} from '../../components/screen.js';
import {SketchScreen} from '../../components/sketch-screen.js';
import {useSubmit} from '../../hooks/use-submit.js';
import {textOf} from '../../model/entry.js';
import {present} from '../../model/history.js';
import {puzzleOf} from '../../model/sketch.js';
import {amend, show, type SavePrompt} from '../../model/state.js';
import type {Change} from '../../model/store.js';
import {Prose} from '../../terminal/prose.js';
import {namingKeys, overwriteKeys} from './keys.js';

function save(prompt: SavePrompt): Change<SavePrompt> {
	const {editor, overwrite, thenQuit} = prompt;
	const file = expandHome(textOf(prompt).trim());
	const sketch = present(editor.sketches);
	const content = formatPuzzle(puzzleOf(sketch));
	// Never write a file that would not open again.
	parsePuzzle(content);
	const kind = kindOfFile(file);
	if (kind && kind !== 'file') throw new InputError('that name is taken by a folder or a device');
	if (kind && !overwrite) return app => amend(app, {overwrite: 'asking', isSubmitted: false});
	saveFile(file, content);
	return app => ({
		...show(app, {...editor, saved: sketch, isSaved: true, file}),
		hasQuit: thenQuit,
	});
}

export function SaveScreen({app}: ScreenProps<SavePrompt>): ReactElement {
	useSubmit(app, save);
	const {editor, overwrite, error} = app.screen;
	const isAsking = overwrite === 'asking';
	const status = error
		? 'Not saved. The drawing is still here: try another name.'
		: 'Type a name for the file.';
	return (
		<SketchScreen
			about="The drawing is saved as a picture in a text file, which the command line reads too."
			keys={isAsking ? overwriteKeys : namingKeys}
			editor={editor}
			status={<Prose>{isAsking ? 'That file exists. Overwrite it?' : status}</Prose>}
		>
			<Prompt title="Save as" entry={app.screen}>
				{isAsking && <Prose>{printable(textOf(app.screen))} exists. Overwrite it? (y/n)</Prose>}
			</Prompt>
		</SketchScreen>
	);
}
