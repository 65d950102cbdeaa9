import chalk from 'chalk';
import stringWidth from 'fast-string-width';
import wrapAnsi from 'wrap-ansi';

export type Size = {readonly width: number; readonly height: number};

export type Paint = (text: string) => string;

/** Only the terminal's own colours, and none that vanishes on a white or a black background. */
export const paint = {
	plain: (text: string): string => text,
	faint: chalk.dim,
	strong: chalk.bold,
	key: chalk.cyan.bold,
	focus: chalk.cyan.bold,
	good: chalk.green.bold,
	bad: chalk.red.bold,
	notable: chalk.magenta.bold,
} as const satisfies Record<string, Paint>;

export const clamp = (value: number, least: number, most: number): number =>
	Math.max(least, Math.min(value, most));

export const blankLines = (count: number): string[] =>
	Array.from({length: Math.max(0, count)}, () => '');

/** A line that fits is left as it is, with its indentation. */
export const wrap = (text: string, width: number): string[] =>
	text
		.split('\n')
		.flatMap(line =>
			stringWidth(line) <= width
				? line
				: wrapAnsi(line, Math.max(1, width), {hard: true}).split('\n'),
		);

/** Wraps each paragraph, with a blank line between two. */
export const paragraphs = (texts: readonly string[], width: number): string[] =>
	wrap(texts.filter(Boolean).join('\n\n'), width);

export const padded = (line: string, width: number): string =>
	line + ' '.repeat(Math.max(0, width - stringWidth(line)));

export const centered = (line: string, width: number): string =>
	' '.repeat(Math.max(0, (width - stringWidth(line)) >> 1)) + line;

/** `top` at the top and `bottom` at the bottom. When both do not fit, `top` is cut. */
export function pinned(
	top: readonly string[],
	bottom: readonly string[],
	height: number,
): string[] {
	const room = Math.max(0, height - bottom.length);
	return [...top.slice(0, room), ...blankLines(room - top.length), ...bottom];
}

export const sideBySide = (
	left: readonly string[],
	width: number,
	right: readonly string[],
): string[] =>
	Array.from(
		{length: Math.max(left.length, right.length)},
		(_, y) => padded(left[y] ?? '', width) + (right[y] ?? ''),
	);

/** Where a window of `room` begins, so that `focus` is as near its middle as the ends allow. */
export const windowStart = (length: number, room: number, focus: number): number =>
	clamp(focus - (room >> 1), 0, Math.max(0, length - room));

/** The lines around `focus`. Where some are left out, a line says how many. */
export function scrolled(lines: readonly string[], height: number, focus: number): string[] {
	const first = windowStart(lines.length, height, focus);
	const shown = lines.slice(first, first + Math.max(0, height));
	const below = lines.length - first - height;
	if (height < 3) return shown;
	if (first > 0) shown[0] = paint.faint(`  ↑ ${first + 1} more`);
	if (below > 0) shown[height - 1] = paint.faint(`  ↓ ${below + 1} more`);
	return shown;
}

/** One page of the lines. Page numbers go round, so that a reducer need not know how many there are. */
export function paged(lines: readonly string[], height: number, page: number): string[] {
	if (lines.length <= height || height < 2) return [...lines];
	const room = height - 1;
	const pages = Math.ceil(lines.length / room);
	const shown = ((page % pages) + pages) % pages;
	const foot = paint.faint(`page ${shown + 1} of ${pages}: ↑↓ to turn`);
	return pinned(lines.slice(shown * room), [foot], height);
}

/** Fills lines with whole items. */
export function flowed(items: readonly string[], width: number): string[] {
	const lines: string[] = [];
	for (const item of items) {
		const joined = `${lines.at(-1)}  ${item}`;
		if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
		else lines.push(item);
	}
	return lines;
}
