/** Text from outside, without the characters that could steer or reorder a terminal. */
export const printable = (text: string): string =>
	text.replaceAll(/[\t\n\r]/g, ' ').replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '');
