import type {Tone} from '../tones.js';

/** How one hole looks. Symbol and brackets say everything; the tone only underlines it. */
export type Glyph = {
	readonly symbol: string;
	readonly brackets?: '()' | '[]' | '<>';
	readonly tone: Tone;
	/** On a large board a peg is a solid disc, a hole a ring, and a wall neither. */
	readonly shape?: 'disc' | 'ring';
};

export const peg: Glyph = {symbol: 'O', tone: 'peg', shape: 'disc'};
export const empty: Glyph = {symbol: '.', tone: 'plain', shape: 'ring'};

/** An empty hole with something to say. */
export const markedHole = (symbol: string, tone: Tone): Glyph => ({...empty, symbol, tone});

export const left: Glyph = markedHole('*', 'notable');
export const taken: Glyph = markedHole('x', 'bad');
export const landed: Glyph = {...peg, brackets: '()', tone: 'good'};
export const lifted: Glyph = {...peg, brackets: '()', tone: 'notable'};

export const underCursor = (glyph: Glyph): Glyph => ({...glyph, brackets: '[]', tone: 'focus'});
export const asFinish = (glyph: Glyph): Glyph => ({
	...glyph,
	brackets: '<>',
	tone: glyph.shape === 'disc' ? glyph.tone : 'good',
});

export const bracketed = (text: string, brackets: Glyph['brackets']): string =>
	brackets ? brackets[0] + text + brackets[1] : text;
