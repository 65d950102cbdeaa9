import {Text} from 'ink';
import {Fragment, type ReactElement, type ReactNode} from 'react';
import {windowStart} from '../model/clamp.js';

type Props<Item> = {
	readonly items: readonly Item[];
	readonly height: number;
	readonly focus: number;
	readonly children: (item: Item, index: number) => ReactNode;
};

/** A row for each item around `focus`. Where some are left out, a row says how many. */
export function Scrolled<Item>({items, height, focus, children}: Props<Item>): ReactElement {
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
