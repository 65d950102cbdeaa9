import stringWidth from 'fast-string-width';
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Goal, Puzzle} from '../../rules/puzzle.js';
import {goalPhrase, plural, startPhrase, type Names} from '../../text/phrases.js';
import type {Heading} from '../model/routes.js';
import {useTerminalSize} from '../terminal/geometry.js';

const leastTitleWidth = 8;

/** The question matters most, so the title gives way to it: first its last part, then the app's name. */
export function Header({title, question}: Heading): ReactElement {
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
