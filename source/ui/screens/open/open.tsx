import {Box, Text} from 'ink';
import {useEffect, useEffectEvent, useMemo, useState, type ReactElement} from 'react';
import {kindOfFile, readFile} from '../../../files/read.js';
import {entriesMatching, expandHome} from '../../../files/typed-path.js';
import {refuseTooManyBytes} from '../../../text/limits.js';
import {decode} from '../../../text/decode.js';
import {InputError, orRefusal} from '../../../text/input-error.js';
import {Preview} from '../../components/board/board-pane.js';
import {Layout} from '../../components/layout.js';
import {Lines} from '../../components/pane.js';
import {Prompt} from '../../components/prompt.js';
import {Scrolled} from '../../components/scrolled.js';
import {tones} from '../../components/tones.js';
import {useMouse} from '../../hooks/use-mouse.js';
import {usePrompt} from '../../hooks/use-prompt.js';
import {openFile} from '../../model/reading.js';
import type {ScreenProps} from '../../model/routes.js';
import type {TypedLine} from '../../model/typed-line.js';
import {openKeys, takeMatch, type Choosing} from './keys.js';

function textOf(file: string): string {
	if (kindOfFile(file) === 'other') throw new InputError('that is not an ordinary file');
	const bytes = readFile(file);
	refuseTooManyBytes(bytes);
	return decode(bytes);
}

function Match({screen, index}: {screen: Choosing; index: number}): ReactElement {
	const name = screen.matches[index];
	const isChosen = index === screen.match;
	const box = useMouse(({action}) => action === 'press' && takeMatch(screen, name));
	return (
		<Box ref={box}>
			<Text {...tones[isChosen ? 'focus' : 'plain']} wrap="truncate">
				{isChosen ? '>' : ' '} {name}
			</Text>
		</Box>
	);
}

export function OpenScreen({file}: ScreenProps['open']): ReactElement {
	const prompt = usePrompt(file);
	const {app, line, text} = prompt;
	// The pointer holds until the line is changed.
	const [pointer, setPointer] = useState<{line: TypedLine; match?: number}>();
	function read(typed: string): void {
		const path = expandHome(typed.trim());
		const refusal = orRefusal(() => openFile(app, path, textOf(path)));
		if (refusal) prompt.refuse(refusal);
	}
	const readGiven = useEffectEvent(read);
	useEffect(() => {
		if (file !== undefined) readGiven(file);
	}, [file]);

	const screen: Choosing = {
		...prompt,
		matches: useMemo(() => entriesMatching(text), [text]),
		match: pointer?.line === line ? pointer.match : undefined,
		pointAt(match) {
			prompt.retype(line);
			setPointer({line, match});
		},
		submit: typed => read(typed.join('')),
	};
	return (
		<Layout
			keys={openKeys}
			screen={screen}
			onText={prompt.insert}
			status="Type the path of the file, or choose with the arrows."
		>
			<Preview puzzle={app.state.puzzle} />
			<Prompt title="Open a file" prompt={prompt}>
				{height => (
					<Lines>
						<Scrolled items={screen.matches} height={height} focus={screen.match ?? 0}>
							{(_, index) => <Match screen={screen} index={index} />}
						</Scrolled>
					</Lines>
				)}
			</Prompt>
		</Layout>
	);
}
