import type {TextProps} from 'ink';

/** Props for `Text`. No colour here vanishes on a white or a black background. */
export const tones = {
	plain: {},
	faint: {dimColor: true},
	strong: {bold: true},
	focus: {color: 'cyan', bold: true},
	good: {color: 'green', bold: true},
	bad: {color: 'red', bold: true},
	notable: {color: 'magenta', bold: true},
	peg: {color: '#cc6600', bold: true},
} as const satisfies Record<string, TextProps>;

export type Tone = keyof typeof tones;
