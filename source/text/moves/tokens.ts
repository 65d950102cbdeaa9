import {errorAt, type Line} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {narrowed} from '../boards/symbols.js';

type TokenKind = 'count' | 'over' | 'link' | 'hole' | 'open' | 'close' | 'pause' | 'stop';

export type Token = {
	readonly kind: TokenKind;
	readonly text: string;
	readonly line: Line;
	readonly index: number;
};

/** The first pattern that matches wins. What has no kind says nothing, and is left out. */
const patterns: readonly (readonly [TokenKind | undefined, RegExp])[] = [
	['count', /(?:move|jump|step) ?#?\d{1,4}(?: ?[.:)]| [-–] (?=\w+[-–→]))|#\d{1,4}[.:)]?/iy],
	[
		'over',
		/(?:jumping over|over|jumping|removing|via)\b|(?<=\d )jumps(?= [a-z]?\d+ (?:in)?to\b)/iy,
	],
	[undefined, /^\s*[-*•] |[\s"'`|]+|(?:moves|jumps|solution) ?[:=]/iy],
	[undefined, /(?:from|moves?|jumps?|steps?|pegs?|holes?)\b|(?<=[a-z"']):/iy],
	['link', /(?:into|onto|to)\b|(?<=\d)x|x(?= )|[-–—−=]{1,2}>|[-–—−]{1,2}|[>→⇒➔➜⟶×/]/iy],
	['hole', /[a-z]{0,2}\d{1,9}(?!\d)|cent(?:er|re)\b/iy],
	['open', /[[({]/y],
	['close', /[\])}]/y],
	['pause', /[,;]/y],
	['stop', /[.:]|(?:then|and)\b/iy],
];

/** More than the longest game on 256 holes needs, however it is written. */
const mostTokens = 10_000;

export const examples = 'write jumps like 3-1-0, 3-0 or d2-d4';

export const isLink = (token?: Token): boolean => token?.kind === 'link' || token?.kind === 'over';

function* tokensIn(line: Line): Generator<Token> {
	const text = narrowed(line.text);
	for (let index = 0; index < text.length;) {
		const found = patterns.find(([, pattern]) => {
			pattern.lastIndex = index;
			return pattern.test(text);
		});
		if (!found) {
			const word = quoted(text.slice(index, index + 50).split(' ')[0]);
			throw errorAt(
				{line, index},
				`${word} is no part of a jump; ${examples}, and remarks after a #`,
			);
		}
		const [kind, {lastIndex: end}] = found;
		if (kind) yield {kind, text: text.slice(index, end), line, index};
		index = end;
	}
}

/**
 * Marks the numbers that count jumps: `1.`, `1:`, `1)` and `(1)`. Such a number starts its line or
 * is the next in the count, which tells it from the last hole of `3 1 0.` or `(3, 1, 0)`.
 */
function withCounts(tokens: readonly Token[]): Token[] {
	const result: Token[] = [];
	let [count, depth] = [Number.NaN, 0];
	for (let at = 0; at < tokens.length; at++) {
		const isBracketed = tokens[at].kind === 'open' && tokens[at + 2]?.kind === 'close';
		const [number, mark, next] = tokens.slice(at + Number(isBracketed), at + 4);
		const isMarked = mark?.kind === 'close' ? depth === 0 : /^[.:]$/.test(mark?.text);
		const isDue = tokens[at - 1]?.line !== number.line || Number(number.text) === count + 1;
		const isCount = isMarked && isDue && /^\d+$/.test(number.text) && next?.line === number.line;
		if (isCount && !isLink(tokens[at - 1])) {
			result.push({...number, kind: 'count'});
			count = Number(number.text);
			at += isBracketed ? 2 : 1;
		} else {
			result.push(tokens[at]);
			depth = depthAfter(tokens[at], depth);
		}
	}
	return result;
}

/** How many brackets are open after the token. */
export function depthAfter({kind}: Token, depth: number): number {
	if (kind === 'open') return depth + 1;
	return kind === 'close' ? Math.max(depth - 1, 0) : depth;
}

export function tokensOf(lines: readonly Line[]): Token[] {
	const tokens: Token[] = [];
	for (const line of lines) {
		for (const token of tokensIn(line)) {
			// The comma of `from: 3, to: 0` parts nothing.
			if (isLink(token) && /^\w/.test(token.text) && tokens.at(-1)?.kind === 'pause') tokens.pop();
			if (tokens.push(token) > mostTokens) {
				throw errorAt(token, 'this is more jumps than any game has; give one solution');
			}
		}
	}
	return withCounts(tokens);
}
