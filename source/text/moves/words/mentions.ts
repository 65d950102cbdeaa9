import type {Cell} from '../../../rules/lattice.js';
import {has, isBreak, isLink, isName, isNumber, isRole, isWord, type Token} from './tokens.js';
import type {Role} from './vocabulary.js';

/** How a program's holes are written, which must be known before they can be told apart. */
export type Form = {
	readonly names: 'numbers' | 'letters' | 'pairs';
	/** Whether the rows of a table start with a count that no full stop marks. */
	readonly isCounted: boolean;
};

/** What can stand between two holes, from the one that binds closest to the one that parts them. */
export const joints = [
	'link',
	'comma',
	'space',
	'comma and space',
	'semicolon',
	'line end',
	'stop',
] as const;

type Joint = (typeof joints)[number];

/** A hole as it is written, with what stands between it and the one before. */
export type Mention = {
	name: string;
	start: number;
	end: number;
	joint: Joint;
	readonly before: Token[];
	role?: Role;
	heading?: Cell;
};

/** The last role that is named; but the `to` of `moves to solve it:` is none. */
function roleIn(before: readonly Token[]): Role | undefined {
	const at = before.findLastIndex(isRole);
	const after = before.slice(at + 1);
	const isBroken = has(after, 'move') || (after.some(isWord) && has(after, 'stop', 'pause'));
	return at < 0 || isBroken ? undefined : (before[at].kind as Role);
}

function jointOf({end}: Mention, {before, start}: Mention, isList: boolean): Joint {
	const link = before.findLastIndex(token => has([token], 'dash', 'arrow', 'back arrow'));
	// In a long list an arrow may lead from jump to jump: `(3,1,0) -> (5,4,3) -> …`.
	const isBetweenJumps = isList && before[link - 1]?.kind === 'close' && has(before, 'open');
	const isBroken = has(before, 'count', 'pause') || has(before.slice(link), 'stop', 'move');
	if (link >= 0 && !isBetweenJumps && !isBroken) return 'link';
	if (before.some(({kind}) => kind !== 'pause')) return 'stop';
	const last = before.at(-1);
	if (!last) return end === start ? 'link' : 'space';
	if (last.text === '\n') return 'line end';
	if (last.text !== ',') return 'semicolon';
	return last.index + 1 === start ? 'comma' : 'comma and space';
}

/** Two numbers are one hole unless a bracket, a word or an arrow parts them. `[2][3]` is one. */
function isSecondOfPair(first: Mention, before: readonly Token[]): boolean {
	if (first.name.includes(',') || !/^-?\d/.test(first.name)) return false;
	if (before.map(({text}) => text).join('') === '][') return true;
	return before.every(
		({kind, text}) =>
			kind === 'pause' ||
			kind === 'dash' ||
			kind === first.role ||
			text === ':' ||
			kind === 'letter',
	);
}

/** Without letters for holes, `R` is a direction and `q` a word, unless it is linked to a hole. */
function kindIn(form: Form, tokens: readonly Token[], at: number): Token['kind'] {
	const token = tokens[at];
	if (token.kind !== 'letter') return token.kind;
	if (form.names === 'letters') return 'hole';
	if (token.heading && tokens.slice(Math.max(at - 3, 0), at).some(({kind}) => kind === 'hole'))
		return 'heading';
	return [-1, 1].some(side => isLink(tokens[at + side]) && isName(tokens[at + 2 * side]))
		? 'hole'
		: 'letter';
}

/** Without the first number, and those that count on from it in `1 3 0, 2 5 3`. */
function withoutCounts(tokens: readonly Token[], form: Form): Token[] {
	const first = tokens.findIndex(isName);
	let count =
		form.names !== 'pairs' && isName(tokens[first + 1]) ? Number(tokens[first].text) : Number.NaN;
	return tokens.filter((token, at) => {
		const countsOn =
			at > first &&
			isBreak(tokens[at - 1]) &&
			isName(tokens[at + 1]) &&
			Number(token.text) === count + 1;
		if (countsOn) count++;
		return at !== first && !countsOn;
	});
}

/** The holes among the tokens, each with its role and its direction if it is given any. */
export function mentionsOf(given: readonly Token[], form: Form): Mention[] {
	const tokens = form.isCounted ? withoutCounts(given, form) : given;
	const mentions: Mention[] = [];
	const leads =
		form.names !== 'letters' &&
		tokens.find(({kind}) => kind === 'hole' || kind === 'heading')?.kind === 'heading';
	let before: Token[] = [];
	let skipsClose = false;
	for (const [at, token] of tokens.entries()) {
		const [kind, last] = [kindIn(form, tokens, at), mentions.at(-1)];
		const end = token.index + token.text.length;
		if (kind !== 'hole') {
			if (kind === 'heading' && last && !leads) Object.assign(last, {heading: token.heading, end});
			if (kind === 'close' && skipsClose) last!.end = end;
			else before.push(token);
			skipsClose = false;
			continue;
		}
		if (last && form.names === 'pairs' && isNumber(token) && isSecondOfPair(last, before)) {
			Object.assign(last, {name: `${Number(last.name)},${Number(token.text)}`, end});
			// The brackets of `(2,3)` are part of the name, and part nothing.
			skipsClose = last.before.at(-1)?.kind === 'open' && tokens[at + 1]?.kind === 'close';
			if (skipsClose) last.start = last.before.pop()!.index;
		} else {
			const heading = leads ? before.findLast(({kind}) => kind === 'heading')?.heading : undefined;
			mentions.push({
				name: token.text.toLowerCase(),
				start: token.index,
				end,
				joint: 'stop',
				before,
				role: roleIn(before),
				heading,
			});
		}
		before = [];
	}
	for (let at = 1; at < mentions.length; at++) {
		const [last, mention] = [mentions[at - 1], mentions[at]];
		mention.joint = jointOf(last, mention, mentions.length > 6);
		if (has(mention.before, 'back arrow')) [last.role, mention.role] = ['into', 'from'];
	}
	return mentions;
}
