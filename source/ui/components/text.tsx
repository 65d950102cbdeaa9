// Colours, paragraphs of our own words, and the rows of a list.
import {Box, Text, type TextProps} from 'ink';
import {Children, type ReactElement, type ReactNode} from 'react';
import type {Progress} from '../../search/index.js';
import {plural} from '../../text/phrases.js';
import {useMouse} from '../hooks/input.js';
import {Counter, Prose} from '../terminal/text.js';
import {Lines, Pane, Room} from './pane.js';

/** Props for `Text`. No colour here vanishes on a white or a black background. */
export const tones = {
	plain: {},
	faint: {dimColor: true},
	strong: {bold: true},
	focus: {color: 'cyan', bold: true},
	good: {color: 'green', bold: true},
	bad: {color: 'red', bold: true},
	notable: {color: 'magenta', bold: true},
	peg: {color: '#cc6600', bold: true},
} as const satisfies Record<string, TextProps>;

export type Tone = keyof typeof tones;

/** A paragraph of our own words, in which keys stand between backticks. */
export const keyed = (text: string): ReactElement => (
	<Prose>
		{text.split('`').map((part, index) => (
			<Text key={index} {...tones[index % 2 ? 'focus' : 'plain']}>
				{part}
			</Text>
		))}
	</Prose>
);

/** Each child is a paragraph, and may be a plain string. */
export const Paragraphs = ({children}: {children: ReactNode}): ReactElement => (
	<Lines gap={1}>
		{Children.map(children, child => (typeof child === 'string' ? <Prose>{child}</Prose> : child))}
	</Lines>
);

type ChoiceProps = {
	readonly label: string;
	readonly isSelected?: boolean;
	readonly choose?: () => void;
};

/** A row of a list to choose from, with the pointer or with a click. */
export function Choice({label, isSelected, choose}: ChoiceProps): ReactElement {
	const box = useMouse(({action}) => action === 'press' && choose?.());
	return (
		<Box ref={box} flexGrow={1}>
			<Text {...tones[isSelected ? 'focus' : 'plain']} wrap="truncate">
				{isSelected ? '>' : ' '} {label}
			</Text>
		</Box>
	);
}

type Props = {readonly title: string; readonly isCentred?: boolean; readonly children: ReactNode};

export const ProsePane = ({title, isCentred, children}: Props): ReactElement => (
	<Pane title={title}>
		<Room>
			{({height}) => (
				<Lines minHeight={height} justifyContent={isCentred ? 'center' : 'flex-start'}>
					<Paragraphs>{children}</Paragraphs>
				</Lines>
			)}
		</Room>
	</Pane>
);

export const ProgressLine = ({progress}: {progress?: Progress}): ReactElement => (
	<Counter>
		{progress ? `${progress.task}: ${plural(progress.positions, 'position')}…` : 'Starting…'}
	</Counter>
);
