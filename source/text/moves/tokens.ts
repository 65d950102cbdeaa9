import {placeIn, type Line} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {InputError} from '../input-error.js';

const patterns = {
	/** `1.`, `1:`, `Move 1`, `#1`. A `1)` is told from the end of a bracket later. */
	number: String.raw`(?:(?:move|jump|step) ?#?|#)\d{1,4}(?: ?[.:)]| -(?= )|(?=\s))(?! ?(?:to|over)\b)|(?<![\w>→/–—-] ?)\d{1,4}(?:\.(?!\s*$)|:)|(?<=\w\s+)\d{1,4}(?:\.(?!\s*$)|:)(?<!(?:to|over|into) +\d+.)`,
	over: String.raw`(?:over|jumping over|jumping|removing|via)\b`,
	link: String.raw`(?:into|onto|to)\b|(?<=\d)x|x(?= )|[-–—−=]{1,2}>|[-–—−]{1,2}|[>→⇒➔➜⟶×/]`,
	hole: String.raw`[a-z]{0,2}\d{1,9}(?!\d)|cent(?:er|re)\b`,
	filler: String.raw`(?:moves|jumps|solution) ?[:=]|(?:from|moves?|jumps?|pegs?|holes?|lands?|in)\b|^\s*[-*•] (?=\S)|[\s"'\x60|:]`,
	open: String.raw`[[({]`,
	close: String.raw`[\])}]`,
	comma: ',',
	stop: String.raw`[;.]|(?:then|and)\b`,
};

export type TokenKind = keyof typeof patterns;

export type Token = {
	readonly kind: TokenKind;
	readonly text: string;
	readonly line: Line;
	readonly index: number;
};

const order: readonly TokenKind[] = [
	'number',
	'over',
	'filler',
	'link',
	'hole',
	'open',
	'close',
	'comma',
	'stop',
];

const anyToken = new RegExp(order.map(kind => `(${patterns[kind]})`).join('|'), 'iy');

export const examples = 'write jumps like 3-1-0, 3-0 or d2-d4';

/** The tokens of a line, without spaces and words that say nothing. */
export function tokensOf(line: Line): Token[] {
	const tokens: Token[] = [];
	const text = line.text.replaceAll(/[\uFF01-\uFF5E]/g, wide => wide.normalize('NFKC'));
	for (let index = 0; index < text.length; index = anyToken.lastIndex) {
		anyToken.lastIndex = index;
		const match = anyToken.exec(text);
		if (!match) {
			const [word] = text.slice(index, index + 50).split(' ');
			throw new InputError(
				`${quoted(word)} is no part of a jump; ${examples}, and put remarks after a #`,
				placeIn(line, index),
			);
		}
		const kind = order[match.indexOf(match[0], 1) - 1];
		if (kind !== 'filler') tokens.push({kind, text: match[0], line, index});
	}
	return tokens;
}
