import {Box, Text, type BoxProps} from 'ink';
import type {ComponentProps, ReactElement, ReactNode} from 'react';
import {useTerminalSize} from '../terminal/geometry.js';

/** Whether the terminal is so narrow that panes stand one above the other. */
export const useIsStacked = (): boolean => useTerminalSize().width < 56;

type Props = BoxProps & {readonly title: string; readonly children?: ReactNode};

const roundTop = {topLeft: '╭', top: '─', topRight: '╮', left: '│', right: '│'};
const roundBottom = {bottomLeft: '╰', bottom: '─', bottomRight: '╯'};

/** A titled frame. Unless it is given a size, it shares the room with its neighbours. */
export function Pane({title, children, ...layout}: Props): ReactElement {
	return (
		<Box
			flexDirection="column"
			flexGrow={1}
			flexBasis={0}
			minHeight={3}
			paddingX={1}
			borderStyle="round"
			borderDimColor
			{...layout}
		>
			<Box marginTop={-1} flexShrink={0}>
				<Text bold wrap="truncate">{` ${title} `}</Text>
			</Box>
			{children}
		</Box>
	);
}

/** A pane that shares its top edge with the one above, which has `borderBottom={false}`. */
export const LowerPane = (props: Props): ReactElement => (
	<Pane
		flexGrow={0}
		flexShrink={0}
		flexBasis={undefined}
		borderStyle={{...roundTop, ...roundBottom, topLeft: '├', topRight: '┤'}}
		{...props}
	/>
);

/** Children one below the other, at their own height. */
export const Lines = (props: ComponentProps<typeof Box>): ReactElement => (
	<Box flexDirection="column" flexShrink={0} {...props} />
);

/** The last lines of a pane, which are cut short if even they do not fit. */
export const Foot = ({children}: {children: ReactNode}): ReactElement => (
	<Box flexDirection="column" overflowY="hidden">
		<Lines>{children}</Lines>
	</Box>
);
