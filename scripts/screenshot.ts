import type {IBufferCell} from '@xterm/headless';
import type {Terminal} from './terminal.js';

const cell = {width: 9, height: 18};
const margin = 12;

/** A background, a foreground and the first eight colours. */
export const themes = {
	dark: '#1b1d23 #d8dce3 #1b1d23 #f0717a #98d17a #e5c07b #61afef #d08be6 #5fd0dd #d8dce3',
	light: '#ffffff #202020 #000000 #cd3131 #00a000 #949800 #0451a5 #bc05bc #0598bc #555555',
};

/** Strokes through the middle of a cell, since fonts leave gaps between box-drawing characters. */
const strokes: Record<string, string> = {
	'─': 'm-4.5 0h9',
	'│': 'm0-9v18',
	'├': 'm0-9v18m0-9h4.5',
	'┤': 'm0-9v18m0-9h-4.5',
	'└': 'm0-9v9h4.5',
	'╭': 'm0 9v-4.5q0-4.5 4.5-4.5',
	'╮': 'm0 9v-4.5q0-4.5-4.5-4.5',
	'╰': 'm0-9v4.5q0 4.5 4.5 4.5',
	'╯': 'm0-9v4.5q0 4.5-4.5 4.5',
};

/** One of the 6×6×6 colours that follow the first sixteen. */
function cubeColour(index: number): string {
	const steps = [36, 6, 1].map(place => Math.floor((index - 16) / place) % 6);
	return `rgb(${steps.map(step => step && 55 + 40 * step).join()})`;
}

/** What a terminal shows, as an SVG document. */
export function screenshot(
	{emulator: {buffer, cols, rows}}: Terminal,
	theme = themes.dark,
): string {
	const [background, foreground, ...palette] = theme.split(' ');
	const colourOf = (index: number): string => (index < 16 ? palette[index % 8] : cubeColour(index));
	function styleOf(character: IBufferCell): string {
		const colour = character.isFgPalette() ? colourOf(character.getFgColor()) : foreground;
		return `fill="${colour}"${character.isBold() ? ' font-weight="bold"' : ''}${character.isDim() ? ' opacity=".55"' : ''}`;
	}
	const fills: string[] = [];
	const texts: string[] = [];
	let frames = '';
	for (let row = 0; row < rows; row++) {
		const y = margin + (row + 0.5) * cell.height;
		const words: Array<{x: number; style: string; text: string}> = [];
		for (let column = 0; column < cols; column++) {
			const character = buffer.active.getLine(row)?.getCell(column);
			const text = character?.getChars().trim();
			if (character?.isBgPalette()) {
				const box = `M${margin + column * cell.width} ${y - 9}h9v18h-9z`;
				const fill = colourOf(character.getBgColor());
				fills.push(`<path d="${box}" fill="${fill}" shape-rendering="crispEdges"/>`);
			}
			if (!character || !text) continue;
			const [x, style, last] = [margin + column * cell.width, styleOf(character), words.at(-1)];
			if (text in strokes) frames += `M${x + cell.width / 2} ${y}${strokes[text]}`;
			else if (last?.style === style && last.x + last.text.length * cell.width === x)
				last.text += text;
			else words.push({x, style, text});
		}
		for (const {x, style, text} of words) {
			const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
			texts.push(`<text x="${x}" y="${y + 5}" ${style}>${escaped}</text>`);
		}
	}
	const size = `width="${cols * cell.width + 2 * margin}" height="${rows * cell.height + 2 * margin}"`;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="15">`,
		`<rect ${size} rx="8" fill="${background}"/>`,
		`<path d="${frames}" fill="none" stroke="${foreground}" opacity=".45"/>`,
		...fills,
		...texts,
		'</svg>\n',
	].join('\n');
}
