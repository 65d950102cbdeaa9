// Panes, and the ways to fit into one: by measuring, scrolling or paging.
import {Box, measureElement, Text, useIsScreenReaderEnabled} from 'ink';
import type {BoxProps, DOMElement} from 'ink';
import {Fragment, useLayoutEffect, useRef, useState} from 'react';
import type {ComponentProps, ReactElement, ReactNode, RefObject} from 'react';
import {windowStart, wrapped} from '../model/clamp.js';
import {useTerminalSize, type Size} from '../terminal/geometry.js';

/** Whether the terminal is so narrow that panes stand one above the other. */
export const useIsStacked = (): boolean => useTerminalSize().width < 56;

type PaneProps = BoxProps & {readonly title: string; readonly children?: ReactNode};

const roundTop = {topLeft: '╭', top: '─', topRight: '╮', left: '│', right: '│'};
const roundBottom = {bottomLeft: '╰', bottom: '─', bottomRight: '╯'};

/** A titled frame. Unless it is given a size, it shares the room with its neighbours. */
export function Pane({title, children, ...layout}: PaneProps): ReactElement {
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
export const LowerPane = (props: PaneProps): ReactElement => (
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

/** Gives a ref for a box, and the size that flexbox gave that box; none before the first layout. */
export function useSize(): [RefObject<DOMElement | null>, Size | undefined] {
	const box = useRef<DOMElement>(null);
	const [size, setSize] = useState<Size>();
	// After every render, since any neighbour may have grown.
	// oxlint-disable-next-line react/exhaustive-deps
	useLayoutEffect(() => {
		const now = box.current && measureElement(box.current);
		if (now && (now.width !== size?.width || now.height !== size.height)) setSize(now);
	});
	return [box, size];
}

type RoomProps = {
	readonly least?: number;
	readonly marginX?: number;
	readonly children: (size: Size) => ReactNode;
};

/** Takes the room that its neighbours leave, and tells its content how much that is. */
export function Room({least = 0, marginX = 0, children}: RoomProps): ReactElement {
	const [box, size] = useSize();
	return (
		<Box
			ref={box}
			marginX={marginX}
			flexGrow={1}
			flexShrink={0}
			flexBasis={least}
			flexDirection="column"
			overflowY="hidden"
		>
			<Box flexDirection="column" flexShrink={0}>
				{size && size.height > 0 && children(size)}
			</Box>
		</Box>
	);
}

type ScrolledProps<Item> = {
	readonly items: readonly Item[];
	readonly height: number;
	readonly focus: number;
	readonly children: (item: Item, index: number) => ReactNode;
};

/** A row for each item around `focus`. Where some are left out, a row says how many. */
export function Scrolled<Item>({
	items,
	height,
	focus,
	children,
}: ScrolledProps<Item>): ReactElement {
	const first = windowStart(items.length, height, focus);
	const below = items.length - first - height;
	function rowAt(item: Item, y: number): ReactNode {
		const more =
			(y === 0 && first > 0 && `↑ ${first + 1}`) ||
			(y === height - 1 && below > 0 && `↓ ${below + 1}`);
		return more && height > 2 ? (
			<Text dimColor>{`  ${more} more`}</Text>
		) : (
			children(item, first + y)
		);
	}
	return (
		<>
			{items.slice(first, first + Math.max(0, height)).map((item, y) => (
				<Fragment key={y}>{rowAt(item, y)}</Fragment>
			))}
		</>
	);
}

type PagerProps = {readonly page: number; readonly children: ReactNode};

function Page({page, height, children}: PagerProps & {height: number}): ReactElement {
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
export const Pager = (props: PagerProps): ReactElement => (
	<Room>{({height}) => <Page {...props} height={height} />}</Room>
);
