// Cuts the rows of a picture into cells.
import {maxSpan} from '../../limits.js';
import type {Legend} from '../legend.js';
import {tooLarge, type Line} from '../lines.js';
import {cellCharacter, cellNumber, cellWords, narrowed, plainSymbol, tally} from '../symbols.js';

/** One cell as it is drawn: a symbol, and where in its line it stands. */
export type Mark = {
	readonly symbol: string;
	readonly line: Line;
	readonly index: number;
	/** How many characters it is written with. */
	readonly length: number;
	/** How many commas, tabs or bars stand before it. */
	readonly field: number;
};

export type MarkRows = ReadonlyArray<readonly Mark[]>;

const delimiters = new Set(',;\t|│┃║');

/** What may close a string or an array, or frame a picture, in some rows only. */
const enclosure = /["'`“”‘’[\]{}();\u2500-\u257F]/;

const emptyBetweenBrackets = String.raw`(?<=[[(]) (?=[\])])`;
const character = String.raw`[^][\uFE0E\uFE0F\u0300-\u036F\u{1F3FB}-\u{1F3FF}]?`;

/** In `-1 0 1` and `1.0,0.0` a number is one cell; in `--111--` and `1.0.1` a character is. */
function isWrittenInNumbers(rows: readonly Line[]): boolean {
	const word = new RegExp(`${cellCharacter}+`, 'g');
	const words = rows.flatMap(({text}) => narrowed(text).match(word) ?? []);
	const oneCell = new RegExp(String.raw`^(?:${cellNumber}|\D|[a-z]+)$`, 'i');
	return words.length > rows.length && words.every(each => oneCell.test(each));
}

function tokenPattern(rows: readonly Line[], legend: Legend): RegExp {
	const words = [...cellWords, ...legend.keys()].filter(symbol => /^[a-z]{2,}$/i.test(symbol));
	const numbers = isWrittenInNumbers(rows) ? `${cellNumber}|` : '';
	return new RegExp(
		String.raw`(${emptyBetweenBrackets})|\b(?:${words.join('|')})\b|#[tf]\b|${numbers}${character}`,
		'giu',
	);
}

/** `1.0` is `1`. */
const symbolOf = (token: string): string =>
	/^.?\d/.test(token) ? token.replace('−', '-').replace(/[.e].*/i, '') : plainSymbol(token);

/** Everything that is drawn in the row, punctuation included. */
function tokensOf(line: Line, pattern: RegExp): Mark[] {
	const tokens: Mark[] = [];
	let field = 0;
	for (const {0: token, 1: bracketed, index} of narrowed(line.text).matchAll(pattern)) {
		const symbol = bracketed ? '[]' : symbolOf(token);
		if (symbol.trim()) tokens.push({symbol, line, index, length: token.length, field});
		if (delimiters.has(symbol)) field++;
	}
	return tokens;
}

/**
 * The marks of each row of a picture. Punctuation is left out when it is the picture's style or
 * encloses a row. Elsewhere it is a mark like any other, so that a slip is not taken for a gap.
 */
export function marksOf(rows: readonly Line[], legend: Legend): Mark[][] {
	const pattern = tokenPattern(rows, legend);
	const isPunctuation = ({symbol}: Mark): boolean =>
		symbol.length === 1 &&
		!legend.has(symbol) &&
		(enclosure.test(symbol) || ',|:/\\'.includes(symbol));
	const uses = tally(rows.flatMap(({text}) => [...new Set(narrowed(text))]));
	const style = new Set(uses.filter(({length}) => 2 * length >= rows.length).flat());
	let count = 0;
	return rows.map(row => {
		const tokens = tokensOf(row, pattern);
		const first = tokens.findIndex(token => !isPunctuation(token));
		const last = tokens.findLastIndex(token => !isPunctuation(token));
		const encloses = (at: number): boolean =>
			(at < first || at > last) && enclosure.test(tokens[at].symbol);
		const marks = tokens.filter(
			(token, at) => !isPunctuation(token) || !(style.has(token.symbol) || encloses(at)),
		);
		if ((count += marks.length) > maxSpan * maxSpan) throw tooLarge(rows[0]);
		return marks;
	});
}
