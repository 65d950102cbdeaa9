// A statement as words, and what they suggest about whether it is a jump.
import {maxHoles} from '../../../rules/board.js';
import type {Line} from '../../boards/lines.js';
import {isCount} from '../../labels.js';
import {groupsOf, type Group} from './groups.js';
import {mentionsOf, type Form} from './mentions.js';
import {has, isLink, isName, isNumber, isWord, type Token} from './tokens.js';

export type Look =
	/** Holes with nothing but the words of a jump, or linked by an arrow, `over` or `to`. */
	| 'jump'
	/** Holes side by side, after words that could mean anything. */
	| 'suspect'
	/** Holes here and there in a sentence. */
	| 'scattered'
	/** A link with no hole to lead to. */
	| 'broken'
	| 'number'
	| 'prose';

export class Wording {
	private readonly grouped = new Map<Form, Group[]>();

	constructor(
		readonly line: Line,
		readonly tokens: readonly Token[],
	) {}

	groups(form: Form): Group[] {
		const groups = this.grouped.get(form) ?? groupsOf(mentionsOf(this.tokens, form), this.tokens);
		this.grouped.set(form, groups);
		return groups;
	}
}

/** What is left of a line without its holes. A program prints all its jumps from one template. */
export function templateOf({tokens}: Wording): string {
	// Letters by themselves are as likely a row of some picture.
	const mark = tokens.every(({kind}) => kind === 'letter' || kind === 'pause') ? '@' : '#';
	const parts = tokens
		.slice(0, 24)
		.map(token =>
			isName(token) || token.kind === 'count' || token.kind === 'heading' ? mark : token.text,
		);
	return parts.join('');
}

/** The link that a hole is left hanging by: `5 ->`, `3 over 1 into ?`. */
export function looseLink(tokens: readonly Token[]): Token | undefined {
	const last = tokens.findLastIndex(token => isName(token) || token.kind === 'heading');
	const at = tokens[last + 1]?.kind === 'close' ? last + 2 : last + 1;
	const [link, next] = [tokens[at], tokens[at + 1]];
	if (last < 0 || !isLink(link) || /^(?:remov|captur)/i.test(link.text)) return undefined;
	const isAlone = tokens.filter(isName).length === 1;
	if (!isAlone && link.kind === 'into' && tokens[last - 1]?.kind === 'over') return link;
	const isDecoration =
		isLink(tokens[last - 1]) ||
		tokens.slice(0, last).some(isWord) ||
		(link.kind === 'dash' && (isWord(next) || next?.kind === 'move'));
	return (isAlone ? !isDecoration : !next) ? link : undefined;
}

/** Of holes among unknown words: whether any two are linked, or stand side by side. */
function lookAmongWords(tokens: readonly Token[]): Look {
	let look: Look = 'scattered';
	let between: Token[] | undefined;
	for (const token of tokens) {
		const isDirection = between && token.kind === 'letter' && token.heading;
		if (token.kind !== 'hole' && !isDirection) {
			between?.push(token);
			continue;
		}
		const link = between?.findLastIndex(each => isLink(each) && each.kind !== 'dash') ?? -1;
		if (link >= 0 && !has(between?.slice(link) ?? [], 'word', 'move')) return 'jump';
		const isSmall = !(Number(token.text) > maxHoles);
		if (isSmall && between?.every(({kind}) => kind === 'pause' || kind === 'dash'))
			look = 'suspect';
		between = isSmall ? [] : undefined;
	}
	return look;
}

/** Whether the letters are rather the pegs and holes of some picture. */
function isRow(letters: readonly Token[]): boolean {
	const kinds = new Set(letters.map(({text}) => text.toLowerCase()));
	return [...kinds].every(kind => 'xo'.includes(kind)) || kinds.size < Math.min(3, letters.length);
}

export function lookOf(tokens: readonly Token[]): Look {
	const names = tokens.filter(isName);
	const isRuler = names.length > 4 && isCount(names.map(({text}) => text));
	if (names.length === 0 || isRuler) return 'prose';
	const isBare = !tokens.some(
		(token, at) => isWord(token) || (/^left$/i.test(token.text) && tokens[at - 1]?.kind === 'move'),
	);
	if (names.length === 1) {
		if (has(tokens, 'heading')) return isBare ? 'jump' : 'scattered';
		if (names[0].kind === 'hole' && looseLink(tokens)) return 'broken';
		if (!isBare || !isNumber(names[0]) || has(tokens, 'move', 'over')) return 'prose';
		return has(tokens, 'count') ? 'jump' : 'number';
	}
	if (has(names, 'hole')) return isBare ? 'jump' : lookAmongWords(tokens);
	const isSaidInFull = has(tokens, 'over') && has(tokens, 'into');
	return (isBare && !isRow(names)) || isSaidInFull ? 'jump' : 'scattered';
}
