import truncate from 'cli-truncate';
import {Box} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'fast-string-width';
import {insideOf} from '../draw/layout.js';
import {paint, type Size} from '../draw/text.js';
import type {MenuPane, Pane as DrawnPane} from '../model/screen-definition.js';
import {Rows} from '../terminal/rows.js';
import {Menu} from './menu.js';

/** Ink's borders cannot hold a title, so the top edge is drawn here. */
function topEdge(title: string, width: number): string {
	const label = truncate(title, width - 6);
	const rule = '─'.repeat(width - 5 - stringWidth(label));
	return `${paint.faint('╭─')} ${paint.strong(label)} ${paint.faint(`${rule}╮`)}`;
}

export function Pane({pane, size}: {pane: DrawnPane | MenuPane; size: Size}): ReactElement {
	const inside = insideOf(size);
	return (
		<Box flexDirection="column" flexShrink={0} {...size}>
			<Rows lines={[topEdge(pane.title, size.width)]} width={size.width} />
			<Box
				flexDirection="column"
				height={size.height - 1}
				paddingX={1}
				borderStyle="round"
				borderTop={false}
				borderDimColor
			>
				{'menu' in pane ? (
					// The menu keeps its own scroll position, which holds for one size only.
					<Menu key={`${pane.title} ${inside.height}`} menu={pane.menu} size={inside} />
				) : (
					<Rows lines={pane.draw(inside).slice(0, inside.height)} width={inside.width} />
				)}
			</Box>
		</Box>
	);
}
