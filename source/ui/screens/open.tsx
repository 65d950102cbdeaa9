import {useEffect, useEffectEvent, useMemo, type ReactElement} from 'react';
import {kindOfFile, readFile} from '../../files/read.js';
import {entriesMatching, expandHome, splitTyped} from '../../files/typed-path.js';
import {decode} from '../../text/decode.js';
import {InputError, orRefusal} from '../../text/input-error.js';
import {refuseTooManyBytes} from '../../text/limits.js';
import {Lines, Scrolled} from '../components/pane.js';
import {promptKeys, PromptScreen, usePrompt} from '../components/prompt.js';
import type {Holding, Prompting} from '../components/prompt.js';
import {Choice} from '../components/text.js';
import {key, pageKeys, type Keys} from '../keys/binding.js';
import {wrapped} from '../model/clamp.js';
import {openFile} from '../model/reading.js';
import type {ScreenProps} from '../model/store.js';

/** The entries that the half-typed path could mean. The one that has the pointer is held. */
type Choosing = Prompting & Holding<number> & {readonly matches: readonly string[]};

function textOf(file: string): string {
	if (kindOfFile(file) === 'other') throw new InputError('that is not an ordinary file');
	const bytes = readFile(file);
	refuseTooManyBytes(bytes);
	return decode(bytes);
}

function read({app, refuse}: Prompting, typed: string): void {
	const path = expandHome(typed.trim());
	const refusal = orRefusal(() => openFile(app, path, textOf(path)));
	if (refusal) refuse(refusal);
}

function sharedStart([first = '', ...others]: readonly string[]): string {
	let shared = first;
	while (!others.every(other => other.startsWith(shared))) shared = shared.slice(0, -1);
	return shared;
}

/** Types a match in. A file is opened; a folder is only entered. */
function takeMatch(screen: Choosing, name: string): void {
	const path = splitTyped(screen.text)[0] + name;
	screen.retype([path, '']);
	if (splitTyped(name)[1] !== '') read(screen, path);
}

function complete({text, retype, matches, held}: Choosing): void {
	const rest = held === undefined ? sharedStart(matches) : matches[held];
	if (matches.length > 0) retype([splitTyped(text)[0] + rest, '']);
}

/** Round the matches, and through the line itself between the last and the first. */
function moveAmong({matches: {length}, held = length, hold}: Choosing, by: number): void {
	const next = wrapped(held + by, length + 1);
	hold(next < length ? next : undefined);
}

const openKeys: Keys<Choosing> = [
	{...pageKeys(moveAmong), keys: ['down', 'up'], name: 'choose'},
	key('tab', 'complete', 'Complete the name', complete),
	...promptKeys<Choosing>(
		'open',
		screen =>
			screen.held === undefined
				? read(screen, screen.text)
				: takeMatch(screen, screen.matches[screen.held]),
		({text, held}) => text.trim() !== '' || held !== undefined,
	),
];

export function OpenScreen({file}: ScreenProps['open']): ReactElement {
	const prompt = usePrompt<number>(file);
	const {text, held} = prompt;
	const readGiven = useEffectEvent(() => file !== undefined && read(prompt, file));
	useEffect(() => void readGiven(), []);
	const screen = {...prompt, matches: useMemo(() => entriesMatching(text), [text])};
	return (
		<PromptScreen
			title="Open a file"
			keys={openKeys}
			screen={screen}
			status="Type the path of the file, or choose with the arrows."
		>
			{height => (
				<Lines>
					<Scrolled items={screen.matches} height={height} focus={held ?? 0}>
						{(name, index) => (
							<Choice
								label={name}
								isSelected={index === held}
								choose={() => takeMatch(screen, name)}
							/>
						)}
					</Scrolled>
				</Lines>
			)}
		</PromptScreen>
	);
}
