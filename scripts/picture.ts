// Runs the real app to the seventh call of its first search, and saves that screen for the readme.
import {writeFileSync} from 'node:fs';
import type {IBufferCell} from '@xterm/headless';
import {keys, Terminal} from './terminal.js';

const cell = {width: 9, height: 18};
const margin = 12;
const [background, foreground] = ['#1b1d23', '#d8dce3'];
const palette = [
	'#1b1d23',
	'#f0717a',
	'#98d17a',
	'#e5c07b',
	'#61afef',
	'#d08be6',
	'#5fd0dd',
	'#d8dce3',
];

/** Strokes through the middle of a cell, since fonts leave gaps between box-drawing characters. */
const strokes: Record<string, string> = {
	'─': 'm-4.5 0h9',
	'│': 'm0-9v18',
	'╭': 'm0 9v-4.5q0-4.5 4.5-4.5',
	'╮': 'm0 9v-4.5q0-4.5-4.5-4.5',
	'╰': 'm0-9v4.5q0 4.5 4.5 4.5',
	'╯': 'm0-9v4.5q0 4.5-4.5 4.5',
};

function styleOf(character: IBufferCell): string {
	const colour = character.isFgPalette() ? palette[character.getFgColor() % 8] : foreground;
	return `fill="${colour}"${character.isBold() ? ' font-weight="bold"' : ''}${character.isDim() ? ' opacity=".55"' : ''}`;
}

function svgOf({emulator: {buffer, cols, rows}}: Terminal): string {
	const texts: string[] = [];
	let frames = '';
	for (let row = 0; row < rows; row++) {
		const y = margin + (row + 0.5) * cell.height;
		const words: Array<{x: number; style: string; text: string}> = [];
		for (let column = 0; column < cols; column++) {
			const character = buffer.active.getLine(row)?.getCell(column);
			const text = character?.getChars().trim();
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
		`<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="ui-monospace, Menlo, Consolas, monospace" font-size="15">`,
		`<rect ${size} rx="8" fill="${background}"/>`,
		`<path d="${frames}" fill="none" stroke="${foreground}" opacity=".45"/>`,
		...texts,
		'</svg>\n',
	].join('\n');
}

const terminal = new Terminal([process.execPath, 'dist/cli.js']);
await terminal.showing('enter solve');
await terminal.press(`${keys.enter} ${keys.right.repeat(6)}`, 'calls 7');
writeFileSync('docs/screen.svg', svgOf(terminal));
terminal.type('q');
await terminal.exitCode;
