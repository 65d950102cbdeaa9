// What every screen has: a header, its panes, a status line and its keys.
import stringWidth from 'fast-string-width';
import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {holeNames} from '../../text/notation.js';
import {goalPhrase, plural, startPhrase, titlePhrase, type Names} from '../../text/phrases.js';
import {useKeys} from '../hooks/input.js';
import {useIsOnTop, useStore} from '../hooks/screen.js';
import {bound, key, type Keys} from '../keys/binding.js';
import {paste} from '../model/reading.js';
import type {Heading} from '../model/store.js';
import {useTerminalSize, type Size} from '../terminal/geometry.js';
import {Prose} from '../terminal/text.js';
import {KeyBar} from './key-bar.js';
import {useIsStacked} from './pane.js';
import {Paragraphs, tones} from './text.js';

const leastTitleWidth = 8;

/** The question matters most, so the title gives way to it: first its last part, then the app's name. */
function Header({title, question}: Heading): ReactElement {
	const room = useTerminalSize().width - stringWidth(question) - 4;
	const short = title.replace(/, [^,]*$/, '');
	const branded = [title, short].find(text => stringWidth(`pegwise · ${text}`) <= room);
	return (
		<Box paddingX={1} flexShrink={0}>
			{room >= leastTitleWidth && (
				<Box width={room} marginRight={2}>
					<Text wrap="truncate">
						{branded && <Text bold>pegwise</Text>}
						{branded ? ` · ${branded}` : short}
					</Text>
				</Box>
			)}
			<Text wrap="truncate">{question}</Text>
		</Box>
	);
}

/** "hole 0 empty". A report's "empty 0" could be read as a count. */
export const startInWords = (names: Names, puzzle: Pick<Puzzle, 'board' | 'start'>): string =>
	startPhrase(names, puzzle).replace(
		/^empty (.*)/,
		(_, holes: string) => `${holes.includes(' ') ? 'holes' : 'hole'} ${holes} empty`,
	);

export const goalInWords = (names: Names, goal: Goal): string =>
	'finish' in goal
		? goalPhrase(names, goal)
		: `leave ${goal.maxPegs > 1 ? 'at most ' : ''}${plural(goal.maxPegs, 'peg')}`;

export type LayoutProps<S> = {
	/** What the screen is for, as the help explains it. Without it there is no help. */
	readonly about?: string;
	readonly heading?: Heading;
	readonly status?: ReactNode;
	/** What the keys act on. The header describes its puzzle, or else that of the first screen. */
	readonly screen: S & {readonly puzzle?: Puzzle};
	readonly keys: Keys<NoInfer<S>>;
	/** For a screen that takes text. There a paste is text too, and so is `q`. */
	readonly onText?: (text: string) => void;
	readonly onQuit?: () => void;
	readonly children: ReactNode;
};

const leastSize: Size = {width: 32, height: 14};
const leastPanesHeight = 9;

function Shown<S>(props: LayoutProps<S>): ReactElement {
	const {about, screen, keys, onText, status, children} = props;
	const app = useStore();
	const size = useTerminalSize();
	const isStacked = useIsStacked();
	const {notice, notation} = app.state;
	const {puzzle = app.state.puzzle} = screen;
	const quit = props.onQuit ?? (() => app.set({hasQuit: true}));
	const names = holeNames(puzzle.board, notation);
	const heading = props.heading ?? {
		title: titlePhrase(puzzle),
		question: `${startInWords(names, puzzle)} · ${goalInWords(names, puzzle.goal)}`,
	};
	const showHelp = (about: string): void =>
		app.push({kind: 'help', heading, about, keys: live, quit});
	const everywhere: Keys<S> = [
		...(about ? [key('?', 'help', 'This help', () => showHelp(about))] : []),
		...(onText ? [] : [key('q', 'quit', 'Quit, and print the last solution', quit)]),
	];
	const table: Keys<S> = [...keys, ...everywhere.map(each => ({...each, isStanding: true}))];
	const live = bound(table, screen);
	useKeys(live, onText ?? (text => paste(app, puzzle, text)));

	if (size.width < leastSize.width || size.height < leastSize.height) {
		return (
			<Box {...size} overflow="hidden">
				<Text>{`pegwise needs more room: ${leastSize.width}×${leastSize.height} at least. Ctrl-C quits.`}</Text>
			</Box>
		);
	}
	return (
		<Box flexDirection="column" {...size}>
			<Header {...heading} />
			<Box
				flexDirection={isStacked ? 'column' : 'row'}
				flexGrow={1}
				flexShrink={0}
				flexBasis={leastPanesHeight}
			>
				{children}
			</Box>
			{/* It wraps for as long as the panes can give way. */}
			<Box paddingLeft={1} minHeight={1} flexDirection="column" overflowY="hidden">
				<Paragraphs>{notice ? <Prose {...tones.notable}>{notice}</Prose> : status}</Paragraphs>
			</Box>
			<KeyBar keys={live} />
		</Box>
	);
}

/** A covered screen draws nothing. */
export const Layout = <S,>(props: LayoutProps<S>): ReactNode =>
	useIsOnTop() && <Shown {...props} />;
