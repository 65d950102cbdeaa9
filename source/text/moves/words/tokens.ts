import type {Cell} from '../../../rules/lattice.js';
import {headings, meanings, noise, type Meaning} from './vocabulary.js';

type Kind =
	| Exclude<Meaning, 'filler'>
	| 'hole'
	/** A hole, a direction or a word, as the naming has it. */
	| 'letter'
	| 'heading'
	| 'count'
	| 'dash'
	| 'arrow'
	| 'back arrow'
	| 'open'
	| 'close'
	| 'stop'
	| 'word';

export type Token = {
	kind: Kind;
	readonly text: string;
	readonly index: number;
	heading?: Cell;
	/** Whether a word before it says that this hole is no part of a jump. */
	isAside?: boolean;
};

/** The first that matches wins. What none matches says nothing. */
const patterns: ReadonlyArray<readonly [Kind, string]> = [
	['dash', String.raw`(?<=\d ?)[xX](?= ?[a-zA-Z]?\d)`],
	['hole', String.raw`(?<=[,([>=] ?|to )-\d+|(?:[a-zA-Z]{1,2}(?<!to|TO))?\d+|[cC]ent(?:er|re)\b`],
	['word', String.raw`\p{Lu}{2,}(?!\p{Ll})|\p{L}\p{Ll}*(?:['’]\p{Ll}+)?|[↑↓↖↗↙↘]`],
	['arrow', String.raw`[-–—−=~]{0,4}>+|[→⇒➔➜➡⟶↦]`],
	['back arrow', '<[-=]+|←'],
	['stop', String.raw`[-–—−]{3,}|[.:?!]`],
	['dash', String.raw`[-–—−]+|[×/]`],
	['open', String.raw`[\[({<]`],
	['close', String.raw`[\])}]`],
	['pause', String.raw`[,;\n]`],
];
const anyToken = new RegExp(patterns.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');

export const has = (tokens: readonly Token[], ...kinds: Kind[]): boolean =>
	tokens.some(({kind}) => kinds.includes(kind));

export const isRole = ({kind}: Token): boolean => ['from', 'over', 'into'].includes(kind);
export const isBreak = ({kind}: Token): boolean => kind === 'pause' || kind === 'stop';
export const isLink = (token?: Token): boolean =>
	['dash', 'arrow', 'back arrow', 'over', 'into'].includes(token?.kind ?? '');
export const isWord = (token?: Token): boolean =>
	['word', 'state', 'tally'].includes(token?.kind ?? '');
export const isName = (token?: Token): boolean =>
	token?.kind === 'hole' || token?.kind === 'letter';
export const isNumber = (token?: Token): boolean =>
	token?.kind === 'hole' && /^-?\d/.test(token.text);

function kindOfWord(word: string, before: Token | undefined, after: string): Kind | undefined {
	const lower = word.toLowerCase();
	const isArticle =
		(word === 'a' || (/^[AI]$/.test(word) && !before)) &&
		/^ (?!over|to|into|jump[se]|move[sd]|hops|leaps|goes)[a-z]{2}/.test(after);
	if (/^[a-z]$/.test(lower)) return isArticle ? 'word' : 'letter';
	if (headings.has(lower)) return 'heading';
	const meaning = meanings.get(lower) ?? 'word';
	if (meaning === 'verb') {
		const isAfterHole =
			isName(before) ||
			before?.kind === 'close' ||
			(before?.kind === 'pause' &&
				(lower === 'jumping' || (/^["']? ?[:=]/.test(after) && lower === 'jumped')));
		return isAfterHole && !(lower === 'jumps' && /^ ?[:=]| left| in /.test(after))
			? 'over'
			: 'move';
	}
	return meaning === 'filler' ? undefined : meaning;
}

function scanned(text: string): Token[] {
	const tokens: Token[] = [];
	for (const match of text.matchAll(anyToken)) {
		const [found, {index}, before] = [match[0], match, tokens.at(-1)];
		const end = index + found.length;
		let kind: Kind | undefined = patterns[match.indexOf(found, 1) - 1][0];
		if (kind === 'word') kind = kindOfWord(found, before, text.slice(end, end + 8));
		// An arrow that points at nothing is a direction; `<3, 1, 0>` ends with none.
		if (/^[←→]$/.test(found) && /^\s*(?:[,;)\]\n]|$)/.test(text.slice(end, end + 8)))
			kind = 'heading';
		if (
			found === '>' &&
			tokens.findLast((token, at) => /^[<>]$/.test(token.text) || at < tokens.length - 8)?.text ===
				'<'
		)
			kind = 'close';
		// A line end parts two holes, and says nothing elsewhere.
		if (!kind || (found === '\n' && !isName(before))) continue;
		if (kind === 'close' && before?.text === '\n') tokens.pop();
		const heading = headings.get(found.toLowerCase());
		const first = kind === 'heading' && before?.kind === 'dash' ? tokens.at(-2) : before;
		if (kind === 'heading' && first?.kind === 'heading' && first.heading && heading) {
			// `up-left` and `UP_LEFT` are one direction.
			first.heading = {x: first.heading.x || heading.x, y: first.heading.y || heading.y};
			if (before !== first) tokens.pop();
		} else tokens.push({kind, text: found, index, heading});
	}
	return tokens;
}

/** In `[2][3]` and `2:3 -> 2:5` the first number is a row. */
const rowAndColumn = /^\d+(?:\]\[\d+\]|:\d+(?:\W*[-–>→]\W*| to )\d+:\d)/;

/** Whether the number is written as a count is, `1.`, `1:`, `1)`, `(1)` or `#1`, and joined to no hole. */
function looksLikeCount(
	tokens: readonly Token[],
	at: number,
	text: string,
	depth: number,
): boolean {
	const [before, {index}, mark, next] = [-1, 0, 1, 2].map(side => tokens[at + side]);
	const isBracketed = before?.kind === 'open';
	const lead = isBracketed ? tokens[at - 2] : before;
	const isJoined =
		isLink(lead) ||
		lead?.kind === 'from' ||
		text.slice(index - 2, index) === '][' ||
		rowAndColumn.test(text.slice(index, index + 20)) ||
		// As in `Take peg 3. Jump over 1.`
		(next?.kind === 'move' && isLink(tokens[at + 3]) && !has(tokens.slice(at, at + 12), 'from'));
	if (isJoined) return false;
	if (text[index - 1] === '#' && !isLink(mark)) return true;
	const isMarked = mark?.kind === 'close' ? depth === 0 || isBracketed : /^[.:]$/.test(mark?.text);
	return isMarked && !isLink(next);
}

/** A count is the first number or the next one due, which tells it from the last hole of `3 1 0.` */
function markCounts(tokens: readonly Token[], text: string): void {
	let [count, depth] = [Number.NaN, 0];
	let last: Token | undefined;
	for (const [at, token] of tokens.entries()) {
		if (token.kind === 'open') depth++;
		if (token.kind === 'close') depth = Math.max(depth - 1, 0);
		if (!isName(token)) continue;
		const number = Number(token.text);
		// In `5 4 3. Move 3:` the first 3 only seemed to be due.
		const isAgain = last?.kind === 'count' && number === count;
		const isNamed = tokens[at - 1]?.kind === 'move' && tokens[at + 1]?.text === ':';
		const isDue = !last || (at + 2 < tokens.length && (number === count + 1 || isAgain || isNamed));
		if (isDue && isNumber(token) && looksLikeCount(tokens, at, text, depth)) {
			if (last && isAgain) last.kind = 'hole';
			[token.kind, count] = ['count', number];
		}
		last = token;
	}
}

/** Marks the holes of `pegs left: 2 3 12` and `depth=3`, as far as the next word or stop. */
function markAsides(tokens: readonly Token[]): void {
	let label: Token | undefined;
	let run: Token[] = [];
	const lastName = tokens.findLastIndex(isName);
	for (const [at, token] of tokens.entries()) {
		const {kind} = token;
		// In `into the empty hole 0`, the link counts for more than the label.
		const isAwaited =
			(isLink(tokens[at - 1]) && isName(tokens[at - 2] ?? token)) ||
			['from', 'into'].includes(tokens[at - 1]?.kind);
		if ((kind === 'state' || kind === 'tally') && !isAwaited) [label, run] = [token, []];
		if (!label) continue;
		const isChange =
			run.length === 1 &&
			(label.kind === 'tally' || /^(?:pegs|best)$/i.test(label.text)) &&
			(at + 1 === lastName || kind === 'into');
		if (kind === 'heading') token.kind = run.length === 0 ? 'word' : kind;
		if (isName(token) && (label.kind === 'state' || run.length === 0 || isLink(tokens[at - 1]))) {
			token.isAside = true;
			run.push(token);
		} else if (isLink(token) && run.length > 0 && !isChange) {
			for (const hole of run.slice(tokens[at - 1].kind === 'close' ? -2 : -1)) hole.isAside = false;
			label = undefined;
		} else if (
			kind === 'move' ||
			kind === 'count' ||
			isName(token) ||
			(run.length > 0 && ['word', 'stop', 'from'].includes(kind))
		) {
			label = undefined;
		}
	}
}

/** As spreadsheets and NumPy print whole numbers; but `3.0-5` is a count and a jump. */
const wholeFloat = /\b(?<!\.)\d{1,3}(?:\.0+|(?:\.\d*)?e\+0\d)(?=[,;\])}"\t\n]|$| +\d+[.e])/gi;

/** The tokens of a statement, each in its place in the text. */
export function tokensOf(text: string): Token[] {
	const plain = text.replaceAll(wholeFloat, found =>
		String(Number(found)).padEnd(found.length).slice(0, found.length),
	);
	const tokens = scanned(plain.replaceAll(noise, found => ' '.repeat(found.length)));
	markCounts(tokens, text);
	markAsides(tokens);
	return tokens;
}
