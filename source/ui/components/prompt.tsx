// A line being typed: its keys, its state and its screen.
import {Text} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import {InputError} from '../../text/input-error.js';
import {sentence} from '../../text/phrases.js';
import {printable} from '../../text/printable.js';
import {useStore} from '../hooks/screen.js';
import {backKey, key, type Keys, type WithApp} from '../keys/binding.js';
import {withLineToAdd} from '../model/reading.js';
import type {Size} from '../terminal/geometry.js';
import {Prose} from '../terminal/text.js';
import {Preview} from './board/board.js';
import {Layout, type LayoutProps} from './layout.js';
import {Pane, Room} from './pane.js';
import {Paragraphs, tones} from './text.js';

/** The text on either side of the cursor. */
type TypedLine = readonly [before: string, after: string];

/** The whole number that was typed, or 0 if it is none. */
export const numberIn = (text: string): number =>
	/^\s*\d[\d,]{0,14}\s*$/.test(text) ? Number(text.replaceAll(',', '')) : 0;

const lastWord = /[\p{L}\p{N}]*[^\p{L}\p{N}]*$/u;
const nextWord = /^[^\p{L}\p{N}]*[\p{L}\p{N}]*/u;
const lastCharacter = /(\P{M}\p{M}*)?$/u;
const nextCharacter = /^(\P{M}\p{M}*)?/u;

const back = ([before, after]: TypedLine, over: RegExp): TypedLine => [
	before.replace(over, ''),
	`${over.exec(before)?.[0]}${after}`,
];
const forward = ([before, after]: TypedLine, over: RegExp): TypedLine => [
	`${before}${over.exec(after)?.[0]}`,
	after.replace(over, ''),
];

const lineEdits: Readonly<Record<string, (line: TypedLine) => TypedLine>> = {
	left: line => back(line, lastCharacter),
	right: line => forward(line, nextCharacter),
	'ctrl-left': line => back(line, lastWord),
	'ctrl-right': line => forward(line, nextWord),
	home: line => ['', line.join('')],
	end: line => [line.join(''), ''],
	backspace: ([before, after]) => [before.replace(lastCharacter, ''), after],
	delete: ([before, after]) => [before, after.replace(nextCharacter, '')],
	'ctrl-w': ([before, after]) => [before.replace(lastWord, ''), after],
	'ctrl-end': ([before]) => [before, ''],
};

export type Prompting = WithApp & {
	readonly line: TypedLine;
	readonly text: string;
	readonly error?: string;
	readonly retype: (line: TypedLine) => void;
	readonly insert: (text: string) => void;
	/** The prompt stays, and says why. An error that is not the input's fault is thrown on. */
	readonly refuse: (cause: unknown) => void;
};

/** Every character is text here, `q` and `?` too. */
export const promptKeys = <S extends Prompting>(
	action: string,
	submit: (screen: S) => void,
	isReady = (screen: S): boolean => screen.text.trim() !== '',
): Keys<S> => [
	{
		...key('enter', action, sentence(action), submit),
		obstacle: screen => (isReady(screen) ? undefined : 'Type something first.'),
	},
	key('ctrl-u', 'clear', 'Clear the line', ({retype}) => retype(['', ''])),
	{
		keys: Object.keys(lineEdits),
		label: '←→',
		help: 'Edit the line',
		press: ({line, retype}, name) => retype(lineEdits[name](line)),
	},
	{
		keys: name => /^.$/u.test(name),
		label: 'a-z',
		help: 'Type',
		press: ({insert}, character) => insert(character),
	},
	backKey,
];

export const numberKeys = (
	action: string,
): Keys<Prompting & {readonly take: (number: number) => void}> =>
	promptKeys(action, ({text, refuse, take}) =>
		numberIn(text) === 0 ? refuse('type a whole number, 1 or more') : take(numberIn(text)),
	);

/** The longest path that a system takes. */
const longestLine = 4096;

/** What a screen remembers about the line, until that is changed or refused. */
export type Holding<Held> = {readonly held?: Held; readonly hold: (held?: Held) => void};

/** A line being typed, and what is wrong with it. */
export function usePrompt<Held>(first = ''): Prompting & Holding<Held> {
	const app = useStore();
	const [state, set] = useState<{line: TypedLine; error?: string; held?: Held}>({
		line: [first, ''],
	});
	const [before, after] = state.line;
	const retype = (line: TypedLine): void => set({line});
	return {
		app,
		...state,
		text: before + after,
		retype,
		hold: held => set(({line}) => ({line, held})),
		insert(typed) {
			const text = typed.replace(/[\r\n]+$/, '');
			if (before.length + text.length + after.length > longestLine)
				app.notify('That is too long for this line.');
			else retype([before + printable(text), after]);
		},
		refuse(cause) {
			if (typeof cause !== 'string' && !(cause instanceof InputError)) throw cause;
			const error = sentence(typeof cause === 'string' ? cause : withLineToAdd(cause));
			set(({line}) => ({line, error}));
		},
	};
}

type Props<S> = Omit<LayoutProps<S>, 'onText' | 'children'> & {
	readonly title: string;
	/** In place of the puzzle's start. */
	readonly board?: ReactNode;
	/** A function hears how many rows are left for it. */
	readonly children?: ReactNode | ((height: number) => ReactNode);
};

/** A board beside a line being typed. Under the line are the children, or else what is wrong with it. */
export function PromptScreen<S extends Prompting>(props: Props<S>): ReactElement {
	const {title, board, children, ...layout} = props;
	const {app, puzzle = app.state.puzzle, line, error, insert} = props.screen;
	const [before, after] = line.map(printable);
	function contents({width, height}: Size): ReactElement {
		// A long line is cut on both sides of the cursor, to leave half the pane free.
		const most = Math.max(1, height >> 1) * width - 3;
		const left = height - 1 - Math.ceil((Math.min(before.length + after.length, most) + 3) / width);
		const below = typeof children === 'function' ? children(left) : children;
		return (
			<Paragraphs>
				<Prose>
					<Text {...tones.focus}>{'>\u00A0'}</Text>
					{before.slice(-most)}
					<Text {...tones.focus}>{after ? '|' : '_'}</Text>
					{after.slice(0, Math.max(0, most - before.length))}
				</Prose>
				{error ? <Prose {...tones.bad}>{error}</Prose> : below}
			</Paragraphs>
		);
	}
	return (
		<Layout {...layout} onText={insert}>
			{board ?? <Preview puzzle={puzzle} />}
			<Pane title={title}>
				<Room>{contents}</Room>
			</Pane>
		</Layout>
	);
}
