import {Box, Text} from 'ink';
import {useEffect, useEffectEvent, useMemo, useState, type ReactElement} from 'react';
import {kindOfFile, readFile} from '../../files/read.js';
import {entriesMatching, expandHome, splitTyped} from '../../files/typed-path.js';
import {decode} from '../../text/decode.js';
import {InputError, orRefusal} from '../../text/input-error.js';
import {refuseTooManyBytes} from '../../text/limits.js';
import {Preview} from '../components/board/board.js';
import {Layout} from '../components/layout.js';
import {Lines, Scrolled} from '../components/pane.js';
import {Prompt, promptKeys, usePrompt} from '../components/prompt.js';
import type {Prompting, TypedLine} from '../components/prompt.js';
import {tones} from '../components/text.js';
import {useMouse} from '../hooks/input.js';
import {key, pageKeys, type Keys} from '../keys/binding.js';
import {wrapped} from '../model/clamp.js';
import {openFile} from '../model/reading.js';
import type {ScreenProps} from '../model/store.js';

type Choosing = Prompting & {
	/** The entries that the half-typed path could mean, and the one that has the pointer. */
	readonly matches: readonly string[];
	readonly match?: number;
	readonly pointAt: (match?: number) => void;
	readonly submit: (line: TypedLine) => void;
};

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

/** Types a match in. A file is opened; a folder is only entered. */
function takeMatch({text, retype, submit}: Choosing, name: string): void {
	const line = [splitTyped(text)[0] + name, ''] as const;
	retype(line);
	if (splitTyped(name)[1] !== '') submit(line);
}

function complete({text, retype, matches, match}: Choosing): void {
	const rest = match === undefined ? sharedStart(matches) : matches[match];
	if (matches.length > 0) retype([splitTyped(text)[0] + rest, '']);
}

/** Round the matches, and through the line itself between the last and the first. */
function moveAmong({matches: {length}, match = length, pointAt}: Choosing, by: number): void {
	const next = wrapped(match + by, length + 1);
	pointAt(next < length ? next : undefined);
}

const openKeys: Keys<Choosing> = [
	{...pageKeys(moveAmong), keys: ['down', 'up'], name: 'choose'},
	key('tab', 'complete', 'Complete the name', complete),
	...promptKeys<Choosing>(
		'open',
		screen =>
			screen.match === undefined
				? screen.submit(screen.line)
				: takeMatch(screen, screen.matches[screen.match]),
		({text, match}) => text.trim() !== '' || match !== undefined,
	),
];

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
