import {Text} from 'ink';
import {useEffect, useMemo, type ReactElement} from 'react';
import {
	entriesMatching,
	expandHome,
	kindOfFile,
	nameOfFile,
	readFile,
} from '../../../jobs/files.js';
import {parsePuzzle} from '../../../text/boards/parse-puzzle.js';
import {InputError} from '../../../text/input-error.js';
import {Preview} from '../../components/board/board-pane.js';
import {Prompt} from '../../components/prompt.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {useSubmit} from '../../hooks/use-submit.js';
import {textOf} from '../../model/entry.js';
import {open} from '../../model/navigation.js';
import type {OpenPrompt} from '../../model/state.js';
import type {Change} from '../../model/store.js';
import {openKeys} from './keys.js';

const mostListed = 60;

/** Slow to load, and needed for files alone: it loads while the path is typed. */
const loadDecoder = async (): Promise<typeof import('../../../text/decode.js')> =>
	import('../../../text/decode.js');

async function read(prompt: OpenPrompt): Promise<Change> {
	const {decode} = await loadDecoder();
	const file = expandHome(textOf(prompt).trim());
	if (kindOfFile(file) === 'other') throw new InputError('that is not an ordinary file');
	const {puzzle, notes} = parsePuzzle(decode(readFile(file)));
	// With a slash in it, a file cannot be taken for a catalogue name.
	const source = /[/\\]/.test(file) ? file : `./${file}`;
	return app =>
		open(app, {source, notes, puzzle: {...puzzle, name: puzzle.name ?? nameOfFile(file)}});
}

export function OpenScreen({app}: ScreenProps<OpenPrompt>): ReactElement {
	useEffect(() => void loadDecoder(), []);
	useSubmit(app, read);
	const text = textOf(app.screen);
	const matches = useMemo(() => entriesMatching(text), [text]);
	return (
		<Screen
			about="Type the path of a text file with a picture of the board."
			keys={openKeys(matches)}
			status={<Text>Type the path of the file.</Text>}
		>
			<Preview puzzle={app.puzzle} />
			<Prompt title="Open a file" entry={app.screen}>
				<Text>{matches.slice(0, mostListed).join('\n')}</Text>
			</Prompt>
		</Screen>
	);
}
