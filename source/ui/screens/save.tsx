import {useState, type ReactElement, type ReactNode} from 'react';
import {kindOfFile, readFile} from '../../files/read.js';
import {saveFile} from '../../files/save.js';
import {expandHome} from '../../files/typed-path.js';
import {formatPuzzle} from '../../text/boards/format-puzzle.js';
import {parsePuzzle} from '../../text/boards/parse-puzzle.js';
import {orRefusal} from '../../text/input-error.js';
import {printable} from '../../text/printable.js';
import {Preview} from '../components/board/board.js';
import {drawingHeading, DrawingPane} from '../components/board/drawing-pane.js';
import {Layout, type LayoutProps} from '../components/layout.js';
import {Prompt, promptKeys, usePrompt, type Holding, type Prompting} from '../components/prompt.js';
import {useStore} from '../hooks/screen.js';
import {key, type Keys} from '../keys/binding.js';
import {changeEditor, editorOf} from '../model/drafts.js';
import {present} from '../model/history.js';
import {puzzleOf} from '../model/sketch.js';
import type {ScreenProps} from '../model/store.js';

type Saving = Prompting & Holding<boolean> & {readonly write: () => void};

const namingKeys: Keys<Saving> = promptKeys('save', ({write}) => write());

const overwriteKeys: Keys<Saving> = [
	key('y', 'overwrite', 'Replace the file', ({write}) => write()),
	{...key('n', 'choose another name', 'Keep it', ({hold}) => hold(false)), keys: ['n', 'esc']},
];

type Props = LayoutProps & {
	readonly title: string;
	readonly file?: string;
	readonly content: () => string;
	readonly onSaved: (file: string) => void;
	readonly children: ReactNode;
};

/** Asks for the name of a file, and then whether that may be overwritten. */
function FilePrompt({title, file, content, onSaved, children, ...layout}: Props): ReactElement {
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
	const status = error ? 'Not saved, and nothing is lost: try another name.' : layout.status;
	return (
		<Layout
			{...layout}
			keys={isAsking ? overwriteKeys : namingKeys}
			screen={{...prompt, write}}
			onText={prompt.insert}
			status={isAsking ? 'That file exists. Overwrite it?' : status}
		>
			{children}
			<Prompt title={title} prompt={prompt}>
				{isAsking && `${printable(text)} exists. Overwrite it? (y/n)`}
			</Prompt>
		</Layout>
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

export function SaveScreen({thenQuit}: ScreenProps['save']): ReactElement {
	const app = useStore();
	const {sketches, file: ownFile} = editorOf(app);
	const sketch = present(sketches);
	const [isOffered] = useState(() => ownFile !== undefined && holdsJustABoard(ownFile));
	return (
		<FilePrompt
			title="Save as"
			heading={drawingHeading(app)}
			status={
				ownFile === undefined || isOffered
					? 'Type a name for the file.'
					: 'Type a new name: the file that you opened holds more than this drawing.'
			}
			file={isOffered ? ownFile : undefined}
			content={() => {
				const text = formatPuzzle(puzzleOf(sketch));
				// Never write a file that would not open again.
				parsePuzzle(text);
				return text;
			}}
			onSaved={file => {
				changeEditor(app, {saved: sketch, isSaved: true, file});
				app.set({hasQuit: thenQuit});
			}}
		>
			<DrawingPane />
		</FilePrompt>
	);
}

export function ExportScreen({puzzle, file, sheet}: ScreenProps['export']): ReactElement {
	const app = useStore();
	return (
		<FilePrompt
			title="Export as"
			puzzle={puzzle}
			status="Name the sheet of diagrams: an SVG file, to print."
			file={file}
			content={sheet}
			onSaved={path =>
				app.notify(`The sheet is in ${printable(path)}. A browser shows it, and prints it.`)
			}
		>
			<Preview puzzle={puzzle} />
		</FilePrompt>
	);
}
