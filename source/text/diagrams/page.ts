import {paragraph} from './lettering.js';
import {
	centred,
	element,
	escaped,
	grid,
	paper,
	placed,
	rule,
	scaled,
	stack,
	type Graphic,
} from './svg.js';

/** With its margins this is 960 pixels high: ten inches, which A4 and US Letter can both print. */
export const page = {width: 680, height: 912};
const margin = 24;
export const gap = 16;

export const prose = (text: string, width: number): Graphic => paragraph(text, width, {size: 12});

export const heading = (text: string, width: number): Graphic =>
	paragraph(text, width, {size: 13, isBold: true});

export const footnote = (text: string): Graphic => paragraph(text, page.width, {size: 10});

/** Narrower than this, a caption would break at every word. */
const leastFigureWidth = 120;

export function captioned(diagram: Graphic, caption: string, lead?: string): Graphic {
	const width = Math.max(diagram.width, leastFigureWidth);
	const size = Math.max(12, width / 24);
	return stack(
		[centred(diagram, width), paragraph(caption, width, {size, isCentred: true}, lead)],
		3,
	);
}

export type FreeSpace = {readonly width: number; readonly height: number};
export type Gallery = {readonly graphic: Graphic; readonly scale: number};

/** What these leave of a page. Words that fill more than half of it make the sheet longer. */
export function spaceBeside(...graphics: readonly Graphic[]): FreeSpace {
	const taken = graphics.reduce((sum, {height}) => sum + height + gap, 0);
	return {width: page.width, height: Math.max(page.height / 2, page.height - taken)};
}

/** Sets figures of one width in as many columns as lets them be largest in the space. */
export function gallery(figures: readonly Graphic[], space: FreeSpace, mostScale = 1.2): Gallery {
	const outlines = figures.map(figure => ({...figure, svg: ''}));
	const scaleIn = (columns: number): number => {
		const {width, height} = grid(outlines, columns, gap);
		return Math.min(space.width / width, space.height / height, mostScale);
	};
	const scales = figures.map((_, index) => scaleIn(index + 1));
	const scale = Math.max(...scales);
	const columns = scales.lastIndexOf(scale) + 1;
	const cell = (space.width / scale + gap) / columns - gap;
	const spread = figures.map(figure => centred(figure, cell));
	return {graphic: scaled(grid(spread, columns, gap), scale), scale};
}

export const titleBar = (title: string, lines: readonly string[]): Graphic =>
	stack(
		[
			paragraph(title, page.width, {size: title.length > 60 ? 14 : 20, isBold: true}),
			...lines.map(line => prose(line, page.width)),
			rule(page.width),
		],
		4,
	);

/** Below this scale the names in the holes could not be read. */
const leastScale = 0.6;

/** A whole SVG file: a page, or a poster of that shape if the figures' `scale` is too small. */
export function svgDocument(title: string, parts: readonly Graphic[], scale: number): string {
	const zoom = Math.max(1, leastScale / scale);
	const body = stack(parts, gap);
	const width = page.width + 2 * margin;
	const height = Math.ceil(body.height) + 2 * margin;
	const content = [
		'',
		element('title', {}, escaped(title)),
		element('rect', {width, height, fill: paper}),
		placed(body, margin, margin),
	];
	const attributes = {
		xmlns: 'http://www.w3.org/2000/svg',
		width: Math.round(width * zoom),
		height: Math.round(height * zoom),
		viewBox: `0 0 ${width} ${height}`,
		'font-family': 'Helvetica, Arial, sans-serif',
	};
	return `${element('svg', attributes, content.join('\n'))}\n`;
}
