import {printable} from '../printable.js';

/** A piece of a picture, with its top left corner at the origin. */
export type Block = {readonly width: number; readonly height: number; readonly svg: string};

type Attributes = Readonly<Record<string, string | number | undefined>>;

export const ink = '#000';
export const paper = '#fff';

/** Short, and the same on every machine. */
export const rounded = (value: number, places = 2): number => Number(value.toFixed(places));

/** Any text as XML content. Half a surrogate pair and the two noncharacters have no escape. */
export const escaped = (text: string): string =>
	printable(text)
		.replaceAll(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
		.replaceAll('&', '&amp;')
		.replaceAll('<', '&lt;')
		.replaceAll('>', '&gt;');

/** Attributes are never a user's text, and `content` is markup: escape text first. */
export function element(name: string, attributes: Attributes, content?: string): string {
	const written = Object.entries(attributes)
		.filter(([, value]) => value !== undefined)
		.map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`);
	const opening = `<${name}${written.join('')}`;
	return content === undefined ? `${opening}/>` : `${opening}>${content}</${name}>`;
}

/** Nothing, when it would have no members. */
export const group = (attributes: Attributes, members: readonly string[]): string =>
	members.length > 0 ? `${element('g', attributes, `\n${members.join('')}`)}\n` : '';

export const placed = ({svg}: Block, x: number, y: number): string =>
	x === 0 && y === 0 ? svg : group({transform: `translate(${rounded(x)} ${rounded(y)})`}, [svg]);

export const scaled = ({width, height, svg}: Block, factor: number): Block => ({
	width: width * factor,
	height: height * factor,
	svg: group({transform: `scale(${rounded(factor, 4)})`}, [svg]),
});

/** In the middle of a wider block. */
export const centred = (block: Block, width: number): Block => ({
	width,
	height: block.height,
	svg: placed(block, (width - block.width) / 2, 0),
});

/** One below another, their left edges in line. */
export const stack = (blocks: readonly Block[], gap = 0): Block =>
	blocks.reduce((above, block) => ({
		width: Math.max(above.width, block.width),
		height: above.height + gap + block.height,
		svg: above.svg + placed(block, 0, above.height + gap),
	}));

/** Side by side, their tops in line. */
export const row = (blocks: readonly Block[], gap = 0): Block =>
	blocks.reduce((left, block) => ({
		width: left.width + gap + block.width,
		height: Math.max(left.height, block.height),
		svg: left.svg + placed(block, left.width + gap, 0),
	}));

/** In reading order, so many to a row. */
export const grid = (blocks: readonly Block[], columns: number, gap: number): Block =>
	stack(
		Array.from({length: Math.ceil(blocks.length / columns)}, (_, index) =>
			row(blocks.slice(index * columns, (index + 1) * columns), gap),
		),
		gap,
	);

export const rule = (width: number): Block => ({
	width,
	height: 1,
	svg: element('rect', {width, height: 0.75}),
});
