import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Puzzle} from '../../rules/puzzle.js';
import {holeNames} from '../../text/notation.js';
import {questionPhrase, titlePhrase} from '../../text/phrases.js';
import {useKeys} from '../hooks/use-keys.js';
import {useAppState} from '../hooks/use-store.js';
import {available, type Keys} from '../keys/binding.js';
import {helpKeys} from '../keys/help.js';
import type {App, Screen as ScreenState} from '../model/state.js';
import {useTerminalSize, type Size} from '../terminal/geometry.js';
import {Header} from './header.js';
import {Help} from './help.js';
import {KeyBar} from './key-bar.js';
import {useIsStacked} from './pane.js';
import {StatusLine} from './status-line.js';

/** What a screen's component is given. */
export type ScreenProps<S extends ScreenState> = {readonly app: App<S>};

export type Props = {
	/** What the screen is for, as the help explains it. */
	readonly about: string;
	readonly keys: Keys;
	/** What the header describes, when that is not the puzzle on the setup screen. */
	readonly puzzle?: Puzzle;
	readonly heading?: {readonly title: string; readonly question: string};
	readonly status: ReactElement;
	readonly children: ReactNode;
};

const leastSize: Size = {width: 32, height: 14};
const leastPanesHeight = 9;

/** What every screen has: a header, its panes or the help, a status line and the key bar. */
export function Screen({about, keys, puzzle, heading, status, children}: Props): ReactElement {
	const app = useAppState();
	const size = useTerminalSize();
	const isStacked = useIsStacked();
	const {helpPage, notice, notation} = app;
	const live = available(helpPage === undefined ? keys : helpKeys(keys), app);
	useKeys(app, live);

	if (size.width < leastSize.width || size.height < leastSize.height) {
		return (
			<Box {...size} overflow="hidden">
				<Text>{`pegwise needs more room: ${leastSize.width}×${leastSize.height} at least. Ctrl-C quits.`}</Text>
			</Box>
		);
	}
	const subject = puzzle ?? app.puzzle;
	return (
		<Box flexDirection="column" {...size}>
			<Header
				title={titlePhrase(subject)}
				question={questionPhrase(holeNames(subject.board, notation), subject)}
				{...heading}
			/>
			<Box
				flexDirection={isStacked ? 'column' : 'row'}
				flexGrow={1}
				flexShrink={0}
				flexBasis={leastPanesHeight}
			>
				{helpPage === undefined ? children : <Help about={about} keys={keys} page={helpPage} />}
			</Box>
			{helpPage === undefined && <StatusLine notice={notice}>{status}</StatusLine>}
			<KeyBar app={app} keys={live} />
		</Box>
	);
}
