import {Box, Text, useIsScreenReaderEnabled} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {useSize} from '../hooks/use-size.js';
import {wrapped} from '../model/clamp.js';
import {Room} from './room.js';

type Props = {readonly page: number; readonly children: ReactNode};

function Page({page, height, children}: Props & {height: number}): ReactElement {
	const [box, content] = useSize();
	const isPaged = !useIsScreenReaderEnabled() && height > 1 && (content?.height ?? 0) > height;
	const room = isPaged ? height - 1 : height;
	const pages = isPaged ? Math.ceil((content?.height ?? 0) / room) : 1;
	const shown = wrapped(page, pages);
	return (
		<>
			<Box height={room} flexDirection="column" overflowY="hidden">
				<Box ref={box} flexDirection="column" flexShrink={0} marginTop={-shown * room}>
					{children}
				</Box>
			</Box>
			{isPaged && (
				<Text dimColor wrap="truncate">{`page ${shown + 1} of ${pages}: ↑↓ to turn`}</Text>
			)}
		</>
	);
}

/** One page of its content. Page numbers go round, so that a key need not know how many there are. */
export const Pager = (props: Props): ReactElement => (
	<Room>{({height}) => <Page {...props} height={height} />}</Room>
);
