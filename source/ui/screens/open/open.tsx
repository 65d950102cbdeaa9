import {Box, Text} from 'ink';
import {useEffect, useMemo, type ReactElement} from 'react';
import {entriesMatching, expandHome, kindOfFile, readFile} from '../../../jobs/files.js';
import {refuseTooManyBytes} from '../../../text/boards/limits.js';
import {InputError} from '../../../text/input-error.js';
import {Preview} from '../../components/board/board-pane.js';
import {Lines} from '../../components/pane.js';
import {Prompt} from '../../components/prompt.js';
import {Screen, type ScreenProps} from '../../components/screen.js';
import {Scrolled} from '../../components/scrolled.js';
import {tones} from '../../components/tones.js';
import {useMouse} from '../../hooks/use-mouse.js';
import {useUpdate} from '../../hooks/use-store.js';
import {useSubmit} from '../../hooks/use-submit.js';
import {textOf} from '../../model/entry.js';
import {openingFile} from '../../model/reading.js';
import type {OpenPrompt} from '../../model/state.js';
import type {Change} from '../../model/store.js';
import {openKeys, takeMatch} from './keys.js';

/** Slow to load, and needed for files alone: it loads while the path is typed. */
const loadDecoder = async (): Promise<typeof import('../../../text/decode.js')> =>
	import('../../../text/decode.js');

async function read(prompt: OpenPrompt): Promise<Change> {
	const {decode} = await loadDecoder();
	const file = expandHome(textOf(prompt).trim());
	if (kindOfFile(file) === 'other') throw new InputError('that is not an ordinary file');
	const bytes = readFile(file);
	refuseTooManyBytes(bytes);
	return openingFile(file, decode(bytes));
}

function Match({
	app,
	name,
	isChosen,
}: ScreenProps<OpenPrompt> & {name: string; isChosen: boolean}): ReactElement {
	const update = useUpdate(app);
	const box = useMouse(
		({action}) => action === 'press' && update(current => takeMatch(current, name)),
	);
	return (
		<Box ref={box}>
			<Text {...tones[isChosen ? 'focus' : 'plain']} wrap="truncate">
				{isChosen ? '>' : ' '} {name}
			</Text>
		</Box>
	);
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
			status={<Text>Type the path of the file, or choose with the arrows.</Text>}
		>
			<Preview puzzle={app.puzzle} />
			<Prompt title="Open a file" entry={app.screen}>
				{height => (
					<Lines>
						<Scrolled items={matches} height={height} focus={app.screen.match ?? 0}>
							{(name, index) => (
								<Match app={app} name={name} isChosen={index === app.screen.match} />
							)}
						</Scrolled>
					</Lines>
				)}
			</Prompt>
		</Screen>
	);
}
