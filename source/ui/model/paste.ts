import {parsePuzzle} from '../../text/boards/parse-puzzle.js';
import {InputError, orRefusal} from '../../text/input-error.js';
import {sentence} from '../../text/phrases.js';
import {withSketch} from './drafts.js';
import {inserted} from './entry.js';
import {open, puttingAside} from './navigation.js';
import {sketchOf} from './sketch.js';
import {show, type App} from './state.js';

/** In a prompt a paste is text. Anywhere else it is a board, and never keys. */
export function pasted(covered: App, text: string): App {
	const app = {...covered, helpPage: undefined};
	const {screen} = app;
	if ('line' in screen) return inserted({...app, screen}, text.replace(/[\r\n]+$/, ''));

	const reading = orRefusal(() => parsePuzzle(text));
	if (reading instanceof InputError)
		return {...app, notice: sentence(`the paste is not a board: ${reading.message}`)};
	const {puzzle, notes} = reading;
	const editor = 'editor' in screen ? screen.editor : screen;
	if (editor.kind === 'editor') {
		const notice = [...notes, 'u undoes the paste'].map(sentence).join(' ');
		return {...show(app, withSketch(editor, sketchOf(puzzle, puzzle.name))), notice};
	}
	const left = screen.kind === 'play' ? puttingAside({...app, screen}) : app;
	return open(left, {puzzle: {...puzzle, name: puzzle.name ?? 'Pasted board'}, notes});
}
