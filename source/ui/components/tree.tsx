import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {windowStart} from '../model/clamp.js';
import {Counter} from '../terminal/text.js';
import {Room, Scrolled} from './pane.js';
import {tones, type Tone} from './text.js';

export type TreeNode = {
	readonly label: string;
	/** From the fullest to the shortest. The first that fits is shown. */
	readonly remarks: readonly string[];
	/** Stands at the right edge: in full, or in short if some row in view has no room for that. */
	readonly values?: readonly [full: string, short: string];
	readonly tone: Tone;
	/** The last such node is kept in view. */
	readonly isFocus?: boolean;
	readonly children?: readonly TreeNode[];
};

/** `trunks` are the lines to a node's left. */
type TreeRow = TreeNode & {readonly trunks: string};

/** A level takes `indent` characters. */
const rowsUnder = ({children = []}: TreeNode, indent: number, trunks = ''): TreeRow[] =>
	children.flatMap((child, index) => {
		const [own, beneath] = index === children.length - 1 ? ['└─', '  '] : ['├─', '│ '];
		return [
			{...child, trunks: `${trunks}${own.slice(0, indent)} `},
			...rowsUnder(child, indent, trunks + beneath.slice(0, indent)),
		];
	});

/** A row whose own branch has been shifted out of view trails off to the left. */
const shifted = (trunks: string, cut: number): string =>
	trunks === '' || /[├└]/.test(trunks.slice(cut)) ? trunks.slice(cut) : '… ';

/** In less than this, a deep tree indents by one character. */
const roomyWidth = 50;

/** Room for a label and a short remark; beside long labels, for a word. */
const leastTextWidth = 21;
const wordWidth = 8;

/** The least that a row with a value needs after its trunks. */
const widthWith = ({label, remarks}: TreeNode, value: string): number =>
	[label, ...remarks.slice(-1), value].join(' ').length;

type Props = {
	readonly roots: readonly TreeNode[];
	readonly hasPointer?: boolean;
	readonly isDeep?: boolean;
};

/** Trees, one node a row, which scroll to their focus. */
export function Tree({roots, hasPointer, isDeep}: Props): ReactElement {
	return (
		<Room least={1}>
			{({width: outerWidth, height}) => {
				const width = outerWidth - (hasPointer ? 2 : 0);
				const indent = isDeep && width < roomyWidth ? 1 : 2;
				const rows = roots.flatMap(root => [{...root, trunks: ''}, ...rowsUnder(root, indent)]);
				const focus = rows.findLastIndex(row => row.isFocus);
				const visible = rows.slice(windowStart(rows.length, height, focus)).slice(0, height);
				const isCramped = visible.some(
					row => row.values && row.trunks.length + widthWith(row, row.values[0]) > width,
				);
				const valueOf = ({values}: TreeNode): string => values?.[isCramped ? 1 : 0] ?? '';
				// A deep tree is shifted left, so that the branches in view keep their words.
				const least = Math.min(leastTextWidth, Math.ceil(width * 0.6));
				const textWidth = (row: TreeNode): number =>
					row.values ? widthWith(row, valueOf(row)) : Math.max(least, row.label.length + wordWidth);
				const cut = Math.max(0, ...visible.map(row => row.trunks.length + textWidth(row) - width));
				return (
					<Scrolled items={rows} height={height} focus={focus}>
						{(row, index) => {
							const {label, remarks, tone} = row;
							const trunks = shifted(row.trunks, cut);
							const value = row.values ? ` ${valueOf(row)}` : '';
							const room = width - trunks.length - value.length;
							const texts = remarks.map(remark => `${label}${value ? ' ' : '  '}${remark}`);
							const text = texts.find(({length}) => length <= room) ?? label;
							return (
								<Box height={1} overflowY="hidden">
									<Box flexShrink={0}>
										{hasPointer && <Text {...tones.focus}>{index === focus ? '> ' : '  '}</Text>}
										<Text dimColor>{trunks}</Text>
									</Box>
									<Counter {...tones[tone]} bold={tone === 'focus'}>
										{value ? text.padEnd(room) + value : text}
									</Counter>
								</Box>
							);
						}}
					</Scrolled>
				);
			}}
		</Room>
	);
}
