/** Text from outside, without the characters that could steer or reorder a terminal. */
export const printable = (text: string): string =>
	text.replaceAll(/[\t\n\r]/g, ' ').replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '');

/** Text from outside, made safe to show and cut to at most this many characters. */
export function excerpt(text: string, length: number): string {
	const characters = Array.from(printable(text.slice(0, 4 * length)));
	return characters.length > length
		? `${characters.slice(0, length - 1).join('')}…`
		: characters.join('');
}

/** A piece of the input as a message shows it. A lone control character is shown by its number. */
export function quoted(text: string): string {
	const shown = excerpt(text, 40);
	if (shown || text.length !== 1) return `"${shown}"`;
	return `"U+${text.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}"`;
}
