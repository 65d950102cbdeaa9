import type {ReactElement} from 'react';
import {kindOfFile, readFile} from '../../files/read.js';
import {saveFile} from '../../files/save.js';
import {expandHome} from '../../files/typed-path.js';
import {formatPuzzle} from '../../text/boards/format-puzzle.js';
import {parsePuzzle} from '../../text/boards/parse-puzzle.js';
import {orRefusal} from '../../text/input-error.js';
import {printable} from '../../text/printable.js';
import {drawingHeading, DrawingPane} from '../components/board/drawing-pane.js';
import {promptKeys, PromptScreen, usePrompt} from '../components/prompt.js';
import type {Holding, Prompting} from '../components/prompt.js';
import {key, type Keys} from '../keys/binding.js';
import {changeEditor, editorOf} from '../model/drafts.js';
import {present} from '../model/history.js';
import {puzzleOf} from '../model/sketch.js';
import type {Route, ScreenProps, Store} from '../model/store.js';

type Saving = Prompting & Holding<boolean> & {readonly write: () => void};

const namingKeys: Keys<Saving> = promptKeys('save', ({write}) => write());

const overwriteKeys: Keys<Saving> = [
	key('y', 'overwrite', 'Replace the file', ({write}) => write()),
	{...key('n', 'choose another name', 'Keep it', ({hold}) => hold(false)), keys: ['n', 'esc']},
];

/** Asks for the name of a file, and then whether that may be overwritten. */
export function SaveScreen(saving: ScreenProps['save']): ReactElement {
	const {title, status, puzzle, file, content, onSaved} = saving;
	const prompt = usePrompt<boolean>(file);
	const {app, text, error, held: isAsking, hold, refuse} = prompt;
	function write(): void {
		const path = expandHome(text.trim());
		try {
			const kind = kindOfFile(path);
			if (kind && kind !== 'file') return refuse('that name is taken by a folder or a device');
			if (kind && !isAsking) return hold(true);
			saveFile(path, content());
			app.pop();
			onSaved(path);
		} catch (cause) {
			refuse(cause);
		}
	}
	const advice = error ? 'Not saved, and nothing is lost: try another name.' : status;
	return (
		<PromptScreen
			title={title}
			keys={isAsking ? overwriteKeys : namingKeys}
			screen={{...prompt, puzzle, write}}
			status={isAsking ? 'That file exists. Overwrite it?' : advice}
			{...(!puzzle && {heading: drawingHeading(app), board: <DrawingPane />})}
		>
			{isAsking && `${printable(text)} exists. Overwrite it? (y/n)`}
		</PromptScreen>
	);
}

/** A line that saving writes anew: a header with no comment, or a row in our own symbols. */
const ownLine = /^(?:(?:format|name|lattice|finish|max-pegs|goal):[^#]*|[OX.\s]*)$/;

/** Whether the file, as it is now, holds one board and nothing that saving over it would lose. */
const holdsJustABoard = (file: string): boolean =>
	orRefusal(() => {
		if (kindOfFile(file) !== 'file') return false;
		const text = new TextDecoder().decode(readFile(file));
		const {name} = parsePuzzle(text).puzzle;
		return text.split(/\r?\n/).every(line => ownLine.test(line) || line.trim() === name);
	}) === true;

export function savingDrawing(app: Store, thenQuit = false): Route {
	const {sketches, file: ownFile} = editorOf(app);
	const sketch = present(sketches);
	const isOffered = ownFile === undefined || holdsJustABoard(ownFile);
	return {
		kind: 'save',
		title: 'Save as',
		status: isOffered
			? 'Type a name for the file.'
			: 'Type a new name: the file that you opened holds more than this drawing.',
		file: isOffered ? ownFile : undefined,
		content() {
			const text = formatPuzzle(puzzleOf(sketch));
			// Never write a file that would not open again.
			parsePuzzle(text);
			return text;
		},
		onSaved(file) {
			changeEditor(app, {saved: sketch, isSaved: true, file});
			app.set({hasQuit: thenQuit});
		},
	};
}
