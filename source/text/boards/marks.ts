import type {Legend} from './legend.js';
import type {Line} from './lines.js';
import {cellWords, emptyBrackets, plainSymbol} from './symbols.js';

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

const delimiter = /[,;\t|│┃║，]/;

/** What stands around cells and between them, unless the legend claims it. */
const punctuation = /[\s"'`“”‘’[\]{}()/\\:,;|，\u2500-\u257F]/;

const character = String.raw`(?<=[[(]) (?=[\])])|[^][\uFE0E\uFE0F\u0300-\u036F\u{1F3FB}-\u{1F3FF}]?`;
const number = String.raw`[-−]?\d+(?:\.0*)?`;

/** In `-1 0 1` and `1.0,0.0` a number is one cell; in `--111--` and `1.0.1` a character is. */
function isWrittenInNumbers(rows: readonly Line[]): boolean {
	const words = rows.flatMap(({text}) => text.match(/[^\s,;|"'[\]{}()]+/g) ?? []);
	return (
		words.length > rows.length && words.every(word => /^(?:-?\d(?:\.0*)?|\D|[a-z]+)$/i.test(word))
	);
}

function tokenPattern(rows: readonly Line[], legend: Legend): RegExp {
	const words = [...cellWords, ...[...legend.keys()].filter(symbol => /^[a-z]{2,}$/i.test(symbol))];
	const numbers = isWrittenInNumbers(rows) ? `${number}|` : '';
	return new RegExp(String.raw`\b(?:${words.join('|')})\b|${numbers}${character}`, 'giu');
}

function symbolOf(token: string, line: Line, index: number): string {
	if (token === ' ' && /^[[(] [\])]$/.test(line.text.slice(index - 1, index + 2)))
		return emptyBrackets;
	return /^.?\d/.test(token) ? token.replace('−', '-').replace(/\.0*$/, '') : plainSymbol(token);
}

/** The marks of each row of a picture. */
export function marksOf(rows: readonly Line[], legend: Legend): Mark[][] {
	const pattern = tokenPattern(rows, legend);
	return rows.map(line => {
		const marks: Mark[] = [];
		let field = 0;
		for (const {0: token, index} of line.text.matchAll(pattern)) {
			const symbol = symbolOf(token, line, index);
			const isCell =
				symbol === emptyBrackets ||
				(symbol !== ' ' && legend.has(symbol)) ||
				!punctuation.test(symbol);
			if (isCell) marks.push({symbol, line, index, length: token.length, field});
			else if (delimiter.test(symbol)) field++;
		}
		return marks;
	});
}

/** The marks that are drawn with each symbol, in reading order. */
export function bySymbol<T extends {readonly symbol: string}>(
	marks: readonly T[],
): Map<string, T[]> {
	const groups = new Map<string, T[]>();
	for (const mark of marks) {
		const group = groups.get(mark.symbol);
		if (group) group.push(mark);
		else groups.set(mark.symbol, [mark]);
	}
	return groups;
}
