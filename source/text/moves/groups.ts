import {placeIn, type Line} from '../boards/lines.js';
import {quoted} from '../boards/quoted.js';
import {InputError} from '../input-error.js';
import {examples, tokensOf, type Token} from './tokens.js';

/** Holes that are written together: a pair, a triple or a chain. */
export type Group = {
	readonly holes: Token[];
	/** Which of the holes is said to be jumped over. */
	over?: number;
	/** Whether dashes or words join the holes, not just spaces and commas. */
	isLinked: boolean;
};

/** No game on 256 holes needs more. */
const mostTokens = 20_000;

export const errorAt = ({line, index}: Token, message: string): InputError =>
	new InputError(message, placeIn(line, index));

const isLink = (token?: Token): boolean => token?.kind === 'link' || token?.kind === 'over';

const touches = (left: Token, right: Token): boolean =>
	left.line === right.line && left.index + left.text.length === right.index;

/** Drops `1)`, which unlike the end of `(3, 1)` closes nothing, and `(1)`. */
function withoutBracketedNumbers(tokens: readonly Token[]): Token[] {
	const kept: Token[] = [];
	let depth = 0;
	for (const [index, token] of tokens.entries()) {
		const last = kept.at(-1);
		const isLone = depth === 0 || kept.at(-2)?.kind === 'open';
		const isNumber =
			token.kind === 'close' &&
			isLone &&
			last?.kind === 'hole' &&
			tokens[index + 1]?.line === token.line &&
			!isLink(tokens[index + 1]) &&
			tokens[index + 1].kind !== 'comma';
		if (token.kind === 'open') depth++;
		if (token.kind === 'close') depth = Math.max(depth - 1, 0);
		if (isNumber) kept[kept.length - 1] = {...last, kind: 'number'};
		else kept.push(token);
	}
	return kept;
}

/** Whether commas join the holes of a jump, as in `3,1,0 5,4,3`, or part jumps, as in `3 1 0, 5 4 3`. */
function joinerIn(tokens: readonly Token[]): 'comma' | 'space' | 'both' {
	const hasSpaces = tokens.some(
		(token, at) => token.kind === 'hole' && tokens[at + 1]?.kind === 'hole',
	);
	const commas = tokens.flatMap((token, at) =>
		token.kind === 'comma' && tokens[at + 1] ? [touches(token, tokens[at + 1])] : [],
	);
	if (!hasSpaces) return commas.includes(true) && commas.includes(false) ? 'comma' : 'both';
	const isCommaFirst = tokens.find(token => token.kind === 'comma') === tokens[1];
	return commas.length > 0 && isCommaFirst ? 'comma' : 'space';
}

/** Whether the hole at this index carries on the group before it, with no link to say so. */
function carriesOn(
	tokens: readonly Token[],
	at: number,
	group: Group,
	depth: number,
	joiner: string,
): boolean {
	const [before, hole] = [tokens[at - 1], tokens[at]];
	if (before.kind === 'hole' && touches(before, hole)) return true;
	if (group.isLinked || isLink(tokens[at + 1])) return false;
	if (
		before.line !== hole.line &&
		(depth === 0 || (group.holes.length > 1 && before.kind !== 'comma'))
	)
		return false;
	if (before.kind === 'hole') return joiner !== 'comma';
	if (before.kind !== 'comma' || tokens[at - 2]?.kind !== 'hole') return false;
	return joiner === 'both' || touches(before, hole) || (depth > 0 && joiner === 'comma');
}

function groupTokens(tokens: readonly Token[]): Group[] {
	const joiners = new Map<Line, string>();
	for (const line of new Set(tokens.map(token => token.line))) joiners.set(line, '');
	for (let start = 0, end = 1; start < tokens.length; end++) {
		if (tokens[end]?.line === tokens[start].line) continue;
		joiners.set(
			tokens[start].line,
			joinerIn(
				tokens.slice(start, end).filter(token => token.kind !== 'number' && token.kind !== 'open'),
			),
		);
		start = end;
	}
	const groups: Group[] = [];
	let depth = 0;
	for (const [at, token] of tokens.entries()) {
		const group = groups.at(-1);
		if (token.kind === 'open') depth++;
		if (token.kind === 'close') depth = Math.max(depth - 1, 0);
		if (
			isLink(token) &&
			(tokens[at - 1]?.kind !== 'hole' ||
				tokens[at + 1]?.kind !== 'hole' ||
				tokens[at + 1].line !== token.line)
		) {
			throw errorAt(token, `${quoted(token.text)} needs a hole on each side; ${examples}`);
		}
		if (token.kind !== 'hole') continue;
		if (group && isLink(tokens[at - 1])) {
			if (tokens[at - 1].kind === 'over') group.over = group.holes.length;
			group.isLinked = true;
			group.holes.push(token);
		} else if (group && carriesOn(tokens, at, group, depth, joiners.get(token.line) ?? 'both')) {
			group.isLinked ||= touches(tokens[at - 1], token) && tokens[at - 1].kind === 'hole';
			group.holes.push(token);
		} else {
			groups.push({holes: [token], isLinked: false});
		}
	}
	return groups;
}

/** The groups of holes in the lines, in order. */
export function groupsOf(lines: readonly Line[]): Group[] {
	const tokens: Token[] = [];
	for (const line of lines) {
		const found = tokensOf(line);
		if (tokens.length + found.length > mostTokens) {
			throw new InputError(
				'this is more jumps than any game has; give one solution',
				placeIn(line),
			);
		}
		tokens.push(...found);
	}
	return groupTokens(withoutBracketedNumbers(tokens));
}
